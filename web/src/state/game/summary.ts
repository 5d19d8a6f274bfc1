// What a list of games says of each.

import { Refused, withGame } from "../../core/game";
import { t } from "../../core/messages";
import { plainScene, type Scene } from "../board/scene";
import { type GameRecord, replay } from "./record";
import { isReadable, type Unreadable } from "./saved-games";

export interface Summary {
  readonly record: GameRecord;
  readonly over: boolean;
  readonly state: string;
  readonly scene: Scene;
}

export const brokeTheRules = (error: Refused): string =>
  t("Its saved copy is damaged: {reason}.", { reason: error.message });

export function summarise(entry: GameRecord | Unreadable): Summary | Unreadable {
  if (!isReadable(entry)) return entry;
  try {
    return withGame(replay(entry), (game) => {
      const { over, sentence } = game.standingAt(entry.elapsedMs);
      const position = game.positionAt();
      const state = over
        ? sentence
        : t("Move {number}, {colour, select, white {White} other {Black}} to play", {
            number: position.moveNumber,
            colour: position.turn,
          });
      return { record: entry, over, state, scene: plainScene(game.layout, position) };
    });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { id: entry.id, problem: brokeTheRules(error), text: JSON.stringify(entry) };
  }
}
