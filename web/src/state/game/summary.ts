// What a list of games says of each.

import { opponentOf } from "orrery-chess/cells";
import { Refused, withGame } from "orrery-chess/game";
import { t } from "../../core/messages";
import { plainScene, type Scene } from "../board/scene";
import { hasUnsent } from "./by-link";
import { oddsWords } from "./odds";
import { type GameRecord, replay } from "./record";
import { isReadable, type Unreadable } from "./saved-games";

export interface Summary {
  readonly record: GameRecord;
  readonly over: boolean;
  /** Whether something waits to be sent to a friend, which may be the end of the game. */
  readonly unsent: boolean;
  readonly state: string;
  readonly players: string;
  readonly scene: Scene;
}

export const brokeTheRules = (error: Refused): string =>
  t("Its saved copy is damaged: {reason}.", { reason: error.message });

function playersOf({ computer, post, rated, odds }: GameRecord): string {
  if (computer) {
    const sides = t("{colour, select, white {White} other {Black}} against level {level}", {
      colour: opponentOf(computer.colour),
      level: computer.level,
    });
    return [sides, rated && t("rated"), odds && oddsWords(odds)].filter(Boolean).join(" · ");
  }
  if (!post) return t("Two players");
  const { colour, friend } = post;
  return friend
    ? t("{colour, select, white {White} other {Black}} against {name}, by link", { colour, name: friend })
    : t("{colour, select, white {White} other {Black}}, by link", { colour });
}

export function summarise(entry: GameRecord | Unreadable): Summary | Unreadable {
  if (!isReadable(entry)) return entry;
  try {
    return withGame(replay(entry), (game) => {
      const { over, sentence } = game.standingAt(entry.elapsedMs);
      const position = game.positionAt();
      // A draw offer on the player's own turn goes with the move that is still to be made.
      const unsent = hasUnsent(entry) && (over || position.turn !== entry.post?.colour);
      const turn = t("Move {number}, {colour, select, white {White} other {Black}} to play", {
        number: position.moveNumber,
        colour: position.turn,
      });
      const waiting = over
        ? t("{ending}. The result waits to be sent", { ending: sentence })
        : t("Your move waits to be sent");
      return {
        record: entry,
        over,
        unsent,
        state: unsent ? waiting : over ? sentence : turn,
        players: playersOf(entry),
        scene: plainScene(game.layout, position),
      };
    });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { id: entry.id, problem: brokeTheRules(error), text: JSON.stringify(entry) };
  }
}
