// A game as the browser keeps it. docs/play/page.md describes the format; a change to it needs a new version.

import { opponentOf } from "../../core/cells";
import { Game, type TimeControl } from "../../core/game";
import { type Action, type Colour, MAX_LEVEL, type Setup } from "../../core/types";
import { isVariant } from "../../variants";
import { type Fields, isFields } from "../storage/storage";

export const RECORD_VERSION = 1;

/** `at` is the game's own time in milliseconds, which stands still while the game is closed. */
export type GameEvent = { readonly at: number } & (
  | { readonly move: string }
  | { readonly undo: number }
  | { readonly action: Action; readonly by: Colour }
);

export interface GameRecord {
  readonly version: typeof RECORD_VERSION;
  readonly id: string;
  readonly created: number;
  readonly updated: number;
  readonly setup: Setup;
  /** Null between two people. */
  readonly computer: { readonly colour: Colour; readonly level: number; readonly seed: number } | null;
  /** Only in a game played by link. Both friends' copies have the same key. `sent` counts events. */
  readonly post?: { readonly key: string; readonly colour: Colour; readonly sent: number };
  readonly clock: TimeControl | null;
  /** Only ever added to, so that one tab can tell whether it has seen all of another's. */
  readonly events: readonly GameEvent[];
  readonly elapsedMs: number;
}

/** The side that is played on this device, or null if both are. */
export const ownColour = ({ computer, post }: GameRecord): Colour | null =>
  computer ? opponentOf(computer.colour) : (post?.colour ?? null);

const isTime = (value: unknown): value is number => typeof value === "number" && value >= 0 && value < 8e15;
export const isColour = (value: unknown): value is Colour => value === "white" || value === "black";
const isCount = (value: unknown, most: number): boolean =>
  Number.isInteger(value) && Number(value) >= 1 && Number(value) <= most;

const isEvent = (event: unknown): boolean =>
  isFields(event) &&
  isTime(event.at) &&
  ("move" in event
    ? typeof event.move === "string"
    : "undo" in event
      ? isCount(event.undo, 2)
      : typeof event.action === "string" && isColour(event.by));

export const isSetup = (setup: unknown): setup is Setup =>
  isFields(setup) &&
  isVariant(setup.variant) &&
  Object.values(setup).every((value) => typeof value === "string");

/** Checks the shape. Whether the moves are legal is for `replay` to find. */
export function isRecord(value: Fields): value is Fields & GameRecord {
  const { computer, post, clock, events } = value;
  return (
    value.version === RECORD_VERSION &&
    typeof value.id === "string" &&
    [value.created, value.updated, value.elapsedMs].every(isTime) &&
    isSetup(value.setup) &&
    (computer === null ||
      (isFields(computer) &&
        isColour(computer.colour) &&
        isCount(computer.level, MAX_LEVEL) &&
        isTime(computer.seed))) &&
    (post === undefined ||
      (isFields(post) && typeof post.key === "string" && isColour(post.colour) && isTime(post.sent))) &&
    (clock === null || (isFields(clock) && isTime(clock.initialMs) && isTime(clock.incrementMs))) &&
    Array.isArray(events) &&
    events.every(isEvent)
  );
}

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

/** Whether `later` has every event of `earlier`. */
export const continues = (later: GameRecord, earlier: GameRecord): boolean =>
  JSON.stringify(later.events.slice(0, earlier.events.length)) === JSON.stringify(earlier.events);
