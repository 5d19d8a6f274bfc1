// What every board view is given, and what it reports. A view draws and takes input; it holds no rule of chess.
import type { ReadonlySignal } from "@preact/signals";
import type { Cell, Colour, Layout, Move, Piece, Route } from "../core/types";

export interface Target {
  /** Where the ordinary move lands. */
  readonly cell: Cell;
  readonly captures: boolean;
  /** The cells on which the piece may then end: `cell` alone, unless it may or must transfer. */
  readonly ends: readonly Cell[];
}

/** "best" is the engine's first choice, and "rival" one of its next. */
export type RouteKind = "preview" | "check" | "last" | "hint" | "fault" | "best" | "rival";

export interface ShownRoute {
  readonly kind: RouteKind;
  readonly route: Route;
}

/** A see-through piece on a cell where the move under consideration may end. */
export interface Ghost {
  readonly cell: Cell;
  readonly piece: Piece;
}

export interface Scene {
  readonly layout: Layout;
  readonly pieces: ReadonlyMap<Cell, Piece>;
  /** The side that the board is seen from. When it changes, a globe swings round to that side. */
  readonly orientation: Colour;
  /** The pieces that may be picked up. */
  readonly movable: ReadonlySet<Cell>;
  /** If it is not movable, the player is only looking at where it could go, and its targets are drawn so. */
  readonly selected: Cell | null;
  readonly targets: readonly Target[];
  readonly ghosts: readonly Ghost[];
  readonly routes: readonly ShownRoute[];
  readonly lastMove: Move | null;
  readonly check: Cell | null;
  /** The cells that explain a refused move. */
  readonly lit: readonly Cell[];
  /** The cells to mark as attacked: with dots for White, and stripes for Black. */
  readonly attacked: Readonly<Record<Colour, readonly Cell[]>>;
  /** The keyboard's cursor. The view keeps it in sight. */
  readonly cursor: Cell | null;
  /**
   * The cells to face, the piece to move first. The view turns to them when it opens and whenever this is another
   * array, once any move has arrived. The player may then look elsewhere.
   */
  readonly focus?: readonly Cell[];
  /**
   * The move that has just led to `pieces`, which travels along its first route when `serial` changes. With
   * `follow`, the view also turns to show it. Null after any other change, which is shown at once.
   */
  readonly arrival: { readonly serial: number; readonly move: Move; readonly follow: boolean } | null;
}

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

/** A view fills the positioned box that it is put in, and brings its own buttons for looking round. */
export interface ViewProps {
  readonly scene: Scene;
  /** Without input the view is a picture: no buttons, no companion map, and the page scrolls over it. */
  readonly input?: ViewInput;
  readonly sharedView?: SharedView;
  /** A 3D view calls this when WebGL is missing or its context is lost. */
  readonly onLost?: () => void;
}

/** A view's root element, which has the class `board-view`. Scripts and tests aim at the board through it. */
export interface BoardElement extends HTMLElement {
  /** The viewport point at which a tap means this cell, or null while it is out of sight. */
  locate?: (cell: Cell) => { x: number; y: number } | null;
}

export const prefersReducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
