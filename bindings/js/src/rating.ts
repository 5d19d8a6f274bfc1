// The library's Glicko-2 ratings.
import { library, type Pointer } from "./library";

declare module "./library" {
  interface Exports {
    first_rating_json(guess: number): Pointer;
    rating_after_json(
      rating: number,
      deviation: number,
      volatility: number,
      days: number,
      opponent: number,
      opponentDeviation: number,
      score: number,
    ): Pointer;
  }
}

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
  /** Too few games have been played, or too long ago, to be sure of it. */
  readonly provisional: boolean;
}

export interface RatedGame {
  readonly at: number;
  readonly opponent: number;
  readonly opponentDeviation: number;
  /** 1 for a win, 0.5 for a draw and 0 for a loss. */
  readonly score: number;
}

/** A game, with the rating on either side of it. */
export type RatingStep<Played> = Played & { readonly before: Rating; readonly after: Rating };

const DAY_MS = 86_400_000;

export const firstRating = (guess: number): Rating => library().json(library().c.first_rating_json(guess));

export function ratingSteps<Played extends RatedGame>(
  guess: number,
  games: readonly Played[],
): RatingStep<Played>[] {
  let after = firstRating(guess);
  return games.map((game, index) => {
    const before = after;
    const days = Math.max(0, game.at - (games[index - 1] ?? game).at) / DAY_MS;
    const { opponent, opponentDeviation, score } = game;
    const { rating, deviation, volatility } = before;
    after = library().json(
      library().c.rating_after_json(rating, deviation, volatility, days, opponent, opponentDeviation, score),
    );
    return { ...game, before, after };
  });
}
