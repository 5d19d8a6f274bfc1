import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../core/messages";
import { linkTo } from "../../state/router";
import { Icon } from "../../views/icon";
import { ICONS } from "./icons";
import { useScreenFocus } from "./use-screen-focus";

interface BarProps {
  readonly title: string;
  /** Put first in the tab's title, where it is seen from other tabs. */
  readonly alert?: string;
  /** Shown under the title. */
  readonly status?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** The top of every screen but the first. */
export function Bar({ title, alert, status, children }: BarProps): JSX.Element {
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
    <header class="bar">
      <a class="button quiet" href={linkTo()} aria-label={t("Home")} title={t("Home")}>
        <Icon path={ICONS.back} />
      </a>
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
