// One file that holds all that the browser keeps. docs/program/formats.md describes it.

import { fileText } from "orrery-chess/pgn";
import { array, is, literal, object, strictTuple, string } from "valibot";
import { t } from "../../core/messages";
import { checksum } from "../share/link";
import { mergeStored } from "./merge";
import { askToPersist, parseFields, readStored, storedKeys, versionOf, writeAllStored } from "./storage";
import { isStoredKey, type StoredKey } from "./stored-keys";

const FORMAT = "orrery-backup";
/** Of the file, and of every text in it that this page can read. */
const VERSION = 1;
/** Browsers store about 5 MB for a site. */
const MOST_MEGABYTES = 20;

const Backup = object({
  version: literal(VERSION),
  checksum: string(),
  stored: array(strictTuple([string(), string()])),
});

export function backupText(): string {
  const stored = storedKeys("orrery.")
    .sort()
    .map((key) => [key, readStored(key)]);
  const created = new Date().toISOString();
  const sum = checksum(JSON.stringify(stored));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, created, checksum: sum, stored }, null, 1)}\n`;
}

/** The start of a file is enough to tell. */
export const isBackup = (text: string): boolean => new RegExp(`^\\s*\\{[^[]*"${FORMAT}"`).test(text);

/** Throws an error that says what is wrong with the file. */
export function readBackup(text: string): (readonly [StoredKey, string])[] {
  const fields = parseFields(text);
  if (fields ? fields.format !== FORMAT : !isBackup(text))
    throw new Error(t("This is not a backup of Orrery. For a game or a position, use Import."));
  const newer = new Error(t("This backup was made by a newer Orrery. Update this page, and try again."));
  if (Number(fields?.version) > VERSION) throw newer;
  if (!is(Backup, fields) || fields.checksum !== checksum(JSON.stringify(fields.stored)))
    throw new Error(t("This backup is damaged: it has been cut short or changed since it was made."));
  return fields.stored.map(([key, stored]) => {
    if (!isStoredKey(key) || versionOf(stored) > VERSION) throw newer;
    return [key, stored];
  });
}

/** How many things of each kind were new here, or have grown. */
export interface Restored {
  readonly games: number;
  readonly analyses: number;
  readonly others: number;
}

/** Rejects with the reason, and has then changed nothing. */
export async function restoreBackup(file: Blob): Promise<Restored> {
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new Error(t("The page reads files of up to {size} MB.", { size: MOST_MEGABYTES }));
  const changes = new Map<StoredKey, string>();
  const read = (key: string): string | null => changes.get(key as StoredKey) ?? readStored(key);
  for (const [key, text] of readBackup(fileText(new Uint8Array(await file.arrayBuffer())))) {
    if (versionOf(read(key)) > VERSION)
      throw new Error(t("A newer Orrery has saved things in this browser. Update this page, and try again."));
    for (const change of mergeStored(key, text, read)) changes.set(...change);
  }
  if (!writeAllStored(changes))
    throw new Error(t("The browser has no room for this backup. Delete some games, and try again."));
  askToPersist();
  const count = (prefix: string): number =>
    [...changes.keys()].filter((key) => key.startsWith(prefix)).length;
  const [games, analyses] = [count("orrery.game."), count("orrery.analysis.")];
  return { games, analyses, others: changes.size - games - analyses };
}
