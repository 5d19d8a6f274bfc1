// What a view reports of the player's gestures.
import type { ReadonlySignal } from "@preact/signals";
import type { Cell } from "../core/types";

export type Pointer = "mouse" | "touch";

export interface ViewInput {
  /** A click or tap, already snapped to a near target, end or ghost. Null off the board. */
  tap(cell: Cell | null, pointer: Pointer): void;
  /** The cell under the mouse or the dragged piece. */
  hover(cell: Cell | null): void;
  /** A drag of a movable piece has begun. On touch, only the selected piece drags. */
  pickUp(cell: Cell): void;
  drop(cell: Cell | null, pointer: Pointer): void;
}

/** How a globe is turned, as a unit quaternion. */
export type Attitude = readonly [x: number, y: number, z: number, w: number];

/** A globe that several people look at, each on their own screen. */
export interface SharedView {
  /** Someone else's attitude, for as long as this globe should keep to it. */
  readonly followed: ReadonlySignal<Attitude | null>;
  seen(attitude: Attitude): void;
  /** The user has turned the globe themselves. */
  strayed(): void;
}
