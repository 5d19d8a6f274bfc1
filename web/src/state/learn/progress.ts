// Which steps of the courses this browser has done.
import { signal } from "@preact/signals";
import { isFields, parseFields, readStored, writeStored } from "../storage/storage";
import { COURSES, type Taught } from "./courses";
import type { Step } from "./lesson";

const KEY = "orrery.lessons";
const VERSION = 1;

interface Progress {
  /** The steps' ids. Those of steps that this page does not have are kept too. */
  readonly done: Readonly<Record<Taught, readonly string[]>>;
  /** Whether the first screen's offer was turned down. */
  readonly declined: boolean;
}

const idsIn = (list: unknown): string[] =>
  Array.isArray(list) ? list.filter((id) => typeof id === "string") : [];

function load(): Progress {
  const { version, done, declined } = parseFields(readStored(KEY) ?? "") ?? {};
  const lists = version === VERSION && isFields(done) ? done : {};
  return {
    done: { spherical: idsIn(lists.spherical), space: idsIn(lists.space) },
    declined: declined === true,
  };
}

export const progress = signal(load());

addEventListener("storage", (event) => {
  if (event.key === KEY) progress.value = load();
});

function change(changes: Partial<Progress>): void {
  progress.value = { ...progress.peek(), ...changes };
  writeStored(KEY, JSON.stringify({ version: VERSION, ...progress.peek() }));
}

export const isDone = (variant: Taught, { id }: Step): boolean => progress.value.done[variant].includes(id);

export const stepsLeft = (variant: Taught): Step[] =>
  COURSES[variant].filter((step) => !isDone(variant, step));

export function markDone(variant: Taught, step: Step): void {
  const { done } = progress.peek();
  if (!isDone(variant, step)) change({ done: { ...done, [variant]: [...done[variant], step.id] } });
}

export const declineLessons = (): void => change({ declined: true });
