// The scores of the three-minute runs.

import type { Variant } from "orrery-chess/types";
import { number, object, string } from "valibot";
import { ENTRY, StoredList } from "../storage/stored-list";

const runs = new StoredList("orrery.runs", object({ ...ENTRY, game: string(), score: number() }));

export const bestRun = (variant: Variant): number =>
  runs.entries.value.reduce((best, { game, score }) => (game === variant ? Math.max(best, score) : best), 0);

/** With each point, so that a reload or a call in mid-run loses none. `at` is when the run began. */
export const noteRunScore = (game: Variant, at: number, score: number): void =>
  runs.add({ id: `${game}/${at}`, at, revision: score, game, score });
