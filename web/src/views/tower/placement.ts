// Where every piece is at this instant: standing, travelling, being captured or being dragged.

import { cellAt, fileOf, levelOf, rankOf } from "orrery-chess/cells";
import type { Cell, Move, Piece, Role } from "orrery-chess/types";
import { MathUtils, Matrix4, Vector3 } from "three";
import type { Scene } from "../../state/board/scene";
import type { PlacedPiece } from "../solid/pieces";
import { type Boards, FOREGROUND, squareCentre } from "./pose";

/** A move on its way. `travel` is its ordinary move and `transfer` what follows, each from 0 to 1. */
export interface Flight {
  readonly move: Move;
  readonly travel: number;
  readonly transfer: number;
}

/** A dragged piece, over a point of a board's plane. */
export interface Held {
  readonly cell: Cell;
  readonly level: number;
  readonly point: Vector3;
}

export interface Placed extends PlacedPiece {
  readonly aloft?: boolean;
}

/** A piece in the air passes in front of the ribbons, which are themselves in the foreground. */
const BEFORE_ROUTES = 0.8 * FOREGROUND;

const scaled = (factor: number): Matrix4 => new Matrix4().makeScale(factor, factor, factor);

/** So low that no piece reaches the piece behind it. */
const SIZES: Readonly<Record<Role, number>> = {
  pawn: 0.8,
  knight: 0.69,
  bishop: 0.65,
  rook: 0.74,
  queen: 0.61,
  king: 0.56,
};
/** A piece stands this far towards the player, which leaves it more of its own square to cover. */
const FORWARD = 0.2;
/** From high up a piece is all crown and no figure, so it leans back until it is seen from no more than this. */
const HIGHEST_VIEW = 0.42;
const BASE_RADIUS = 0.37;
/** A token is squeezed from the sides as the slant squeezes its height, but is left this much wider. */
const TOKEN_ASPECT = 1.22;

function stance(piece: Piece, cell: Cell, { pose }: Boards): Matrix4 {
  const upright = new Matrix4().makeRotationY(-pose.yaw);
  if (pose.tokens) return upright.scale(new Vector3(Math.min(1, TOKEN_ASPECT * Math.sin(pose.pitch)), 1, 1));
  const size = SIZES[piece.role];
  const lean = Math.max(0, pose.pitch - HIGHEST_VIEW);
  // Knights look across the board towards the middle files, since a horse is best known by its profile.
  const turn = (fileOf(cell) < 4 === Math.cos(pose.yaw) > 0 ? 1 : -1) * (Math.PI / 2 - 0.2);
  return upright
    .multiply(new Matrix4().makeTranslation(0, size * BASE_RADIUS * Math.sin(lean), FORWARD + 0.25 * lean))
    .multiply(new Matrix4().makeRotationX(-lean))
    .multiply(new Matrix4().makeRotationY(piece.role === "knight" ? turn : 0))
    .multiply(scaled(size));
}

const standing = (piece: Piece, cell: Cell, boards: Boards): Matrix4 =>
  boards.standingAt(levelOf(cell), squareCentre(cell)).multiply(stance(piece, cell, boards));

function alongPath(path: readonly Cell[], share: number): Vector3 {
  const reached = share * (path.length - 1);
  const [from = 0, to = from] = path.slice(Math.floor(reached));
  return squareCentre(from).lerp(squareCentre(to), reached % 1);
}

function flying(piece: Piece, path: readonly Cell[], to: Cell, flight: Flight, boards: Boards): Placed {
  const landing = path.at(-1) ?? to;
  if (flight.transfer > 0 && landing !== to) {
    const matrix = standing(piece, landing, boards);
    const goal = standing(piece, to, boards).elements;
    matrix.fromArray(matrix.elements.map((value, i) => MathUtils.lerp(value, goal[i] ?? 0, flight.transfer)));
    return { piece, cell: to, matrix: matrix.premultiply(scaled(BEFORE_ROUTES)), aloft: true };
  }
  const hop = (piece.role === "knight" ? 0.9 : 0.12) * Math.sin(Math.PI * flight.travel);
  const point = alongPath(path, flight.travel).setY(hop);
  const matrix = boards.standingAt(levelOf(landing), point).multiply(stance(piece, to, boards));
  return { piece, cell: to, matrix, aloft: true };
}

function inFlight(scene: Scene, flight: Flight, boards: Boards): Placed[] {
  const { piece, from, landing, to, rook, captured, routes } = flight.move;
  const mover = flight.travel < 1 ? piece : (scene.pieces.get(to) ?? piece);
  const placed = [flying(mover, routes[0]?.cells ?? [from, landing], to, flight, boards)];
  const castler = rook && scene.pieces.get(rook.to);
  if (rook && castler) {
    const beside = cellAt(fileOf(rook.to), rankOf(rook.to), levelOf(rook.from));
    placed.push(flying(castler, [rook.from, beside], rook.to, flight, boards));
  }
  const left = 1 - MathUtils.smoothstep(flight.travel, 0.65, 1);
  if (captured && left > 0) {
    placed.push({
      ...captured,
      matrix: standing(captured.piece, captured.cell, boards).multiply(scaled(left)),
    });
  }
  return placed;
}

export function placePieces(
  scene: Scene,
  boards: Boards,
  flight: Flight | null,
  held: Held | null,
): Placed[] {
  const placed = flight ? inFlight(scene, flight, boards) : [];
  for (const [cell, piece] of scene.pieces) {
    if (cell === flight?.move.to || cell === flight?.move.rook?.to) continue;
    if (cell === held?.cell) {
      const matrix = boards.standingAt(held.level, held.point).multiply(stance(piece, cell, boards));
      placed.push({ piece, cell, matrix: matrix.premultiply(scaled(BEFORE_ROUTES)), aloft: true });
    } else if (!scene.ghosts.some((ghost) => ghost.cell === cell)) {
      placed.push({ piece, cell, matrix: standing(piece, cell, boards) });
    } else {
      // The piece about to be captured shrinks inside the ghost that would take its place.
      placed.push({ piece, cell, matrix: standing(piece, cell, boards).multiply(scaled(0.55)) });
    }
  }
  for (const { cell, piece } of scene.ghosts) {
    placed.push({ piece, cell, matrix: standing(piece, cell, boards), ghost: true, aloft: true });
  }
  return placed;
}
