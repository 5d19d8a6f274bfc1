// The player's rating against the computer, and the opponent that suits it.
import { type RatedGame, type Rating, type RatingStep, ratingSteps } from "orrery-chess/rating";
import { MAX_LEVEL, type Variant } from "orrery-chess/types";
import { descriptorOf, VARIANTS } from "../../variants";
import type { GameRecord } from "../game/record";
import { signed } from "../text";
import { type Result, resultIdOf, resultsIn } from "./results";

/** How sure the levels' ratings are, from the size of their matches. */
const LEVEL_DEVIATION = 50;

export const RATED_VARIANTS: readonly Variant[] = VARIANTS.flatMap(({ name, levelRatings }) =>
  levelRatings ? name : [],
);

/** Undefined for the top level, whose strength depends on the device, and in a game without ratings. */
export const ratingOfLevel = (variant: Variant, level: number): number | undefined =>
  descriptorOf(variant).levelRatings?.[level - 1];

export type RatedResult = RatingStep<Result & RatedGame>;

/** `played` are the results in one game. The first rating is that of the first opponent. */
export function ratingHistory(played: readonly Result[]): RatedResult[] {
  const games = played.flatMap((result) => {
    const opponent = result.rated && ratingOfLevel(result.game, result.level);
    return opponent ? { ...result, opponent, opponentDeviation: LEVEL_DEVIATION } : [];
  });
  return ratingSteps(games[0]?.opponent ?? 0, games);
}

export const ratingIn = (variant: Variant): Rating | undefined =>
  ratingHistory(resultsIn(variant)).at(-1)?.after;

/** Undefined for a casual game, and until the player has moved. */
export const ratingStepOf = (record: GameRecord): RatedResult | undefined =>
  record.rated
    ? ratingHistory(resultsIn(record.setup.variant)).find(({ id }) => id === resultIdOf(record))
    : undefined;

export interface ComputerOpponent {
  readonly level: number;
  readonly rated: boolean;
}

/**
 * The level nearest to the rating, or two deviations further after two wins or two losses running. Without that
 * step, a rating that began far from the truth settles before it arrives. Undefined before the first game.
 */
export function ratedLevelFor(played: readonly Result[]): number | undefined {
  const history = ratingHistory(played);
  const last = history.at(-1);
  if (!last) return undefined;
  const direction = last.score === history.at(-2)?.score ? 2 * last.score - 1 : 0;
  const aim = last.after.rating + direction * 2 * last.after.deviation;
  const gaps = (descriptorOf(last.game).levelRatings ?? []).map((each) => Math.abs(each - aim));
  return gaps.indexOf(Math.min(...gaps)) + 1;
}

/** Casual games lead up a level with each win, and down after two losses running. */
function nextCasualLevel(last: Result, before: Result | undefined): number {
  if (last.score === 1) return Math.min(MAX_LEVEL, last.level + 1);
  const isStuck = last.score === 0 && before?.score === 0 && before.level === last.level;
  return Math.max(1, last.level - (isStuck ? 1 : 0));
}

/** Rated for someone who last played rated. Null before the first result. */
export function nextOpponent(played: readonly Result[]): ComputerOpponent | null {
  const last = played.at(-1);
  if (!last) return null;
  const level = ratedLevelFor(played);
  if (level === undefined || !(last.rated || (last.level === MAX_LEVEL && last.score < 1)))
    return { level: nextCasualLevel(last, played.at(-2)), rated: false };
  const hasPassedAll = last.score === 1 && level === MAX_LEVEL - 1 && last.level === level;
  return hasPassedAll ? { level: MAX_LEVEL, rated: false } : { level, rated: true };
}

/** "1240", or "1240?" while it is provisional. */
export const ratingText = ({ rating, provisional }: Rating): string =>
  `${Math.round(rating)}${provisional ? "?" : ""}`;

/** The difference between the two ratings as they are shown. */
export const changeText = ({ before, after }: RatingStep<unknown>): string =>
  signed(Math.round(after.rating) - Math.round(before.rating));
