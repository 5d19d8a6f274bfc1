// From a finger's first touch to the end of its move, nothing may move or change size.
import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";

/** Whether the board is being pressed, or a piece is selected. The board keeps this up to date. */
export const isMidMove = signal(false);

/** The value, except that a change which comes in mid-move waits until the move is over. */
export function useBetweenMoves<T>(value: T): T {
  const held = useRef(value);
  if (held.current !== value && !isMidMove.value) held.current = value;
  return held.current;
}
