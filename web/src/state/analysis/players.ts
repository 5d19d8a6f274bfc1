// What a study's tags say of its game.
import type { Study } from "orrery-chess/study";
import type { Colour } from "orrery-chess/types";
import { colourName, resultWords } from "../text";

// Verbatim: the names of PGN's tags.
const TAGS = { white: "White", black: "Black", result: "Result" } as const;

function tagOf({ tags }: Study, name: string): string | null {
  const value = tags.get(name)?.trim() ?? "";
  return ["", "?", "*"].includes(value) ? null : value;
}

export const hasPlayers = (study: Study): boolean =>
  Boolean(tagOf(study, TAGS.white) ?? tagOf(study, TAGS.black));

export const nameOf = (study: Study, colour: Colour): string =>
  tagOf(study, TAGS[colour]) ?? colourName(colour);

/** "½–½"; null for a game that has not ended. */
export function resultOf(study: Study): string | null {
  const result = tagOf(study, TAGS.result);
  return result && resultWords(result);
}
