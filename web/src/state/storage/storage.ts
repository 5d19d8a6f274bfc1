// The browser's storage, which may be blocked or full. What it refuses is kept in the tab until there is room.
import { t } from "../../core/messages";
import { isEmbedded } from "../browser/embedded";
import { notifyOnce, withdraw } from "../notices";
import type { StoredKey } from "./stored-keys";

const BLOCKED = t(
  "This browser blocks storage, so games will be lost when you close the tab. You can still download them.",
);
const FULL = t(
  "The browser's storage is full, so new moves will be lost when you close the tab. Download your games, then delete some.",
);

/** `replaces` is what was stored when the text was refused. */
const unsaved = new Map<string, { readonly text: string; readonly replaces: string | null | undefined }>();

function storage(): Storage | null {
  // A board on someone else's page keeps nothing, and knows nothing of its reader.
  if (isEmbedded) return null;
  try {
    if (localStorage) return localStorage;
  } catch {
    // Merely looking at it throws where it is blocked.
  }
  notifyOnce(BLOCKED, "every-screen");
  return null;
}

export const readStored = (key: string): string | null =>
  unsaved.get(key)?.text ?? storage()?.getItem(key) ?? null;

export const versionOf = (text: string | null | undefined): number =>
  Number(parseFields(text ?? "")?.version);

/** Whether a newer Orrery has written there. It may run in another tab, or in another folder of this host. */
const hasNewerVersion = (key: string, text: string): boolean =>
  versionOf(storage()?.getItem(key)) > versionOf(text);

/** For whenever there is something new to save, or there may be room. */
function saveUnsaved(): void {
  // The latest first, since a shorter text makes room for the others.
  for (const [key, { text, replaces }] of [...unsaved].reverse()) {
    const store = storage();
    if (!store) return;
    const stored = store.getItem(key);
    // What another tab has written since is not overwritten behind the player's back.
    if ((stored !== null && stored !== replaces) || hasNewerVersion(key, text)) continue;
    try {
      store.setItem(key, text);
      unsaved.delete(key);
    } catch {
      notifyOnce(FULL, "every-screen");
    }
  }
  if (!hasUnsaved()) withdraw(FULL);
}

addEventListener("storage", ({ key, newValue }) => {
  // What another tab has deleted must not come back.
  if (key !== null && newValue === null) unsaved.delete(key);
  saveUnsaved();
});
addEventListener("pagehide", saveUnsaved);
document.addEventListener("visibilitychange", saveUnsaved);

/** What has a later `version` than the text is left as it is, and the text then lasts as long as the tab. */
export function writeStored(key: StoredKey, text: string): void {
  unsaved.set(key, { text, replaces: storage()?.getItem(key) });
  saveUnsaved();
}

/** Writes all of the texts, or none if the browser has no room for them. */
export function writeAllStored(texts: ReadonlyMap<StoredKey, string>): boolean {
  const store = storage();
  if (!store) return false;
  const before = [...texts.keys()].map((key) => [key, store.getItem(key)] as const);
  try {
    for (const [key, text] of texts) store.setItem(key, text);
  } catch {
    // Removing comes first, so that there is room for what goes back.
    for (const [key] of before) store.removeItem(key);
    for (const [key, text] of before) if (text !== null) store.setItem(key, text);
    return false;
  }
  for (const key of texts.keys()) unsaved.delete(key);
  // The browser tells only the other tabs.
  for (const [key, newValue] of texts) dispatchEvent(Object.assign(new Event("storage"), { key, newValue }));
  return true;
}

/** Whether the browser has refused something, which a reload would lose. */
export const hasUnsaved = (): boolean => [...unsaved].some(([key, { text }]) => !hasNewerVersion(key, text));

/** With a `version`, what has a later one is left as it is. */
export function removeStored(key: string, version = Number.POSITIVE_INFINITY): void {
  unsaved.delete(key);
  if (!(versionOf(readStored(key)) > version)) storage()?.removeItem(key);
  saveUnsaved();
}

export function storedKeys(prefix: string): string[] {
  const keys = new Set([...Object.keys(storage() ?? {}), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

let asked = false;
let isPersistent: boolean | undefined;

const noteAnswer = (answer: Promise<boolean> | undefined): void =>
  void Promise.resolve(answer)
    .catch(() => false)
    .then((granted = false) => {
      isPersistent = granted;
    });

// The answer to an earlier visit's request. Unlike the request, this never prompts.
noteAnswer(navigator.storage?.persisted?.());

/** Whether the browser is known to feel free to clear the storage. */
export const mayBeCleared = (): boolean => isPersistent === false;

/** Browsers evict the storage of sites that have not asked. Over plain HTTP there is nobody to ask. */
export function askToPersist(): void {
  if (asked || isEmbedded) return;
  asked = true;
  noteAnswer(navigator.storage?.persist?.());
}

export type Fields = Readonly<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;

/** Null unless the text is a JSON object. */
export function parseFields(text: string): Fields | null {
  try {
    const value: unknown = JSON.parse(text);
    return isFields(value) ? value : null;
  } catch {
    return null;
  }
}

/** Why a text that should have had this version could not be read. */
export const whyUnreadable = (text: string, version: number): string =>
  versionOf(text) > version ? t("It was saved by a newer Orrery.") : t("Its saved copy is damaged.");
