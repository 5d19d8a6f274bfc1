// How each game against the computer from the usual start has ended. A result outlasts its saved game.

import type { Standing, Variant } from "orrery-chess/types";
import { isUnusual } from "orrery-chess/unusual-options";
import { boolean, type InferOutput, number, object, picklist, string } from "valibot";
import type { GameRecord } from "../game/record";
import { ENTRY, StoredList } from "../storage/stored-list";

/** A rated game stands as a loss from the player's first move, so that leaving it escapes nothing. */
export const UNFINISHED = 0;
const FINISHED = 1;

const StoredResult = object({
  ...ENTRY,
  game: string(),
  level: number(),
  rated: boolean(),
  score: picklist([0, 0.5, 1]),
});

export type Result = InferOutput<typeof StoredResult>;

export const results = new StoredList("orrery.results", StoredResult);

export const resultsIn = (variant: Variant): Result[] =>
  results.entries.value.filter(({ game }) => game === variant);

/** A game that went two ways on two devices still counts once. */
export const resultIdOf = ({ id, copyOf }: GameRecord): string => copyOf ?? id;

export const isFromUsualStart = ({ setup }: GameRecord): boolean =>
  setup.fen === undefined && !isUnusual(setup);

/** Null while there is nothing to note. Once a game has ended, a later undo does not change its result. */
export function resultOf(record: GameRecord, { over, winner }: Standing, at: number): Result | null {
  const { computer, setup, events, rated = false } = record;
  if (!computer || !isFromUsualStart(record)) return null;
  const hasMoved = events.length > (computer.colour === "white" ? 1 : 0);
  if (!over && !(rated && hasMoved)) return null;
  const score = !over || winner === computer.colour ? 0 : winner ? 1 : 0.5;
  const revision = over ? FINISHED : UNFINISHED;
  return { id: resultIdOf(record), at, revision, game: setup.variant, level: computer.level, rated, score };
}

export function noteResult(record: GameRecord, standing: Standing): void {
  const known = results.find(resultIdOf(record));
  // A rated game keeps its place, so finishing it cannot reorder the games that were played after it.
  const at = known?.at ?? (record.rated ? results.nextTime() : record.updated);
  const result = resultOf(record, standing, at);
  if (result && result.revision > (known?.revision ?? -1)) results.add(result);
}
