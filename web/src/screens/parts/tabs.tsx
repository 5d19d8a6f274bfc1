// The five parts of the page, and the bar that leads between them.
import "./tabs.css";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../core/messages";
import { linkTo } from "../../state/router";
import { Icon } from "../../views/icon";
import { Bar } from "./bar";
import { ICONS } from "./icons";

const TABS = {
  play: { title: t("Play"), icon: ICONS.play, address: linkTo() },
  puzzles: { title: t("Puzzles"), icon: ICONS.puzzle, address: linkTo("puzzles") },
  lessons: { title: t("Learn"), icon: ICONS.book, address: linkTo("lessons") },
  progress: { title: t("Progress"), icon: ICONS.review, address: linkTo("progress") },
  more: { title: t("More"), icon: ICONS.menu, address: linkTo("more") },
} as const;

type Tab = keyof typeof TABS;

export function Tabs({ current }: { current: Tab }): JSX.Element {
  return (
    <nav class="main-tabs" aria-label={t("Parts of Orrery")}>
      {Object.entries(TABS).map(([name, { title, icon, address }]) => (
        <a key={name} href={address} aria-current={name === current ? "page" : undefined}>
          <Icon path={icon} />
          {title}
        </a>
      ))}
    </nav>
  );
}

export function TabScreen({ tab, children }: { tab: Tab; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <main class="sheet">
        <Bar title={TABS[tab].title} isTop />
        {children}
      </main>
      <Tabs current={tab} />
    </>
  );
}
