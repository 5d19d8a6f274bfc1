// Whatever is pasted, chosen or dropped: a link, a FEN, or a file of games.

import { signal } from "@preact/signals";
import { type FailedGame, fileText, guessVariant, type ReadGame, readGames } from "orrery-chess/pgn";
import type { Variant } from "orrery-chess/types";
import { t } from "../../core/messages";
import { chosenSetup } from "../game/new-game";
import { messageOf } from "../notices";
import { goTo } from "../router";
import { isBackup } from "../storage/backup";
import { likelyLetters } from "./import-letters";
import { LONGEST_LINK } from "./link";
import { addressIn } from "./pasted-link";

const MOST_MEGABYTES = 20;
const MOST_GAMES = 20_000;
/** Bytes. A text box is too slow with more. */
const MOST_MENDABLE = 500_000;
/** Room for the longest link, even in UTF-16. */
const SAMPLE_BYTES = 2 * LONGEST_LINK + 1000;
const LETTERS_SAMPLE_BYTES = 30_000;
/** The page is held up for no longer than this at a time. */
const SLICE_MS = 30;

export interface Source {
  readonly bytes: Uint8Array;
  /** The game that it is taken for. Null if it names its own. */
  readonly variant: Variant | null;
  /** The language whose piece letters it is read in, if not English. */
  readonly letters?: string;
  /** Those that are worth offering. */
  readonly likelyLetters?: readonly string[];
}

export interface Imported {
  readonly games: readonly (ReadGame | FailedGame)[];
  readonly done: boolean;
}

/** These outlast the import screen, so that Back returns to the list. */
export const source = signal<Source | null>(null);
export const imported = signal<Imported | null>(null);
export const typed = signal("");
export const problem = signal("");

const FEN = /^(?:[\w|]+\/){7,}[\w|]+(?:[- \t;][^\n]*)?$/;

/** Enough of a file to tell what it is. Decoding all of a large one at once would hold the page up. */
function sampleOf(bytes: Uint8Array): string {
  const text = fileText(bytes.subarray(0, SAMPLE_BYTES));
  // A game whose tags were cut short would seem not to name its variant.
  const end = bytes.length > SAMPLE_BYTES ? text.lastIndexOf("\n\n") : -1;
  return (end > 0 ? text.slice(0, end) : text).trim();
}

export const isMendable = ({ bytes }: Source): boolean => bytes.length <= MOST_MENDABLE;

/** Puts what was read in the text box, and returns where one of its lines starts and ends there. */
export function offerToMend({ bytes }: Source, line: number): [number, number] {
  const lines = fileText(bytes).split("\n");
  typed.value = lines.join("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  return [start, start + (lines[line - 1]?.length ?? 0)];
}

export async function readSource(given: Source): Promise<void> {
  const fallback = given.variant === null ? null : chosenSetup(given.variant);
  const next = {
    ...given,
    likelyLetters: likelyLetters(given.bytes.subarray(0, LETTERS_SAMPLE_BYTES), fallback),
  };
  source.value = next;
  problem.value = "";
  const games: (ReadGame | FailedGame)[] = [];
  imported.value = { games: [], done: false };
  let sliceEnd = performance.now() + SLICE_MS;
  for (const game of readGames(next.bytes, fallback, next.letters)) {
    if (games.length === MOST_GAMES) {
      problem.value = t("Only the first {count} games are listed. Split the file to see the rest.", {
        count: MOST_GAMES,
      });
      break;
    }
    games.push(game);
    if (performance.now() < sliceEnd) continue;
    imported.value = { games: [...games], done: false };
    await new Promise((resolve) => setTimeout(resolve));
    if (source.peek() !== next) return;
    sliceEnd = performance.now() + SLICE_MS;
  }
  if (games.length === 0) problem.value = t("No game or position was found in it.");
  imported.value = { games, done: true };
}

function refuse(sentence: string): void {
  source.value = null;
  imported.value = null;
  problem.value = sentence;
}

/** Takes pasted text as a file, too. Resolves to the game if there is just one, with nothing to say of it. */
export async function importFile(file: Blob): Promise<ReadGame | null> {
  try {
    if (file.size > MOST_MEGABYTES * 1e6)
      throw new Error(t("The page reads files of up to {size} MB.", { size: MOST_MEGABYTES }));
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = sampleOf(bytes);
    if (isBackup(text)) throw new Error(t("This file is a backup. To restore it, go to More, then Backup."));
    // An installed app has no address bar, so this is also how an invitation reaches it.
    const address = addressIn(text);
    if (address) {
      goTo(address);
      return null;
    }
    const variant = guessVariant(text);
    await readSource({
      bytes: FEN.test(text)
        ? new TextEncoder().encode(`[FEN "${text.replace(/["\\]/g, "\\$&")}"]\n[SetUp "1"]\n\n*`)
        : bytes,
      variant,
    });
    const [only, other] = imported.peek()?.games ?? [];
    const isInDoubt = variant || source.peek()?.likelyLetters?.length;
    return only && !other && !isInDoubt && "repairs" in only && only.repairs.length === 0 ? only : null;
  } catch (error) {
    refuse(messageOf(error));
    return null;
  }
}
