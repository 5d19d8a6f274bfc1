// The second tap of a double tap would land on whatever the first one brought up, so it is dropped. A control
// that is meant to be pressed again and again, such as "Next move", says so with `data-repeats`.

/** From the end of one tap to the start of the next. */
export const DOUBLE_TAP_MS = 400;
/** In pixels. On a board the next square may be meant, so there it is less than the smallest square. */
export const DOUBLE_TAP_REACH = { board: 15, elsewhere: 32 } as const;

// Verbatim: a selector.
const REPEATS = "[data-repeats], textarea, input:not([type=radio], [type=checkbox])";
/** The part of a view that has the squares. */
export const DRAWING = ".board-view :is(canvas, .flat-drawing)";

let last: PointerEvent | undefined;
let isSecond = false;

/** Whether the press in progress is to be dropped. Boards ask, since they take presses and not clicks. */
export const isSecondTap = (): boolean => isSecond;

const within = ({ target }: Event, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null;

function follows(first: PointerEvent, second: PointerEvent): boolean {
  const repeated = within(second, REPEATS);
  if (repeated && repeated === within(first, REPEATS)) return false;
  const reach = DOUBLE_TAP_REACH[within(first, DRAWING) && within(second, DRAWING) ? "board" : "elsewhere"];
  return (
    second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < reach
  );
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function dropSecondTaps(): void {
  const first = { capture: true };
  addEventListener(
    "pointerdown",
    (event) => {
      isSecond = last !== undefined && follows(last, event);
    },
    first,
  );
  addEventListener(
    "pointerup",
    (event) => {
      // A dropped tap starts no new wait, or someone who keeps on tapping would never get through.
      if (!isSecond) last = event;
    },
    first,
  );
  // A click that a key or a script makes has no `detail`.
  addEventListener("click", (event) => isSecond && event.detail > 0 && drop(event), first);
  // A key that is held down is the keyboard's double tap.
  addEventListener(
    "keydown",
    (event) => event.repeat && ["Enter", " "].includes(event.key) && !within(event, REPEATS) && drop(event),
    first,
  );
}
