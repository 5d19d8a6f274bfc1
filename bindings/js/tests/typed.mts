// Compiled against the installed package, as a strict project without the DOM's types would.
import { analyse, Board, type Move } from "orrery-chess";

const board = new Board("space");
export const sans: string[] = board.moves();
export const moves: Move[] = board.moves({ verbose: true });
export const score: number | undefined = (await analyse(board, { lines: 2 }))[0]?.score;
// @ts-expect-error a move is not a number
board.move(4);
