// The library's notes, on the board and in words.
import type { Note } from "orrery-chess/referee";
import { type Scene, shownAs } from "../board/scene";
import { capitalised } from "../text";

export const wordsOf = (notes: readonly Note[]): string =>
  notes.map(({ sentence }) => `${capitalised(sentence)}.`).join(" ");

export const marksOf = (notes: readonly Note[]): Pick<Scene, "lit" | "routes"> => ({
  lit: notes.flatMap(({ cells }) => cells),
  routes: shownAs(
    "fault",
    notes.filter(({ isRoute }) => isRoute).map(({ cells }) => ({ cells, transfer: null, way: "" })),
  ),
});
