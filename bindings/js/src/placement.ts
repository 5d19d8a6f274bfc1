// Set-ups that the page makes, and the library writes as FEN.
import { COLOURS } from "./decode";
import { Game, withGame } from "./game";
import { library, type Pointer } from "./library";
import { rulesOf } from "./ruleset";
import type { Cell, Colour, Role, Setup } from "./types";

declare module "./library" {
  interface Exports {
    setup_fen(
      out: Pointer,
      size: number,
      position: Pointer,
      pieces: Pointer,
      moved: Pointer,
      turn: number,
      doubleStep: Cell,
      halfmoveClock: number,
      moveNumber: number,
    ): number;
  }
}

const LETTERS: Readonly<Record<Role, string>> = {
  king: "k",
  queen: "q",
  rook: "r",
  bishop: "b",
  knight: "n",
  pawn: "p",
};
export const ROLES = Object.keys(LETTERS) as Role[];

export const letterOf = (colour: Colour, role: Role): string =>
  colour === "white" ? LETTERS[role].toUpperCase() : LETTERS[role];

export interface Placement {
  /** As in a FEN. */
  readonly letters: ReadonlyMap<Cell, string>;
  readonly turn?: Colour;
  /** Flags of a FEN's third field to leave unset. It has all others that the pieces allow. Without this, none. */
  readonly moved?: readonly string[];
  /** The pawn that has just stepped two squares. It is ignored unless that fits. */
  readonly doubleStep?: Cell | null;
  readonly halfmoveClock?: number;
  readonly moveNumber?: number;
}

const EVERY_FLAG = "ABCDEFGHKQabcdefghkq";

/** The placement need not be valid. Its FEN names the double step even where no pawn can take it. */
export function fenOf(rules: Setup, placement: Placement): string {
  const { letters, turn = "white", moved, doubleStep, halfmoveClock = 0, moveNumber = 1 } = placement;
  return withGame(new Game(rulesOf(rules)), (game) => {
    const pieces = Array.from({ length: 64 * game.layout.levels }, (_, cell) => letters.get(cell) ?? ".");
    return library().withStrings((lend) =>
      library().written((out, size) =>
        library().c.setup_fen(
          out,
          size,
          game.now,
          lend(pieces.join("")),
          lend(moved?.join("") ?? EVERY_FLAG),
          COLOURS.indexOf(turn),
          doubleStep ?? -1,
          halfmoveClock,
          moveNumber,
        ),
      ),
    );
  });
}
