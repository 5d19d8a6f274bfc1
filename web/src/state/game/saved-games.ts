// The games saved in this browser. Each has a key of its own, so tabs that play different games never meet.

import {
  parseFields,
  readStored,
  removeStored,
  storedKeys,
  whyUnreadable,
  writeStored,
} from "../storage/storage";
import type { StoredKey } from "../storage/stored-keys";
import { type GameRecord, isRecord, RECORD_VERSION } from "./record";

const PREFIX = "orrery.game.";

/** A game that cannot be opened is left as it is, and its text can still be downloaded. */
export interface Unreadable {
  readonly id: string;
  readonly problem: string;
  readonly text: string;
}

export const keyOf = (id: string): StoredKey => `${PREFIX}${id}`;
export const isReadable = (entry: GameRecord | Unreadable): entry is GameRecord => !("problem" in entry);

// crypto.randomUUID is missing over plain HTTP.
export const randomNumber = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
export const newId = (): string => Date.now().toString(36) + randomNumber().toString(36);

export function loadGame(id: string): GameRecord | Unreadable | null {
  const text = readStored(keyOf(id));
  if (text === null) return null;
  const fields = parseFields(text);
  if (isRecord(fields)) return { ...fields, id };
  return { id, text, problem: whyUnreadable(text, RECORD_VERSION) };
}

export const gameIds = (): string[] => storedKeys(PREFIX).map((key) => key.slice(PREFIX.length));

export function latestFirst(
  entries: readonly (GameRecord | Unreadable | null)[],
): (GameRecord | Unreadable)[] {
  const updated = (entry: GameRecord | Unreadable): number => (isReadable(entry) ? entry.updated : 0);
  return entries.flatMap((entry) => entry ?? []).sort((a, b) => updated(b) - updated(a));
}

export const loadGames = (): (GameRecord | Unreadable)[] => latestFirst(gameIds().map(loadGame));

export function saveGame(record: GameRecord): GameRecord {
  writeStored(keyOf(record.id), JSON.stringify(record));
  return record;
}

export const deleteGame = (id: string): void => removeStored(keyOf(id));

/** A game that never got a move. It is not listed, and is cleared away after a day. */
export const isBlank = ({ events, post }: GameRecord): boolean => events.length === 0 && !post;

const DAY_MS = 24 * 60 * 60 * 1000;

/** Saves a new game, and clears away old ones that never got a move. */
export function beginGame(
  plan: Pick<GameRecord, "setup" | "computer" | "post" | "clock" | "rated" | "odds">,
  events: GameRecord["events"] = [],
): GameRecord {
  const now = Date.now();
  for (const entry of loadGames()) {
    if (isReadable(entry) && isBlank(entry) && entry.updated < now - DAY_MS) deleteGame(entry.id);
  }
  return saveGame({
    version: RECORD_VERSION,
    id: newId(),
    created: now,
    updated: now,
    ...plan,
    events,
    elapsedMs: 0,
  });
}
