// The analyses kept in this browser. docs/program/formats.md describes the format; a new field must be optional.

import { COLOURS } from "orrery-chess/decode";
import type { Colour } from "orrery-chess/types";
import { boolean, integer, is, literal, number, object, optional, picklist, pipe, string } from "valibot";
import type { Unreadable } from "../game/saved-games";
import {
  parseFields,
  readStored,
  removeStored,
  storedKeys,
  whyUnreadable,
  writeStored,
} from "../storage/storage";

const PREFIX = "orrery.analysis.";
const VERSION = 1;
/** How many analyses that were opened but never changed stay in storage. */
const UNCHANGED_KEPT = 10;

export interface SavedAnalysis {
  readonly id: string;
  readonly updated: number;
  /** False if it was only opened or browsed in the explorer, and is kept just so that it survives a reload. */
  readonly changed: boolean;
  readonly pgn: string;
  /** The move shown, counted from 1 in the order of the PGN; 0 for the start. */
  readonly shown: number;
  readonly orientation: Colour;
  /** The checksum of the PGN that it began as, by which that game finds it again. */
  readonly source?: string;
  /** The side that the player had in that game, if only one. */
  readonly player?: Colour;
}

export const isReadable = (entry: SavedAnalysis | Unreadable | null): entry is SavedAnalysis =>
  entry !== null && "pgn" in entry;

const StoredAnalysis = object({
  version: literal(VERSION),
  updated: number(),
  changed: boolean(),
  pgn: string(),
  shown: pipe(number(), integer()),
  orientation: picklist(COLOURS),
  source: optional(string()),
  player: optional(picklist(COLOURS)),
});

export function loadAnalysis(id: string): SavedAnalysis | Unreadable | null {
  const text = readStored(PREFIX + id);
  if (text === null) return null;
  const fields = parseFields(text);
  if (is(StoredAnalysis, fields)) return { ...fields, id };
  return { id, text, problem: whyUnreadable(text, VERSION) };
}

/** The latest first. */
export function loadAnalyses(): (SavedAnalysis | Unreadable)[] {
  const all = storedKeys(PREFIX).flatMap((key) => loadAnalysis(key.slice(PREFIX.length)) ?? []);
  return [
    ...all.filter(isReadable).sort((a, b) => b.updated - a.updated),
    ...all.filter((entry) => !isReadable(entry)),
  ];
}

/** Those that belong with the player's games. */
export const listedAnalyses = (): (SavedAnalysis | Unreadable)[] =>
  loadAnalyses().filter((entry) => !isReadable(entry) || entry.changed);

/** Calls back whenever another tab saves or deletes an analysis, until the signal is aborted. */
export function watchAnalyses(onChange: () => void, signal: AbortSignal): void {
  // There is no key when the whole storage is cleared.
  addEventListener("storage", ({ key }) => (key?.startsWith(PREFIX) ?? true) && onChange(), { signal });
}

export function saveAnalysis({ id, ...fields }: SavedAnalysis): void {
  writeStored(`${PREFIX}${id}`, JSON.stringify({ version: VERSION, ...fields }));
}

export const deleteAnalysis = (id: string): void => removeStored(PREFIX + id);

/** Deletes the oldest of those that were never changed, but not the one named. */
export function makeRoomForUnchanged(kept: string, analyses = loadAnalyses()): void {
  const unchanged = analyses.filter((entry) => isReadable(entry) && !entry.changed && entry.id !== kept);
  for (const { id } of unchanged.slice(UNCHANGED_KEPT - 1)) deleteAnalysis(id);
}
