// The languages whose piece letters a file may be in. The player chooses: "Rd1" is a king's move in French.
import { lettersCodes } from "orrery-chess/letters";
import { readGames } from "orrery-chess/pgn";
import type { Setup } from "orrery-chess/types";
import { typedLetters } from "../notation";

const GAMES_TRIED = 20;

/** Each game's final position. One that cannot be read has none. */
function reading(sample: Uint8Array, fallback: Setup | null, letters?: string): string[] {
  const ends: string[] = [];
  for (const game of readGames(sample, fallback, letters)) {
    if (ends.push("problem" in game ? "" : game.finalFen) === GAMES_TRIED) break;
  }
  return ends;
}

const gamesRead = (ends: readonly string[]): number => ends.filter(Boolean).length;

/** Those that read more of it than English does, and the player's own if they read as much, but otherwise. */
export function likelyLetters(sample: Uint8Array, fallback: Setup | null): string[] {
  const english = reading(sample, fallback);
  const readings = lettersCodes().map((code) => ({ code, ends: reading(sample, fallback, code) }));
  const most = Math.max(1, ...[english, ...readings.map(({ ends }) => ends)].map(gamesRead));
  return readings
    .filter(({ ends }) => gamesRead(ends) === most)
    .filter(
      ({ code, ends }) =>
        most > gamesRead(english) || (code === typedLetters() && `${ends}` !== `${english}`),
    )
    .map(({ code }) => code);
}
