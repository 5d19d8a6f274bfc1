// How each puzzle has gone. The first attempt moves the puzzle rating, and a failure brings the puzzle back.

import { firstRating, type RatedGame, type RatingStep, ratingSteps } from "orrery-chess/rating";
import { MAX_LEVEL, type Variant } from "orrery-chess/types";
import { type InferOutput, nullable, number, object } from "valibot";
import { today } from "../progress/calendar";
import { ratingOfLevel } from "../progress/rating";
import { ENTRY, StoredList } from "../storage/stored-list";
import { keyOf, type Puzzle } from "./collection";

/** Days until a failed puzzle comes back. Each clean solution earns the next, and the last ends it. */
const INTERVALS = [1, 3, 7, 21];
/** A puzzle's rating is an engine's estimate, so it is far less sure than a level's. */
const PUZZLE_DEVIATION = 150;
/** People find a long line harder than the engine does. */
const POINTS_A_MOVE = 100;
/** Everyone begins with puzzles for this level. */
const FIRST_LEVEL = 3;
/** An unsure rating would leap by a thousand for one hard puzzle of the day, and then pick only such puzzles. */
const MOST_SURPRISE = 200;

const StoredAttempt = object({
  ...ENTRY,
  /** What the puzzle counted as, and the player's score, at the first attempt, unless that was not rated. */
  first: nullable(object({ opponent: number(), score: number() })),
  /** How many of the intervals have been passed, and the day on which the present one ends. */
  repeat: nullable(object({ step: number(), due: number() })),
});

type Attempted = InferOutput<typeof StoredAttempt>;

const attempts = new StoredList("orrery.attempts", StoredAttempt);

export const ratingOfPuzzle = ({ game, level, plies }: Puzzle): number =>
  (ratingOfLevel(game, Math.min(level, MAX_LEVEL - 1)) ?? 0) + POINTS_A_MOVE * (plies.length / 2 - 2);

export type RatedAttempt = RatingStep<RatedGame & { readonly id: string }>;

export const firstPuzzleRating = (game: Variant): number => ratingOfLevel(game, FIRST_LEVEL) ?? 0;

export function puzzleRatingHistory(game: Variant): RatedAttempt[] {
  const rated = attempts.entries.value.flatMap(({ id, at, first }) =>
    first && id.startsWith(`${game}/`) ? { id, at, ...first, opponentDeviation: PUZZLE_DEVIATION } : [],
  );
  return ratingSteps(firstPuzzleRating(game), rated);
}

/** By key, the day on which each failed puzzle comes back. */
export const dueDays = (): Map<string, number> =>
  new Map(attempts.entries.value.flatMap(({ id, repeat }) => (repeat ? [[id, repeat.due] as const] : [])));

/** Solving it again before its day shows nothing. */
function nextRepeat(repeat: Attempted["repeat"], isClean: boolean): Attempted["repeat"] {
  if (isClean && (!repeat || repeat.due > today())) return repeat;
  const step = isClean && repeat ? repeat.step + 1 : 0;
  const days = INTERVALS[step];
  return days ? { step, due: today() + days } : null;
}

function ratingToCount(puzzle: Puzzle, isClean: boolean): number {
  const { rating, provisional } =
    puzzleRatingHistory(puzzle.game).at(-1)?.after ?? firstRating(firstPuzzleRating(puzzle.game));
  const full = ratingOfPuzzle(puzzle);
  if (!provisional) return full;
  return Math.round(
    isClean ? Math.min(full, rating + MOST_SURPRISE) : Math.max(full, rating - MOST_SURPRISE),
  );
}

/** A clean attempt is a solution with no miss and no hint. One that the player has `seen` before is not rated. */
export function noteAttempt(puzzle: Puzzle, { isClean, seen }: { isClean: boolean; seen: boolean }): void {
  const known = attempts.find(keyOf(puzzle));
  const repeat = nextRepeat(known?.repeat ?? null, isClean);
  const isRated = puzzle.origin === "collection" && !seen;
  const first = isRated ? { opponent: ratingToCount(puzzle, isClean), score: isClean ? 1 : 0 } : null;
  if (!known) attempts.add({ id: keyOf(puzzle), at: attempts.nextTime(), revision: 0, first, repeat });
  else if (repeat !== known.repeat) attempts.add({ ...known, revision: known.revision + 1, repeat });
}
