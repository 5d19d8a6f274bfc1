// The results of saved games that ended before results were kept.
import { Refused, withGame } from "orrery-chess/game";
import { mapInTasks } from "../browser/tasks";
import { replay } from "../game/record";
import { gameIds, isReadable, loadGame } from "../game/saved-games";
import { type Result, resultOf, results } from "./results";

const GAMES_AT_ONCE = 5;

function resultOfSaved(id: string): Result | null {
  const record = loadGame(id);
  if (!record || !isReadable(record) || !record.computer) return null;
  try {
    return withGame(replay(record), (game) =>
      resultOf(record, game.standingAt(record.elapsedMs), record.updated),
    );
  } catch (error) {
    if (error instanceof Refused) return null;
    throw error;
  }
}

export async function noteEarlierResults(): Promise<void> {
  const known = new Set(results.entries.peek().map(({ id }) => id));
  const unknown = gameIds().filter((id) => !known.has(id));
  const found = (await mapInTasks(unknown, GAMES_AT_ONCE, resultOfSaved)).flatMap((result) => result ?? []);
  if (found.length > 0) results.add(...found);
}
