// The secrets of this browser's seats. docs/play/online.md describes the format.
import type { Colour } from "../../core/types";
import { isColour } from "../game/record";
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
  readonly secret: string;
  /** Null until the server has said that the seat is ours. */
  readonly colour: Colour | null;
  readonly taken: number;
  /** The player has been asked to keep the private link, and has answered. */
  readonly linkKept: boolean;
}

export function loadSeat(game: string): Seat | null {
  const { version, secret, colour, taken, linkKept } = parseFields(readStored(PREFIX + game) ?? "") ?? {};
  if (version !== VERSION || typeof secret !== "string") return null;
  return {
    game,
    secret,
    colour: isColour(colour) ? colour : null,
    taken: Number(taken) || 0,
    linkKept: linkKept === true,
  };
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
});

export const forgetSeat = (game: string): void => removeStored(PREFIX + game, VERSION);

/** The latest first. */
export const loadSeats = (): Seat[] =>
  storedKeys(PREFIX)
    .flatMap((key) => loadSeat(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.taken - a.taken);
