import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** Time for a dialog or a question to hand the focus back by itself. */
const GRACE_MS = 50;

const isGone = (element: Element): boolean => !element.isConnected || element.matches(":disabled");

/**
 * For a screen's heading, which takes the focus so that a screen reader starts there. When a control that has
 * the focus goes, as Resign does, the focus moves to the board or the heading instead of falling off the page.
 */
export function useScreenFocus(title: string): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), [title]);
  useEffect(() => {
    const screen = heading.current?.closest("main");
    if (!screen) return;
    let holder: Element | null = null;
    let byKeyboard = false;
    let timer: number | undefined;
    const rescue = (): void => {
      if (!holder || !isGone(holder)) return;
      // The board would take the arrow keys, with which someone at a mouse steps through the moves.
      const board = byKeyboard ? screen.querySelector<HTMLElement>(".game-board") : null;
      (board ?? heading.current)?.focus({ preventScroll: true });
    };
    screen.addEventListener("focusin", () => {
      holder = document.activeElement;
      byKeyboard = holder?.matches(":focus-visible") ?? false;
    });
    const observer = new MutationObserver(() => {
      if (holder && isGone(holder)) timer = setTimeout(rescue, GRACE_MS);
    });
    observer.observe(screen, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, []);
  return heading;
}
