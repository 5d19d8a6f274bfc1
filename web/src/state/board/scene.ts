// What a view draws, and how it is made from a position and what the player is doing with it.
import type { ThreatKind } from "orrery-chess/threats";
import type { Cell, Colour, Layout, Move, Piece, Position, Route } from "orrery-chess/types";

export interface Target {
  /** Where the ordinary move lands. */
  readonly cell: Cell;
  readonly captures: boolean;
  /** The cells on which the piece may then end: `cell` alone, unless it may or must transfer. */
  readonly ends: readonly Cell[];
}

/** The colours in which arrows and circles are drawn. */
export const PENS = ["green", "red", "blue", "yellow"] as const;
export type Pen = (typeof PENS)[number];

/** "best" is the engine's first choice, and "rival" one of its next. */
export type RouteKind = "preview" | "check" | "last" | "hint" | "fault" | "best" | "rival" | "threat" | Pen;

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
  /** Where two people share a globe, the side that it faces instead. Flat boards stay as they are. */
  readonly globeSide?: Colour;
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
  readonly dangers: ReadonlyMap<Cell, DangerMark>;
  readonly circles: ReadonlyMap<Cell, Pen>;
  /** The levels that the pending move may end on, while the player is asked which. */
  readonly levelChoices: readonly number[];
  /** The cells to look at, the chief one first, in place of a check or the last move. */
  readonly focus?: readonly Cell[];
  /**
   * The move that has just led to `pieces`, which travels along its first route when `serial` changes. Null after
   * any other change, which is shown at once.
   */
  readonly arrival: { readonly serial: number; readonly move: Move } | null;
}

export const shownAs = (kind: RouteKind, routes: readonly Route[]): ShownRoute[] =>
  routes.map((route) => ({ kind, route }));

/** The routes that the pieces travel: the shortest, and in castling the rook's too. */
export const takenRoutes = ({ routes, rook }: Move): readonly Route[] => routes.slice(0, rook ? 2 : 1);

export const distinct = <T>(items: readonly T[]): T[] => [...new Set(items)];

/** A position with nothing chosen. */
export const plainScene = (layout: Layout, position: Position): Scene => ({
  layout,
  pieces: position.pieces,
  orientation: "white",
  movable: new Set(),
  selected: null,
  targets: [],
  ghosts: [],
  routes: shownAs("check", position.checkRoutes),
  lastMove: null,
  check: position.check,
  lit: [],
  attacked: { white: [], black: [] },
  cursor: null,
  dangers: new Map(),
  circles: new Map(),
  levelChoices: [],
  arrival: null,
});

export const targetsOf = (moves: readonly Move[]): Target[] =>
  distinct(moves.map((move) => move.landing)).map((cell) => {
    const here = moves.filter((move) => move.landing === cell);
    return {
      cell,
      captures: here.some((move) => move.captured),
      ends: distinct(here.map((move) => move.to)),
    };
  });

/** One of the moves for each final cell: promotions share their route and their ghost. */
const oneEachEnd = (moves: readonly Move[]): Move[] => [
  ...new Map(moves.map((move) => [move.to, move])).values(),
];

export const ghostsOf = (moves: readonly Move[]): Ghost[] =>
  oneEachEnd(moves).map((move) => ({ cell: move.to, piece: move.piece }));

export const previewOf = (moves: readonly Move[]): ShownRoute[] =>
  oneEachEnd(moves).flatMap((move) => shownAs("preview", move.routes));

/** A "prize" is an enemy piece that the player can win. The others are threats to the player. */
export type DangerMark = ThreatKind | "prize";
