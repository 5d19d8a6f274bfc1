import type { Player } from "./player";

/** In pixels, less what rounding takes. */
const LEAST_BUTTON = 43.5;

/** Buttons that are too small, out of reach or covered, and words that are cut off. */
export function layoutFaults({ page }: Player): Promise<string[]> {
  return page.evaluate((least) => {
    const top = document.querySelector("dialog[open]") ?? document.body;
    const shown = (selector: string): HTMLElement[] =>
      [...top.querySelectorAll<HTMLElement>(selector)].filter(
        (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen"),
      );
    const nameOf = (element: Element): string =>
      `${element.tagName.toLowerCase()}.${element.className} "${element.ariaLabel ?? element.textContent?.slice(0, 40)}"`;
    const scrolls = (element: Element | null): boolean =>
      element !== null &&
      (/auto|scroll/.test(getComputedStyle(element).overflow) || scrolls(element.parentElement));
    const hasFinger = matchMedia("(any-pointer: coarse)").matches;
    const faults: string[] = [];

    for (const control of shown("button, a.button, select, summary")) {
      const { x, y, width, height, right, bottom } = control.getBoundingClientRect();
      if (width <= 1) continue;
      const isSquare = control.closest(".marks-board");
      // A frame has no room for larger moves, and its buttons reach them all.
      const isFramed = control.closest(".embed .tree-list");
      const isRowForMouse = !hasFinger && control.closest(".moves li, .tree-list, .scored-line, .step-list");
      if (Math.min(width, height) < least && !isSquare && !isFramed && !isRowForMouse)
        faults.push(`${nameOf(control)} is ${width.toFixed(0)} × ${height.toFixed(0)}`);
      if (scrolls(control) || !control.closest(".game")) continue;
      if (x < -1 || y < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
        faults.push(`${nameOf(control)} is off the screen`);
      else if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
        faults.push(`${nameOf(control)} is covered`);
    }

    for (const words of shown("h1, h2, p, strong, small, span, button, label")) {
      if (words.clientWidth <= 1 || words.closest(".board-view, .scored-line")) continue;
      const isClipped = getComputedStyle(words).overflow !== "visible";
      const spills =
        words.scrollWidth > words.clientWidth + 1 ||
        (isClipped && words.scrollHeight > words.clientHeight + 2);
      if (spills && words.textContent) faults.push(`${nameOf(words)} is cut off`);
    }
    if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
    return faults;
  }, LEAST_BUTTON);
}
