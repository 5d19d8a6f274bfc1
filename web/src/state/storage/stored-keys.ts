// Every key that the page stores. Each has a sample in web/tests/fixtures/, which must open for ever.
export const SETTINGS_KEY = "orrery.settings";

export const SINGLE_KEYS = [
  SETTINGS_KEY,
  "orrery.engine",
  "orrery.editor",
  "orrery.lessons",
  "orrery.puzzles",
  "orrery.puzzles.damaged",
  "orrery.results",
  "orrery.attempts",
  "orrery.runs",
  "orrery.days",
  "orrery.reviews",
  "orrery.endings",
  "orrery.online",
] as const;

/** An id follows each of these. For the editor it is a variant, and for a damaged text the key that it had. */
export const KEY_PREFIXES = [
  "orrery.game.",
  "orrery.analysis.",
  "orrery.editor.",
  "orrery.seat.",
  "orrery.unsent.",
  "orrery.damaged.",
] as const;

export type StoredKey = (typeof SINGLE_KEYS)[number] | `${(typeof KEY_PREFIXES)[number]}${string}`;

export const isStoredKey = (key: string): key is StoredKey =>
  SINGLE_KEYS.some((each) => each === key) || KEY_PREFIXES.some((prefix) => key.startsWith(prefix));
