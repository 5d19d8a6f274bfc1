// The browser's storage, which may be blocked or full. What it refuses is kept for as long as the tab lives.
import { notifyOnce } from "./notices";

const BLOCKED =
  "This browser blocks storage, so games will be lost when you close the tab. You can still download them.";
const FULL =
  "The browser's storage is full, so new moves will be lost when you close the tab. " +
  "Download your games, then delete some.";

const unsaved = new Map<string, string>();

function storage(): Storage | null {
  try {
    if (localStorage) return localStorage;
  } catch {
    // Merely looking at it throws where it is blocked.
  }
  notifyOnce(BLOCKED);
  return null;
}

export const readStored = (key: string): string | null => unsaved.get(key) ?? storage()?.getItem(key) ?? null;

export function writeStored(key: string, text: string): void {
  unsaved.set(key, text);
  const store = storage();
  try {
    store?.setItem(key, text);
    if (store) unsaved.delete(key);
  } catch {
    notifyOnce(FULL);
  }
}

/** Whether a reload would lose something. */
export const hasUnsaved = (): boolean => unsaved.size > 0;

export function removeStored(key: string): void {
  unsaved.delete(key);
  storage()?.removeItem(key);
}

export function storedKeys(prefix: string): string[] {
  const keys = new Set([...Object.keys(storage() ?? {}), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

let asked = false;

/** Browsers evict the storage of sites that have not asked. Over plain HTTP there is nobody to ask. */
export function askToPersist(): void {
  if (asked) return;
  asked = true;
  navigator.storage?.persist?.().catch(() => false);
}

export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;

/** Null unless the text is a JSON object. */
export function parseFields(text: string): Fields | null {
  try {
    const value: unknown = JSON.parse(text);
    return isFields(value) ? value : null;
  } catch {
    return null;
  }
}
