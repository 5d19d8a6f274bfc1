// What every board view is given. A view draws and takes input; it holds no rule of chess.
import type { Cell } from "orrery-chess/types";
import type { Scene } from "../state/board/scene";
import type { SharedView, ViewInput } from "../state/board/view-input";

/** A view fills the positioned box that it is put in, and brings its own buttons for looking round. */
export interface ViewProps {
  readonly scene: Scene;
  /** Without input the view is a picture: no buttons, no companion map, and the page scrolls over it. */
  readonly input?: ViewInput;
  readonly sharedView?: SharedView;
}

/** A view's root element, which has the class `board-view`. Scripts and tests aim at the board through it. */
export interface BoardElement extends HTMLElement {
  /** The viewport point at which a tap means this cell, or null while it is out of sight. */
  locate?: (cell: Cell) => { x: number; y: number } | null;
  /** The square under a viewport point, whatever stands on it or near it. */
  cellAt?: (point: { x: number; y: number }) => Cell | null;
  /** A 3D view as it is turned now, on a clear ground. Null if it cannot be drawn. */
  photograph?: () => CanvasRenderingContext2D | null;
}
