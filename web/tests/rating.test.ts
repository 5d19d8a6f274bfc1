import "./support/globals";
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { nextOpponent, ratingHistory } from "../src/state/progress/rating";
import type { Result } from "../src/state/progress/results";
import space from "../src/variants/space/levels.json";
import spherical from "../src/variants/spherical/levels.json";
import { loadLibrary } from "./support/library";
import { seeded } from "./support/random";

const HOUR_MS = 3_600_000;

const resultsOf = (
  game: string,
  rated: boolean,
  ...games: [level: number, score: Result["score"]][]
): Result[] =>
  games.map(([level, score], at) => ({ id: `${at}`, at, revision: 1, game, level, rated, score }));

/** From the match that the two levels played. Only for a pair that played none, from their ratings. */
function chances(
  { ratings, matches }: typeof space,
  own: number,
  other: number,
): { win: number; draw: number } {
  const match = matches.find(({ levels }) => own !== other && levels.includes(own) && levels.includes(other));
  if (!match)
    return { win: 1 / (1 + 10 ** (((ratings[other - 1] ?? 0) - (ratings[own - 1] ?? 0)) / 400)), draw: 0 };
  const games = match.won + match.drawn + match.lost;
  return { win: (own > other ? match.won : match.lost) / games, draw: match.drawn / games };
}

describe("a rating", () => {
  before(loadLibrary);

  for (const [game, levels] of Object.entries({ spherical, space })) {
    it(`places a player of levels 3 to 7 within 150 points in 30 games of ${game}, four times in five`, (context) => {
      const random = seeded(16);
      const players = 200;
      for (let strength = 3; strength <= 7; strength++) {
        let placed = 0;
        for (let player = 0; player < players; player++) {
          const played: Result[] = [];
          // The first opponent is any level at all, and after that the one that the page offers.
          for (let count = 0, level = 1 + (player % 9); count < 30; count++) {
            const [{ win, draw }, roll] = [chances(levels, strength, level), random()];
            const score = roll < win ? 1 : roll < win + draw ? 0.5 : 0;
            played.push({
              id: `${count}`,
              at: count * 8 * HOUR_MS,
              revision: 1,
              game,
              level,
              rated: true,
              score,
            });
            level = Math.min(9, nextOpponent(played)?.level ?? 0);
          }
          const rating = ratingHistory(played).at(-1)?.after.rating ?? 0;
          if (Math.abs(rating - (levels.ratings[strength - 1] ?? 0)) <= 150) placed++;
        }
        context.diagnostic(`${game}, level ${strength}: ${placed} of ${players}`);
        assert.ok(placed >= 0.8 * players, `level ${strength}: only ${placed} of ${players}`);
      }
    });

    it(`of each level of ${game} foretells its matches`, () => {
      assert.ok(levels.matches.length >= 8);
      for (const { levels: pair, won, drawn, lost } of levels.matches) {
        const [higher = 0, lower = 0] = pair.map((level) => levels.ratings[level - 1] ?? 0);
        const score = (won + drawn / 2) / (won + drawn + lost);
        assert.ok(Math.abs(score - 1 / (1 + 10 ** ((lower - higher) / 400))) < 0.06, `${pair}: ${score}`);
      }
    });
  }

  it("starts from the first rated opponent, and ignores casual games", () => {
    const played = [...resultsOf("space", false, [9, 1]), ...resultsOf("space", true, [5, 0.5])];
    const [step, ...rest] = ratingHistory(played);
    assert.deepEqual(
      [step?.before.rating, step?.after.rating, rest],
      [space.ratings[4], space.ratings[4], []],
    );
  });

  it("leads from level 1 to level 10, and back to rated games after a loss there", () => {
    const played: Result[] = [];
    let next = { level: 1, rated: true };
    for (let at = 0; next.rated && at < 200; at++) {
      played.push({ id: `${at}`, at, revision: 1, game: "spherical", ...next, score: 1 });
      next = nextOpponent(played) ?? assert.fail();
    }
    assert.deepEqual(next, { level: 10, rated: false });
    played.push(...resultsOf("spherical", false, [10, 0]));
    assert.deepEqual(nextOpponent(played), { level: 9, rated: true });
  });

  it("is not needed to be led on: casual games go up with a win, and down after two losses", () => {
    const after = (...games: [number, Result["score"]][]) =>
      nextOpponent(resultsOf("chess", false, ...games))?.level;
    assert.deepEqual(
      [after(), after([2, 1]), after([10, 1]), after([3, 0]), after([3, 0], [3, 0]), after([1, 0], [1, 0])],
      [undefined, 3, 10, 3, 2, 1],
    );
  });
});
