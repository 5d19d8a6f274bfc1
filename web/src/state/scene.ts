// Turning a position, and what the player is doing with it, into what a view draws.
import type { Layout, Move, Position, Route } from "../core/types";
import type { Ghost, RouteKind, Scene, ShownRoute, Target } from "../views/view";

export const shownAs = (kind: RouteKind, routes: readonly Route[]): ShownRoute[] =>
  routes.map((route) => ({ kind, route }));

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
