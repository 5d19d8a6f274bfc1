import { decodeMove, type RawMove } from "./decode";
import type { Game } from "./game";
import { library, type Pointer } from "./library";
import type { Cell, Move } from "./types";

declare module "./library" {
  interface Exports {
    premoves_json(position: Pointer, from: number): Pointer;
  }
}

/** The moves of a waiting piece that some reply would make legal, recaptures among them. */
export const premovesFrom = (game: Game, cell: Cell): Move[] =>
  library().json<RawMove[]>(library().c.premoves_json(game.now, cell)).map(decodeMove);
