// Draws by repetition or fifty moves that are not there yet, and can be claimed with the move that brings them.

import { decodeMove, type RawMove } from "./decode";
import type { Game } from "./game";
import { library, type Pointer } from "./library";
import type { Move, Position } from "./types";

declare module "./library" {
  interface Exports {
    drawing_move(position: Pointer): number;
    is_draw_near(position: Pointer): number;
  }
}

const NO_MOVE = 0;
/** No position can stand three times in fewer plies without a capture or a pawn's move. It spares the search. */
const SHORTEST_REPETITION = 8;

const mayRepeatWithin = ({ fen }: Position, plies: number): boolean =>
  Number(fen.split(" ")[4]) + plies >= SHORTEST_REPETITION;

/** If several would do, any is as good as another, since the game ends there. */
export function drawingMove(game: Game, latest: Position): Move | null {
  if (!mayRepeatWithin(latest, 1)) return null;
  const move = game.after([], (position) => library().c.drawing_move(position));
  return move === NO_MOVE ? null : decodeMove(library().json<RawMove>(library().c.move_json(game.now, move)));
}

/** Whether the side to move has a move that allows a claim, at once or with the answer to it. */
export const isDrawNear = (game: Game, latest: Position): boolean =>
  mayRepeatWithin(latest, 2) && game.after([], (position) => library().c.is_draw_near(position)) !== 0;
