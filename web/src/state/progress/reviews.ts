// What the reviews of the player's own games have found.

import type { Variant } from "orrery-chess/types";
import { array, type InferOutput, number, object, strictTuple, string } from "valibot";
import { StoredSetup } from "../game/record";
import { ENTRY, StoredList } from "../storage/stored-list";

const StoredMistake = object({
  /** Before the opponent's move. */
  setup: StoredSetup,
  /** The opponent's move, and the best reply to it, in UCI. */
  moves: strictTuple([string(), string()]),
  /** What the player chose instead, in SAN. */
  played: string(),
});

export type Mistake = InferOutput<typeof StoredMistake>;

export const reviews = new StoredList(
  "orrery.reviews",
  object({
    ...ENTRY,
    game: string(),
    /** How many mistakes and blunders the player made. */
    faults: number(),
    /** For each of them, the names of the puzzle themes that it overlooked. */
    missed: array(string()),
    /** Those of them in which one move was clearly best. */
    puzzles: array(StoredMistake),
  }),
);

export interface Misses {
  readonly games: number;
  readonly faults: number;
  timesMissed(theme: string): number;
}

/** Older games say less about how the player sees the board now. */
const RECENT_GAMES = 20;

export function recentMisses(variant: Variant): Misses {
  const recent = reviews.entries.value.filter(({ game }) => game === variant).slice(-RECENT_GAMES);
  return {
    games: recent.length,
    faults: recent.reduce((sum, { faults }) => sum + faults, 0),
    timesMissed: (theme) => recent.flatMap(({ missed }) => missed).filter((name) => name === theme).length,
  };
}
