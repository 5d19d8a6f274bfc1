// The player's own mistakes, as puzzles.
import { Game, Refused, withGame } from "orrery-chess/game";
import type { Variant } from "orrery-chess/types";
import { type Mistake, reviews } from "../progress/reviews";
import { checksum } from "../share/link";
import type { Puzzle } from "./collection";
import { OWN_MISTAKES } from "./themes";

/** Null if its stored moves cannot be played. */
function asPuzzle({ setup, moves, played }: Mistake): Puzzle | null {
  try {
    return withGame(new Game(setup), (game) => {
      for (const move of moves) game.play(move);
      return {
        game: setup.variant,
        id: `own-${checksum(`${setup.fen} ${moves[0]}`)}`,
        level: 0,
        themes: [OWN_MISTAKES],
        mates: game.positionAt().mated,
        setup,
        plies: moves.map((move) => [move]),
        origin: "own",
        played,
      };
    });
  } catch (error) {
    if (error instanceof Refused) return null;
    throw error;
  }
}

/** From the latest game first. A mistake that was made twice is there once. */
export function ownPuzzles(variant: Variant): Puzzle[] {
  const mistakes = reviews.entries.value.flatMap(({ game, puzzles }) => (game === variant ? puzzles : []));
  const puzzles = mistakes.flatMap((mistake) => asPuzzle(mistake) ?? []);
  return [...new Map(puzzles.map((puzzle) => [puzzle.id, puzzle])).values()].reverse();
}
