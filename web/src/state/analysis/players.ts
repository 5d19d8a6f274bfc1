// What a study's tags say of its game.
import type { Study } from "../../core/study";
import type { Colour } from "../../core/types";
import { capitalised } from "../text";

function tagOf({ tags }: Study, name: string): string | null {
  const value = tags.get(name)?.trim() ?? "";
  return ["", "?", "*"].includes(value) ? null : value;
}

export const hasPlayers = (study: Study): boolean => Boolean(tagOf(study, "White") ?? tagOf(study, "Black"));

export const nameOf = (study: Study, colour: Colour): string =>
  tagOf(study, capitalised(colour)) ?? capitalised(colour);

/** "½–½"; null for a game that has not ended. */
export const resultOf = (study: Study): string | null =>
  tagOf(study, "Result")?.replaceAll("1/2", "½").replace("-", "–") ?? null;
