// What the player has solved, their streak, and what they chose to practise.

import { signal } from "@preact/signals";
import type { Variant } from "orrery-chess/types";
import {
  fallback,
  minValue,
  nullable,
  number,
  object,
  parse,
  picklist,
  pipe,
  safeInteger,
  string,
} from "valibot";
import { t } from "../../core/messages";
import { DEFAULT_VARIANT } from "../../variants";
import { notifyOnce } from "../notices";
import { askToPersist, parseFields, readStored, writeStored } from "../storage/storage";
import { TextList } from "../storage/text-list";
import { type Filter, keyOf, type Puzzle } from "./collection";
import { DIFFICULTIES, ownThemes } from "./themes";

const KEY = "orrery.puzzles";
const VERSION = 1;

export interface Progress extends Filter {
  readonly game: Variant;
  readonly streak: number;
  readonly bestStreak: number;
  /** Each as "GAME/ID". */
  readonly solved: readonly string[];
  /** Those that were missed, hinted at, shown or skipped, and not yet solved. The longest ago is first. */
  readonly tried: readonly string[];
}

const Count = fallback(pipe(number(), safeInteger(), minValue(0)), 0);

const Stored = object({
  game: fallback(picklist(ownThemes.variants), DEFAULT_VARIANT),
  theme: fallback(nullable(string()), null),
  difficulty: fallback(nullable(picklist(DIFFICULTIES)), null),
  streak: Count,
  bestStreak: Count,
  solved: TextList,
  tried: TextList,
});

const decode = (text: string | null): Progress => parse(Stored, parseFields(text ?? "") ?? {});

export const progress = signal(decode(null));

/** Catches up with storage, which another tab may have changed. False if that must be left as it is. */
export function loadProgress(): boolean {
  const text = readStored(KEY);
  const version = parseFields(text ?? "")?.version;
  if (Number(version) > VERSION) {
    notifyOnce(
      t("Your puzzle progress was saved by a newer Orrery. It is kept, but this page cannot add to it."),
    );
    return false;
  }
  if (text !== null && version !== VERSION) {
    writeStored(`${KEY}.damaged`, text);
    notifyOnce(t("Your puzzle progress could not be read, so it starts afresh."));
  }
  progress.value = decode(version === VERSION ? text : null);
  return true;
}

function change(changes: (before: Progress) => Partial<Progress>): void {
  const writable = loadProgress();
  progress.value = { ...progress.peek(), ...changes(progress.peek()) };
  if (writable) writeStored(KEY, JSON.stringify({ version: VERSION, ...progress.peek() }));
}

export const choose = (choice: Partial<Filter & { game: Variant }>): void => change(() => choice);

export const isSolved = (puzzle: Puzzle, { solved }: Progress): boolean => solved.includes(keyOf(puzzle));

export const isNew = (puzzle: Puzzle, now: Progress): boolean =>
  !isSolved(puzzle, now) && !now.tried.includes(keyOf(puzzle));

export function unsolved(puzzles: readonly Puzzle[], now: Progress): Puzzle[] {
  const solved = new Set(now.solved);
  return puzzles.filter((puzzle) => !solved.has(keyOf(puzzle)));
}

const without = (keys: readonly string[], puzzle: Puzzle): string[] =>
  keys.filter((key) => key !== keyOf(puzzle));

/** From now on the puzzle cannot add to a streak. */
export function noteTried(puzzle: Puzzle, { endsStreak }: { endsStreak: boolean }): void {
  change((before) =>
    isSolved(puzzle, before)
      ? {}
      : { tried: [...without(before.tried, puzzle), keyOf(puzzle)], streak: endsStreak ? 0 : before.streak },
  );
}

export function noteSolved(puzzle: Puzzle): void {
  askToPersist();
  change((before) => {
    const streak = before.streak + (isNew(puzzle, before) ? 1 : 0);
    return {
      streak,
      bestStreak: Math.max(streak, before.bestStreak),
      solved: [...without(before.solved, puzzle), keyOf(puzzle)],
      tried: without(before.tried, puzzle),
    };
  });
}

/** Withdrawn puzzles and the player's own count too. */
export const solvedCount = (game: Variant): number =>
  progress.value.solved.filter((key) => key.startsWith(`${game}/`)).length;
