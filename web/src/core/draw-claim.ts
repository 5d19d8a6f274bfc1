// Draws by repetition or fifty moves that are not there yet, and can be claimed with the move that brings them.

import { decodeMove, type RawMove } from "./decode";
import type { Game } from "./game";
import { library, type Pointer } from "./library";
import type { Move, Position } from "./types";

declare module "./library" {
  interface Exports {
    move_towards_claim(position: Pointer, plies: number): number;
  }
}

const NO_MOVE = 0;
/** No position can stand three times in fewer plies without a capture or a pawn's move. It spares the search. */
const SHORTEST_REPETITION = 8;

function moveTowardsClaim(game: Game, { fen }: Position, plies: number): number {
  const halfmoveClock = Number(fen.split(" ")[4]);
  if (halfmoveClock + plies < SHORTEST_REPETITION) return NO_MOVE;
  return game.after([], (position) => library().c.move_towards_claim(position, plies));
}

/** If several would do, any is as good as another, since the game ends there. */
export function drawingMove(game: Game, latest: Position): Move | null {
  const move = moveTowardsClaim(game, latest, 1);
  return move === NO_MOVE ? null : decodeMove(library().json<RawMove>(library().c.move_json(game.now, move)));
}

/** Whether the side to move has a move that allows a claim, at once or with the answer to it. */
export const isDrawNear = (game: Game, latest: Position): boolean =>
  moveTowardsClaim(game, latest, 2) !== NO_MOVE;
