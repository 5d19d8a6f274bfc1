// A game's rules sheet, on exactly one page.
import type { Setup } from "orrery-chess/types";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../core/messages";
import { titleOf } from "../../variants";
import { RulesSheet } from "../rules/rules-sheet";
import { Paper } from "./paper";

const POINTS = { most: 11, least: 6, step: 0.25 };

/** Languages and fonts differ in the room that they need, so the type is the largest that fits. */
function fitType(box: HTMLElement): void {
  for (let points = POINTS.most; points >= POINTS.least; points -= POINTS.step) {
    box.style.fontSize = `${points}pt`;
    // What does not fit runs on into another column.
    if (box.scrollWidth <= box.clientWidth) return;
  }
}

function Fitted({ children }: { children: ComponentChildren }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = root.current;
    if (!box) return;
    // The sheet is fetched after this page.
    const observer = new MutationObserver(() => fitType(box));
    observer.observe(box, { childList: true, characterData: true, subtree: true });
    fitType(box);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="paper-rules" ref={root}>
      {children}
    </div>
  );
}

export function RulesPage({ setup }: { setup: Setup }): JSX.Element {
  return (
    <Paper title={titleOf(setup.variant)} subtitle={t("Rules")}>
      <Fitted>
        <RulesSheet setup={setup} />
      </Fitted>
    </Paper>
  );
}
