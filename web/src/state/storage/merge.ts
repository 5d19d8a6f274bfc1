// Joining what another device stored to what this one has. Nothing that is here is lost.
import { array, is, number, object, record, string } from "valibot";
import { isRecord } from "../game/record";
import { checksum } from "../share/link";
import { type Fields, parseFields } from "./storage";
import type { StoredKey } from "./stored-keys";
import { mergeLists } from "./stored-list";

/** Both versions have work in them, so theirs is kept beside ours, in this form. */
interface Copy {
  readonly copy: Fields;
}

/** What to store in place of ours. Null if either is not of its key's shape. */
type Merge = (ours: Fields, theirs: Fields) => { readonly merged: Fields } | Copy | null;

const union = (...lists: (readonly string[])[]): string[] => [...new Set(lists.flat())];

const startsWith = (whole: readonly unknown[], start: readonly unknown[]): boolean =>
  JSON.stringify(whole.slice(0, start.length)) === JSON.stringify(start);

const mergeGames: Merge = (ours, theirs) => {
  if (!isRecord(ours) || !isRecord(theirs)) return null;
  if (startsWith(ours.events, theirs.events)) return { merged: ours };
  if (startsWith(theirs.events, ours.events)) return { merged: theirs };
  return { copy: { ...theirs, copyOf: theirs.copyOf ?? theirs.id } };
};

const mergeAnalyses: Merge = (ours, theirs) => {
  if (ours.pgn === theirs.pgn) return { merged: { ...ours, changed: ours.changed || theirs.changed } };
  if (!theirs.changed) return { merged: ours };
  return ours.changed ? { copy: theirs } : { merged: theirs };
};

const Lessons = object({ done: record(string(), array(string())) });

const mergeLessons: Merge = (ours, theirs) => {
  if (!is(Lessons, ours) || !is(Lessons, theirs)) return null;
  const games = union(Object.keys(ours.done), Object.keys(theirs.done));
  const done = games.map((game) => [game, union(ours.done[game] ?? [], theirs.done[game] ?? [])]);
  return { merged: { ...ours, done: Object.fromEntries(done) } };
};

const Puzzles = object({ bestStreak: number(), solved: array(string()), tried: array(string()) });

const mergePuzzles: Merge = (ours, theirs) => {
  if (!is(Puzzles, ours) || !is(Puzzles, theirs)) return null;
  const solved = new Set([...ours.solved, ...theirs.solved]);
  const tried = union(ours.tried, theirs.tried).filter((puzzle) => !solved.has(puzzle));
  const bestStreak = Math.max(ours.bestStreak, theirs.bestStreak);
  return { merged: { ...ours, bestStreak, solved: [...solved], tried } };
};

/** A choice that was made on this device stands. */
const fillGaps: Merge = (ours, theirs) => ({ merged: { ...theirs, ...ours } });

const keepOurs: Merge = (ours) => ({ merged: ours });

const mergeEntries: Merge = (ours, theirs) => {
  const merged = parseFields(mergeLists(JSON.stringify(ours), JSON.stringify(theirs)) ?? "");
  return merged && { merged };
};

function mergeFor(key: StoredKey, ours: Fields): Merge {
  if (key.startsWith("orrery.game.")) return mergeGames;
  if (key.startsWith("orrery.analysis.")) return mergeAnalyses;
  if (key === "orrery.lessons") return mergeLessons;
  if (key === "orrery.puzzles") return mergePuzzles;
  if (key === "orrery.settings") return fillGaps;
  return "entries" in ours ? mergeEntries : keepOurs;
}

/** The texts to write, so that this device has `text` too. `read` gives what it has now. */
export function mergeStored(
  key: StoredKey,
  text: string,
  read: (key: string) => string | null,
): [StoredKey, string][] {
  const ourText = read(key);
  if (ourText === null) return [[key, text]];
  const [ours, theirs] = [parseFields(ourText), parseFields(text)];
  if (ourText === text || !theirs || key.includes(".damaged")) return [];
  const outcome = ours && mergeFor(key, ours)(ours, theirs);
  if (!outcome) {
    // One of the two is damaged, and a sound one merges with itself. The other is set aside.
    const isOursSound = ours && mergeFor(key, ours)(ours, ours);
    const aside = mergeStored(`orrery.damaged.${key}`, isOursSound ? text : ourText, read);
    return isOursSound ? aside : [...aside, [key, text]];
  }
  // The copy's key depends only on its text, so restoring twice makes one copy.
  if ("copy" in outcome)
    return mergeStored(`${key}-${checksum(text)}` as StoredKey, JSON.stringify(outcome.copy), read);
  const fieldsOf = (fields: Fields): string => JSON.stringify(Object.entries(fields).sort());
  return fieldsOf(outcome.merged) === fieldsOf(ours) ? [] : [[key, JSON.stringify(outcome.merged)]];
}
