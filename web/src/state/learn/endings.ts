// The mates that can be practised, and random positions of them. Nothing here needs a browser.

import { Game, Refused } from "../../core/game";
import { t } from "../../core/messages";
import { boardsText, letterOf } from "../../core/placement";
import type { Cell, Role, Setup } from "../../core/types";
import type { Taught } from "./courses";

export interface Ending {
  readonly variant: Taught;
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

export const ENDINGS: readonly Ending[] = [
  {
    variant: "spherical",
    id: "queen",
    title: t("Queen"),
    pieces: ["queen"],
    leastMoves: 3,
    summary: t("Always a win, in four moves at most."),
    advice: t(
      "There is no edge to drive the king to. Bring your own king close, and use the queen's lines round the back.",
    ),
  },
  {
    variant: "spherical",
    id: "two-rooks",
    title: t("Two rooks"),
    pieces: ["rook", "rook"],
    leastMoves: 4,
    summary: t("Always a win, in five moves at most."),
    advice: t(
      "Each rook bars a whole ring. Walk the king towards a pole with them, and keep them out of its reach.",
    ),
  },
  {
    variant: "spherical",
    id: "rook-bishop",
    title: t("Rook and bishop"),
    pieces: ["rook", "bishop"],
    leastMoves: 5,
    summary: t("A win in up to 8 moves."),
    advice: t(
      "Let the rook hold the king on one side of a ring. The bishop and your king then take away its squares.",
    ),
  },
  {
    variant: "spherical",
    id: "rook-knight",
    title: t("Rook and knight"),
    pieces: ["rook", "knight"],
    leastMoves: 6,
    summary: t("A win in up to 11 moves."),
    advice: t(
      "Drive the king to a pole, where it has six moves instead of eight. Your king and knight must both come close.",
    ),
  },
  {
    variant: "spherical",
    id: "two-bishops",
    title: t("Two bishops"),
    pieces: ["bishop", "bishop"],
    leastMoves: 7,
    summary: t("On opposite colours, a win in up to 12 moves."),
    advice: t(
      "Use the bishops as a pair, with your king close behind. Each also covers squares round the back of the globe.",
    ),
  },
  {
    variant: "spherical",
    id: "bishop-knight",
    title: t("Bishop and knight"),
    pieces: ["bishop", "knight"],
    leastMoves: 9,
    summary: t("The hard one: up to 17 moves."),
    advice: t(
      "These two can mate only at a pole. Herd the king there with all three pieces, and take your time.",
    ),
  },
  {
    variant: "spherical",
    id: "pawn",
    title: t("Pawn"),
    pieces: ["pawn"],
    leastMoves: 8,
    summary: t("Wins more often than on a flat board, in up to 23 moves."),
    advice: t(
      "Lead with your king, and remember that Black's can come round the other way. The new queen then mates quickly.",
    ),
  },
  {
    variant: "space",
    id: "queen",
    title: t("Queen"),
    pieces: ["queen"],
    leastMoves: 6,
    summary: t("With the move it wins nine times in ten, in up to 12 moves."),
    advice: t(
      "Keep the king away from the stars and king squares, or it changes level. Then bring your own king.",
    ),
  },
  {
    variant: "space",
    id: "rook",
    title: t("Rook"),
    pieces: ["rook"],
    leastMoves: 8,
    summary: t("With the move it wins seven times in ten, in up to 24 moves."),
    advice: t(
      "Fence the king off from the stars and king squares, and do not let it out while your own king comes.",
    ),
  },
];

/** `random` gives whole numbers, far larger than the board. */
function scatter({ variant, pieces }: Ending, random: () => number): string {
  const levels = variant === "space" ? 3 : 1;
  const letters = new Map<Cell, string>();
  for (const letter of ["K", "k", ...pieces.map((role) => letterOf("white", role))]) {
    let cell = random() % (64 * levels);
    while (letters.has(cell)) cell = random() % (64 * levels);
    letters.set(cell, letter);
  }
  return `${boardsText(letters, levels)} w - - 0 1`;
}

/** A valid position with White to move. It need not be won. */
export function randomSetup(ending: Ending, random: () => number): Setup {
  for (;;) {
    const setup = { variant: ending.variant, fen: scatter(ending, random) };
    try {
      new Game(setup).free();
      return setup;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  }
}
