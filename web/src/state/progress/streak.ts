// How many days running the player has solved a puzzle of the day.

import type { Variant } from "orrery-chess/types";
import { number, object, string } from "valibot";
import { ENTRY, StoredList } from "../storage/stored-list";
import { dayOf, type Moment, now, today } from "./calendar";

/** A day further ahead than this was noted under a wrong date. Up to it, the clock has been set back since. */
const MOST_DAYS_AHEAD = 30;

export const solvedDays = new StoredList(
  "orrery.days",
  object({ ...ENTRY, offset: number(), game: string() }),
);

/** A traveller can skip a date without missing a day, so it is enough that the dates follow in either zone. */
const follows = (later: Moment, earlier: Moment): boolean =>
  dayOf(later) - dayOf(earlier) <= 1 ||
  [later.offset, earlier.offset].some(
    (offset) => dayOf({ at: later.at, offset }) - dayOf({ at: earlier.at, offset }) <= 1,
  );

export interface Streak {
  readonly days: number;
  readonly best: number;
  /** Whether today has been counted. */
  readonly isSafe: boolean;
}

export function streakAt(solved: readonly Moment[], present: Moment): Streak {
  const known = solved
    .filter((moment) => dayOf(moment) <= dayOf(present) + MOST_DAYS_AHEAD)
    .sort((a, b) => dayOf(a) - dayOf(b));
  let [days, best] = [0, 0];
  for (const [index, moment] of known.entries()) {
    const before = known[index - 1];
    days = before && follows(moment, before) ? days + 1 : 1;
    best = Math.max(best, days);
  }
  const last = known.at(-1);
  return {
    days: last && follows(present, last) ? days : 0,
    best,
    isSafe: last !== undefined && dayOf(last) >= dayOf(present),
  };
}

export function streak(): Streak {
  today();
  return streakAt(solvedDays.entries.value, now());
}

/** It counts for the day on which the puzzle was `opened`. Setting the clock back does not fill a gap. */
export function noteDailySolved(game: Variant, opened: Moment): void {
  if (!streakAt(solvedDays.entries.peek(), opened).isSafe)
    solvedDays.add({ id: String(dayOf(opened)), revision: 0, ...opened, game });
}
