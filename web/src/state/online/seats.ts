// The secrets of this browser's seats. docs/program/formats.md describes the format.

import { opponentOf } from "orrery-chess/cells";
import { COLOURS } from "orrery-chess/decode";
import type { Colour } from "orrery-chess/types";
import {
  boolean,
  fallback,
  literal,
  nullable,
  object,
  picklist,
  pipe,
  safeParse,
  string,
  transform,
  unknown,
} from "valibot";
import {
  askToPersist,
  parseFields,
  readStored,
  removeStored,
  storedKeys,
  writeStored,
} from "../storage/storage";

const PREFIX = "orrery.seat.";
const VERSION = 1;

export interface Seat {
  readonly game: string;
  /** Empty for a seat that the server holds for this member or guest. Such a seat is never stored. */
  readonly secret: string;
  /** Null until the server has said that the seat is ours. */
  readonly colour: Colour | null;
  readonly taken: number;
  /** The player has been asked to keep the private link, and has answered. */
  readonly linkKept: boolean;
  /** The player last saw the game without an opponent. */
  readonly waiting: boolean;
}

const StoredSeat = object({
  version: literal(VERSION),
  secret: string(),
  colour: fallback(nullable(picklist(COLOURS)), null),
  taken: fallback(
    pipe(
      unknown(),
      transform((time) => Number(time) || 0),
    ),
    0,
  ),
  linkKept: fallback(boolean(), false),
  waiting: fallback(boolean(), false),
});

export const isSeatKey = (key: string | null): boolean => key?.startsWith(PREFIX) ?? false;

export function loadSeat(game: string): Seat | null {
  const { success, output } = safeParse(StoredSeat, parseFields(readStored(PREFIX + game) ?? ""));
  if (!success) return null;
  const { version: _, ...seat } = output;
  return { game, ...seat };
}

export function saveSeat({ game, ...seat }: Seat): void {
  writeStored(`${PREFIX}${game}`, JSON.stringify({ version: VERSION, ...seat }));
  askToPersist();
}

export const newSeat = (game: string, secret: string, colour: Colour | null): Seat => ({
  game,
  secret,
  colour,
  taken: Date.now(),
  linkKept: false,
  waiting: false,
});

/** A rematch has the same secrets, with the colours changed. */
export const rematchSeat = (game: string, { secret, colour }: Seat): Seat =>
  newSeat(game, secret, colour && opponentOf(colour));

export function markWaiting(game: string, waiting: boolean): void {
  const seat = loadSeat(game);
  if (seat && seat.waiting !== waiting) saveSeat({ ...seat, waiting });
}

export const forgetSeat = (game: string): void => removeStored(PREFIX + game, VERSION);

/** The latest first. */
export const loadSeats = (): Seat[] =>
  storedKeys(PREFIX)
    .flatMap((key) => loadSeat(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.taken - a.taken);
