// Where every piece is at this instant: standing, travelling, being captured or in the player's hand.
import { MathUtils, Matrix4, type Vector3 } from "three";
import { cellAt, fileOf, levelOf, rankOf } from "../../core/cells";
import type { Cell, Move, Piece } from "../../core/types";
import type { Scene } from "../../state/scene";
import type { PlacedPiece } from "../solid/pieces";
import { type Boards, FOREGROUND, leanBack, PIECE_SCALE, squareCentre } from "./pose";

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

/** Knights look across the board towards the middle files, since a horse is best known by its profile. */
function stance(piece: Piece, cell: Cell, boards: Boards): Matrix4 {
  const toPlayer = 0.3 * Math.cos(boards.pose.yaw);
  const turn = piece.role === "knight" ? (fileOf(cell) < 4 ? 1 : -1) * (Math.PI / 2 - toPlayer) : 0;
  return leanBack(boards.pose).multiply(new Matrix4().makeRotationY(turn)).multiply(scaled(PIECE_SCALE));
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
  return { piece, cell: to, matrix, aloft: hop > 0.15 };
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
