import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../core/messages";
import { linkTo, path } from "../../state/router";
import { Icon } from "../../views/icon";
import { ICONS } from "./icons";
import { useScreenFocus } from "./use-screen-focus";

interface BarProps {
  readonly title: string;
  /** Put first in the tab's title, where it is seen from other tabs. */
  readonly alert?: string;
  /** Shown under the title. */
  readonly status?: ComponentChildren;
  /** The screen is one of the tabs, so there is nowhere to go up to. */
  readonly isTop?: boolean;
  readonly children?: ComponentChildren;
}

const UP_TO_LESSONS = { address: linkTo("lessons"), label: t("Back to Learn") };
const UP_TO_ONLINE = { address: linkTo("online"), label: t("Back to Play online") };
const UP_TO_MORE = { address: linkTo("more"), label: t("Back to More") };

/** By the first step of the address, the tab that a screen belongs to. The rest belong to the first screen. */
const UP = new Map([
  ["puzzles", { address: linkTo("puzzles"), label: t("Back to Puzzles") }],
  ...["learn", "practise", "rules", "print"].map((name) => [name, UP_TO_LESSONS] as const),
  ...["games", "import", "backup", "edit", "legal"].map((name) => [name, UP_TO_MORE] as const),
  ...["event", "account", "member", "leaderboard", "privacy"].map((name) => [name, UP_TO_ONLINE] as const),
]);

function UpLink(): JSX.Element {
  const { address, label } = UP.get(path.value[0] ?? "") ?? { address: linkTo(), label: t("Home") };
  return (
    <a class="button quiet" href={address} aria-label={label} title={label}>
      <Icon path={ICONS.back} />
    </a>
  );
}

/** The top of every screen but the first. */
export function Bar({ title, alert, status, isTop, children }: BarProps): JSX.Element {
  const heading = useScreenFocus(title);
  // A layout effect, since the others wait for a frame that a hidden tab does not draw.
  // Verbatim: our name.
  useLayoutEffect(() => {
    document.title = `${alert ? `● ${alert} · ` : ""}${title} · Orrery`;
    return () => {
      document.title = "Orrery";
    };
  }, [title, alert]);
  return (
    <header class="bar" data-top={isTop}>
      {!isTop && <UpLink />}
      <div class="bar-heading">
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {status}
      </div>
      {children}
    </header>
  );
}
