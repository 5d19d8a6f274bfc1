// Finding the puzzle that an embedded board names.
import { t } from "../../core/messages";
import { today } from "../progress/calendar";
import {
  fetchCollection,
  fetchedCollection,
  fetchWithdrawn,
  type Puzzle,
  puzzleOfTheDay,
} from "../puzzles/collection";
import { ownThemes } from "../puzzles/themes";

async function find(named: string, id: string): Promise<Puzzle | undefined> {
  const game = ownThemes.variants.find((name) => name === named);
  if (!game) return undefined;
  await ownThemes.fetch();
  await fetchCollection(game);
  const collection = fetchedCollection(game) ?? [];
  if (id === "daily") return puzzleOfTheDay(collection, today());
  const isNamed = (puzzle: Puzzle): boolean => puzzle.id === id;
  return collection.find(isNamed) ?? (await fetchWithdrawn(game)).find(isNamed);
}

/** Rejects with an error that says what is wrong. */
export async function fetchPuzzle(game: string, id: string): Promise<Puzzle> {
  const puzzle = await find(game, id);
  if (puzzle) return puzzle;
  throw new Error(
    t("No puzzle has this address. It may have been cut short, or come from another version of Orrery."),
  );
}
