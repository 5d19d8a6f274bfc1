// A list that the browser keeps under one key. Entries are only added or revised, so the lists of two tabs or two
// devices can always be merged. Ratings and streaks are worked out from them, and are never stored.
import { computed, signal } from "@preact/signals";
import {
  array,
  type GenericSchema,
  is,
  literal,
  ltValue,
  minValue,
  number,
  object,
  pipe,
  string,
} from "valibot";
import { t } from "../../core/messages";
import { notifyOnce } from "../notices";
import { askToPersist, parseFields, readStored, versionOf, writeStored } from "./storage";
import type { StoredKey } from "./stored-keys";

const VERSION = 1;

export const StoredTime = pipe(number(), minValue(0), ltValue(8e15));

/** What every entry has. Of two with one id, that with the higher `revision` stands, or else the first. */
export const ENTRY = { id: string(), at: StoredTime, revision: number() };

interface Entry {
  readonly id: string;
  readonly at: number;
  readonly revision: number;
}

const StoredEntries = object({ version: literal(VERSION), entries: array(object(ENTRY)) });

/** With their unknown fields. Null unless the text is such a list. */
function entriesIn(text: string | null): Entry[] | null {
  const fields = parseFields(text ?? "");
  return is(StoredEntries, fields) ? fields.entries : null;
}

function textOf(entries: readonly Entry[]): string {
  const byId = new Map<string, Entry>();
  for (const entry of entries)
    if (entry.revision > (byId.get(entry.id)?.revision ?? Number.NEGATIVE_INFINITY))
      byId.set(entry.id, entry);
  return JSON.stringify({ version: VERSION, entries: [...byId.values()].sort((a, b) => a.at - b.at) });
}

/** Null unless both texts are lists. */
export function mergeLists(ours: string, theirs: string): string | null {
  const [first, second] = [entriesIn(ours), entriesIn(theirs)];
  return first && second && textOf([...first, ...second]);
}

export class StoredList<Item extends Entry> {
  /** The oldest first. One that is not understood is left out, but stays stored. */
  readonly entries = computed((): readonly Item[] =>
    (entriesIn(this.text.value) ?? []).filter((entry): entry is Item => is(this.schema, entry)),
  );

  private readonly text = signal<string | null>(null);

  constructor(
    private readonly key: StoredKey,
    private readonly schema: GenericSchema<Item>,
  ) {
    this.text.value = readStored(key);
    // There is no key when the whole storage is cleared.
    addEventListener("storage", (event) => {
      if ((event.key ?? key) === key) this.text.value = readStored(key);
    });
  }

  find(id: string): Item | undefined {
    return this.entries.value.find((entry) => entry.id === id);
  }

  /** A time that puts a new entry last, even if the clock has been set back. */
  nextTime(): number {
    return Math.max(Date.now(), (this.entries.peek().at(-1)?.at ?? 0) + 1);
  }

  add(...items: Item[]): void {
    const stored = readStored(this.key);
    const known = entriesIn(stored);
    if (versionOf(stored) > VERSION)
      notifyOnce(t("Your progress was saved by a newer Orrery. It is kept, but this page cannot add to it."));
    else if (stored !== null && !known) {
      writeStored(`orrery.damaged.${this.key}`, stored);
      notifyOnce(t("Part of your progress could not be read, so it starts afresh. A backup can restore it."));
    }
    const text = textOf([...(known ?? []), ...items]);
    if (text !== stored) writeStored(this.key, text);
    this.text.value = text;
    askToPersist();
  }
}
