// A move that the server has not confirmed, kept so that it outlives the page. docs/program/formats.md describes the format.
import { is, literal, number, object, string } from "valibot";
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

const StoredUnsent = object({ version: literal(VERSION), ply: number(), fen: string(), uci: string() });

export function loadUnsent(game: string): Unsent | null {
  const fields = parseFields(readStored(PREFIX + game) ?? "");
  return is(StoredUnsent, fields) ? { ply: fields.ply, fen: fields.fen, uci: fields.uci } : null;
}
