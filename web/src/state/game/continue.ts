// The game that the first screen offers to go on with.
import { Game, withGame } from "orrery-chess/game";
import type { GameRecord } from "./record";
import { isReadable, loadGames } from "./saved-games";
import { type Summary, summarise } from "./summary";

/** The computer's opening move is played unasked, so it does not make a game the player's latest. */
const awaitsFirstMove = ({ record: { setup, computer, events }, over }: Summary): boolean =>
  !over &&
  events.length === 1 &&
  computer?.colour === withGame(new Game(setup), (game) => game.positionAt().turn);

/** The latest in which the player has played, unless that is over and its friend by link has been told. */
export function gameToContinue(): Summary | null {
  const begun = loadGames().filter(
    (entry): entry is GameRecord => isReadable(entry) && entry.events.length > 0,
  );
  for (const record of begun) {
    const summary = summarise(record);
    if ("problem" in summary || awaitsFirstMove(summary)) continue;
    return summary.over && !summary.unsent ? null : summary;
  }
  return null;
}
