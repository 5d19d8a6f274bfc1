// A game as the browser saves it. docs/program/formats.md describes the format. A change that an older page would
// misread needs a new version.

import { opponentOf } from "orrery-chess/cells";
import { COLOURS } from "orrery-chess/decode";
import { Game, type TimeControl } from "orrery-chess/game";
import { type Action, type Colour, MAX_LEVEL, type Setup, type Variant } from "orrery-chess/types";
import {
  array,
  boolean,
  custom,
  integer,
  is,
  literal,
  maxValue,
  minValue,
  never,
  nullable,
  number,
  object,
  objectWithRest,
  optional,
  picklist,
  pipe,
  string,
  union,
} from "valibot";
import { isVariant } from "../../variants";
import { StoredTime as Time } from "../storage/stored-list";
import { ODDS, type Odds } from "./odds";

export const RECORD_VERSION = 1;

export type Change =
  { readonly move: string } | { readonly undo: number } | { readonly action: Action; readonly by: Colour };

/** `at` is the game's own time in milliseconds, which stands still while no tab drives the game. */
export type GameEvent = { readonly at: number } & Change;

/** What a game by link adds to its record. */
export interface Post {
  /** The same in both friends' copies. */
  readonly key: string;
  readonly colour: Colour;
  /** Counts events. */
  readonly sent: number;
  /** The friend's name. */
  readonly friend?: string;
}

export interface GameRecord {
  readonly version: typeof RECORD_VERSION;
  readonly id: string;
  readonly created: number;
  readonly updated: number;
  readonly setup: Setup;
  /** Null between two people. */
  readonly computer: { readonly colour: Colour; readonly level: number; readonly seed: number } | null;
  readonly post?: Post;
  /** Against the computer, with no undo, hint or help. */
  readonly rated?: boolean;
  /** The piece that the computer began without. The set-up's FEN shows it too. */
  readonly odds?: Odds;
  /** The id of the game that this one parted from, when it was played on in two browsers. */
  readonly copyOf?: string;
  readonly clock: TimeControl | null;
  /** Never fewer than before, so that of two copies the longer is the later. */
  readonly events: readonly GameEvent[];
  readonly elapsedMs: number;
}

/** The side that is played on this device, or null if both are. */
export const ownColour = ({ computer, post }: GameRecord): Colour | null =>
  computer ? opponentOf(computer.colour) : (post?.colour ?? null);

const countUpTo = (most: number) => pipe(number(), integer(), minValue(1), maxValue(most));
const Absent = optional(never());

export const StoredColour = picklist(COLOURS);
export const StoredSetup = objectWithRest({ variant: custom<Variant>(isVariant) }, string());

const StoredEvent = union([
  object({ at: Time, move: string() }),
  object({ at: Time, move: Absent, undo: countUpTo(2) }),
  object({ at: Time, move: Absent, undo: Absent, action: string(), by: StoredColour }),
]);

const StoredRecord = object({
  version: literal(RECORD_VERSION),
  id: string(),
  created: Time,
  updated: Time,
  setup: StoredSetup,
  computer: nullable(object({ colour: StoredColour, level: countUpTo(MAX_LEVEL), seed: Time })),
  post: optional(object({ key: string(), colour: StoredColour, sent: Time, friend: optional(string()) })),
  rated: optional(boolean()),
  odds: optional(picklist(ODDS)),
  copyOf: optional(string()),
  clock: nullable(object({ initialMs: Time, incrementMs: Time })),
  events: array(StoredEvent),
  elapsedMs: Time,
});

export const isColour = (value: unknown): value is Colour => is(StoredColour, value);

/** Checks the shape, and leaves unknown fields in. Whether the moves are legal is for `replay` to find. */
export const isRecord = (value: unknown): value is GameRecord => is(StoredRecord, value);

export function applyEvent(game: Game, event: GameEvent): void {
  if ("move" in event) game.play(event.move, event.at);
  else if ("undo" in event) for (let ply = 0; ply < event.undo; ply++) game.undo(event.at);
  else game.act(event.by, event.action, event.at);
}

/** The caller frees the game. Throws `Refused` if the record breaks the rules. */
export function replay(record: GameRecord): Game {
  const game = new Game(record.setup, record.clock);
  try {
    for (const event of record.events) applyEvent(game, event);
    game.standingAt(record.elapsedMs);
    return game;
  } catch (error) {
    game.free();
    throw error;
  }
}
