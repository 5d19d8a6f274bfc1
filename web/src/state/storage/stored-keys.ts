// Every key that the page stores. Each has a sample in web/tests/fixtures/, which must open for ever.
export const SINGLE_KEYS = [
  "orrery.settings",
  "orrery.engine",
  "orrery.editor",
  "orrery.lessons",
  "orrery.puzzles",
  "orrery.puzzles.damaged",
] as const;

/** An id follows each of these, or for the editor a variant. */
export const KEY_PREFIXES = [
  "orrery.game.",
  "orrery.analysis.",
  "orrery.editor.",
  "orrery.seat.",
  "orrery.unsent.",
] as const;

export type StoredKey = (typeof SINGLE_KEYS)[number] | `${(typeof KEY_PREFIXES)[number]}${string}`;
