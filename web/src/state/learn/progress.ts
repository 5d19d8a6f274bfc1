// Which steps of the courses this browser has done.

import { signal } from "@preact/signals";
import type { Variant } from "orrery-chess/types";
import { boolean, fallback, number, object, parse, record, string } from "valibot";
import { parseFields, readStored, writeStored } from "../storage/storage";
import { TextList } from "../storage/text-list";
import { courseOf, courses } from "./courses";
import type { Step } from "./lesson";

const KEY = "orrery.lessons";
const VERSION = 1;

const Stored = object({
  version: fallback(number(), 0),
  done: fallback(record(string(), TextList), {}),
  declined: fallback(boolean(), false),
});

interface Progress {
  /** The steps' ids, by game. Those of steps that this page does not have are kept too. */
  readonly done: Readonly<Record<string, readonly string[]>>;
  /** Whether the first screen's offer was turned down. */
  readonly declined: boolean;
}

function load(): Progress {
  const { version, done, declined } = parse(Stored, parseFields(readStored(KEY) ?? "") ?? {});
  const lists = version === VERSION ? done : {};
  return { done: Object.fromEntries(courses.variants.map((name) => [name, lists[name] ?? []])), declined };
}

export const progress = signal(load());

addEventListener("storage", (event) => {
  if (event.key === KEY) progress.value = load();
});

function change(changes: Partial<Progress>): void {
  progress.value = { ...progress.peek(), ...changes };
  writeStored(KEY, JSON.stringify({ version: VERSION, ...progress.peek() }));
}

const doneIn = (variant: Variant): readonly string[] => progress.value.done[variant] ?? [];

export const hasStarted = (variant: Variant): boolean => doneIn(variant).length > 0;

export const isDone = (variant: Variant, { id }: Step): boolean => doneIn(variant).includes(id);

export const stepsLeft = (variant: Variant): Step[] =>
  courseOf(variant).filter((step) => !isDone(variant, step));

export function markDone(variant: Variant, step: Step): void {
  const { done } = progress.peek();
  if (!isDone(variant, step)) change({ done: { ...done, [variant]: [...doneIn(variant), step.id] } });
}

export const declineLessons = (): void => change({ declined: true });
