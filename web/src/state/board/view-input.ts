// What a view reports of the player's gestures.
import type { ReadonlySignal } from "@preact/signals";
import type { Cell } from "orrery-chess/types";
import type { Pen } from "./scene";

export type Pointer = "mouse" | "touch";

export interface ViewInput {
  /** A click or tap, already snapped to a near target, end or ghost. Null off the board. */
  tap(cell: Cell | null, pointer: Pointer): void;
  /** The cell under the mouse or the dragged piece. */
  hover(cell: Cell | null): void;
  /** A drag of a movable piece has begun. On the globe, a finger drags only the selected piece. */
  pickUp(cell: Cell): void;
  drop(cell: Cell | null, pointer: Pointer): void;
  /** One of the scene's `levelChoices` has been tapped. */
  chooseLevel?(level: number): void;
}

/** Takes the arrows and circles that are drawn on a board. */
export interface Drawing {
  /** The pen that every drag draws with. While it is null, only the mouse's right button draws. */
  readonly pen: ReadonlySignal<Pen | null>;
  /** A stroke in progress, or null when it is given up. */
  sketch(shape: Shape | null): void;
  /** Adds the shape, or takes it away if it is there. */
  toggle(shape: Shape): void;
}

/** An arrow, or a circle if both cells are the same. */
export interface Shape {
  readonly pen: Pen;
  readonly from: Cell;
  readonly to: Cell;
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

/** The wording that suits the device: a desktop is clicked, and a phone tapped. */
export const tapOrClick = (tap: string, click: string): string =>
  matchMedia("(pointer: coarse)").matches ? tap : click;
