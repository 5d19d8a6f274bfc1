// The first field of a FEN, for set-ups that the page makes and the library then judges.
import { cellAt } from "./cells";
import type { Cell, Colour, Role } from "./types";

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

export function boardsText(letters: ReadonlyMap<Cell, string>, levels: number): string {
  const each = (count: number, separator: string, text: (index: number) => string): string =>
    Array.from({ length: count }, (_, index) => text(index)).join(separator);
  return each(levels, "|", (level) =>
    each(8, "/", (row) => each(8, "", (file) => letters.get(cellAt(file, 7 - row, level)) ?? "1")),
  ).replace(/1+/g, (run) => String(run.length));
}
