// A move that the server has not confirmed, kept so that it outlives the page. docs/play/online.md describes the format.
import { parseFields, readStored, removeStored, writeStored } from "../storage/storage";
import type { GameState } from "./protocol";

const PREFIX = "orrery.unsent.";
const VERSION = 1;

export interface Unsent {
  readonly ply: number;
  /** The position in which it was made. After a take-back, the same ply can have another. */
  readonly fen: string;
  readonly uci: string;
}

export const stillFits = (move: Unsent, { status, ply, fen }: GameState): boolean =>
  status === "playing" && move.ply === ply && move.fen === fen;

export const saveUnsent = (game: string, move: Unsent): void =>
  writeStored(`${PREFIX}${game}`, JSON.stringify({ version: VERSION, ...move }));

export const forgetUnsent = (game: string): void => removeStored(PREFIX + game, VERSION);

export function loadUnsent(game: string): Unsent | null {
  const { version, ply, fen, uci } = parseFields(readStored(PREFIX + game) ?? "") ?? {};
  return version === VERSION && typeof ply === "number" && typeof fen === "string" && typeof uci === "string"
    ? { ply, fen, uci }
    : null;
}
