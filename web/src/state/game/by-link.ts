// What the game screen and the lists need of a game by link. The links themselves are in share/play-by-link.ts.
import { opponentOf } from "orrery-chess/cells";
import type { GameEvent, GameRecord, Post } from "./record";
import { beginGame, isReadable, loadGames } from "./saved-games";

/**
 * An entry is a move in UCI, or an action such as "white:resign". Only a last move that has not been sent can be
 * taken back, so an undo cancels the entry before it.
 */
export function entriesOf(events: readonly GameEvent[]): string[] {
  const entries: string[] = [];
  for (const event of events) {
    if ("undo" in event) entries.pop();
    else entries.push("move" in event ? event.move : `${event.by}:${event.action}`);
  }
  return entries;
}

/** Whether the player has done something that the friend has yet to be sent. */
export const hasUnsent = ({ events, post }: GameRecord): boolean =>
  entriesOf(events).length > entriesOf(events.slice(0, post?.sent)).length;

/** The saved games that have this key, the latest first. */
export const copiesOf = (key: string): GameRecord[] =>
  loadGames().flatMap((game) => (isReadable(game) && game.post?.key === key ? game : []));

/** "KEY" is followed by "KEY-2", "KEY-3" and so on, cut so as to fit a link's 64 characters. */
function rematchKey(key: string): string {
  const [, first = key, count = "1"] = /^(.*)-(\d{1,9})$/.exec(key) ?? [];
  return `${first.slice(0, 53)}-${Number(count) + 1}`;
}

/** Both friends work out the same key, so it is one game whoever asks for it, and however often. */
export function rematchByLink(setup: GameRecord["setup"], played: Post): GameRecord {
  const post = { ...played, key: rematchKey(played.key), colour: opponentOf(played.colour), sent: 0 };
  return (
    copiesOf(post.key).find((game) => game.post?.colour === post.colour) ??
    beginGame({ setup, clock: null, computer: null, post })
  );
}
