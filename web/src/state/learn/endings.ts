// The mates that can be practised, and random positions of them. Nothing here needs a browser.

import { Game, layoutOf, Refused } from "orrery-chess/game";
import { fenOf, letterOf } from "orrery-chess/placement";
import type { Cell, Role, Setup, Variant } from "orrery-chess/types";
import { LazyPart } from "../../variants/lazy-part";

export interface Ending {
  /** Part of the address. */
  readonly id: string;
  readonly title: string;
  /** White's pieces besides the king. Black has a bare king. */
  readonly pieces: readonly Role[];
  /** A position with a quicker mate than this is too easy to set. */
  readonly leastMoves: number;
  readonly summary: string;
  readonly advice: string;
}

export interface Endings {
  readonly list: readonly Ending[];
  /** Shown under the list. */
  readonly note?: string;
}

export const endings = new LazyPart((descriptor) => descriptor.endings);

/** `random` gives whole numbers, far larger than the board. */
function scatter(pieces: readonly Role[], levels: number, random: () => number): Map<Cell, string> {
  const letters = new Map<Cell, string>();
  for (const letter of ["K", "k", ...pieces.map((role) => letterOf("white", role))]) {
    let cell = random() % (64 * levels);
    while (letters.has(cell)) cell = random() % (64 * levels);
    letters.set(cell, letter);
  }
  return letters;
}

/** A valid position with White to move. It need not be won. */
export function randomSetup(variant: Variant, pieces: readonly Role[], random: () => number): Setup {
  const { levels } = layoutOf(variant);
  for (;;) {
    const setup = { variant, fen: fenOf({ variant }, { letters: scatter(pieces, levels, random) }) };
    try {
      new Game(setup).free();
      return setup;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  }
}
