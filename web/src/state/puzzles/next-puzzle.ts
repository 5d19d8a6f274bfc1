// Which puzzle to set next.
import type { Variant } from "orrery-chess/types";
import { today } from "../progress/calendar";
import { keyOf, matching, type Puzzle } from "./collection";
import { dueDays, firstPuzzleRating, puzzleRatingHistory, ratingOfPuzzle } from "./history";
import { ownPuzzles } from "./own-puzzles";
import { isNew, progress, unsolved } from "./progress";
import { OWN_MISTAKES } from "./themes";

/** A little below the player's rating, so that about two in three are solved. */
const BELOW_RATING = 100;
/** Puzzles this far apart in rating may come in either order. */
const SPREAD = 300;

export function nearest(puzzles: readonly Puzzle[], rating: number): Puzzle | undefined {
  const gaps = puzzles.map((puzzle) => Math.abs(ratingOfPuzzle(puzzle) - rating) + SPREAD * Math.random());
  return puzzles[gaps.indexOf(Math.min(...gaps))];
}

/** Failed puzzles whose day has come, the longest overdue first, and then the player's untried mistakes. */
export function duePuzzles(puzzles: readonly Puzzle[]): Puzzle[] {
  const [days, day] = [dueDays(), today()];
  const dueOn = (puzzle: Puzzle): number => days.get(keyOf(puzzle)) ?? Number.POSITIVE_INFINITY;
  return [
    ...puzzles.filter((puzzle) => dueOn(puzzle) <= day).sort((a, b) => dueOn(a) - dueOn(b)),
    ...puzzles.filter((puzzle) => puzzle.origin === "own" && isNew(puzzle, progress.value)),
  ];
}

/** Those of the chosen theme and difficulty. A theme that the game does not have is ignored. */
function chosenOf(game: Variant, collection: readonly Puzzle[]): Puzzle[] {
  const { theme, difficulty } = progress.peek();
  if (theme === OWN_MISTAKES.name) return ownPuzzles(game);
  const hasTheme = theme !== null && matching(collection, { theme, difficulty: null }).length > 0;
  const chosen = matching(collection, { theme: hasTheme ? theme : null, difficulty });
  return hasTheme ? chosen : [...chosen, ...ownPuzzles(game)];
}

/** What the player has just left. */
interface Last {
  readonly puzzle: Puzzle;
  readonly wasDue: boolean;
}

/** Due puzzles take turns with new ones that suit the rating. When both run out, the unsolved one tried longest ago. */
export function nextPuzzle(game: Variant, collection: readonly Puzzle[], last?: Last): Puzzle | undefined {
  const now = progress.peek();
  const chosen = chosenOf(game, collection).filter(({ id }) => id !== last?.puzzle.id);
  const [due] = duePuzzles(chosen);
  if (due && !last?.wasDue) return due;
  const left = unsolved(chosen, now);
  const tried = new Map(now.tried.map((key, age) => [key, age]));
  const fresh = left.filter((puzzle) => puzzle.origin === "collection" && !tried.has(keyOf(puzzle)));
  const rating = puzzleRatingHistory(game).at(-1)?.after.rating ?? firstPuzzleRating(game);
  const age = (puzzle: Puzzle): number => tried.get(keyOf(puzzle)) ?? 0;
  return nearest(fresh, rating - BELOW_RATING) ?? due ?? left.sort((a, b) => age(a) - age(b))[0];
}
