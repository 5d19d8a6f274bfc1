// A move that the server has not confirmed, kept so that it outlives the page. docs/program/formats.md describes the format.
import { boolean, is, literal, number, object, optional, string } from "valibot";
import { parseFields, readStored, removeStored, writeStored } from "../storage/storage";
import type { GameState } from "./protocol";

const PREFIX = "orrery.unsent.";
const VERSION = 1;

export interface Unsent {
  readonly ply: number;
  /** The position in which it was made. After a take-back, the same ply can have another. */
  readonly fen: string;
  readonly uci: string;
  /** It claims the draw that it brings about. */
  readonly claim?: boolean;
}

export const stillFits = (move: Unsent, { status, ply, fen }: GameState): boolean =>
  status === "playing" && move.ply === ply && move.fen === fen;

export const saveUnsent = (game: string, move: Unsent): void =>
  writeStored(`${PREFIX}${game}`, JSON.stringify({ version: VERSION, ...move }));

export const forgetUnsent = (game: string): void => removeStored(PREFIX + game, VERSION);

const StoredUnsent = object({
  version: literal(VERSION),
  ply: number(),
  fen: string(),
  uci: string(),
  claim: optional(boolean()),
});

export function loadUnsent(game: string): Unsent | null {
  const fields = parseFields(readStored(PREFIX + game) ?? "");
  if (!is(StoredUnsent, fields)) return null;
  const { ply, fen, uci, claim } = fields;
  return claim ? { ply, fen, uci, claim } : { ply, fen, uci };
}
