// The player's preferences, and what they chose for their last game.

import { computed, signal } from "@preact/signals";
import { MAX_LEVEL } from "orrery-chess/types";
import {
  array,
  boolean,
  check,
  fallback,
  type InferOutput,
  nullable,
  object,
  parse,
  picklist,
  pipe,
  string,
  transform,
  union,
} from "valibot";
import { timeControl } from "./game/clocks";
import { ODDS } from "./game/odds";
import { type Fields, parseFields, readStored, writeStored } from "./storage/storage";
import { SETTINGS_KEY as KEY } from "./storage/stored-keys";

const VERSION = 1;

export const LEVELS: readonly number[] = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1);

export const THEMES = ["system", "light", "dark"] as const;

export const LONGEST_NAME = 32;

/** For each move of a slow game online. */
export const DAYS = [1, 3, 7, 14] as const;

const Clock = pipe(
  string(),
  check((text) => text === "none" || timeControl(text) !== null),
);

// A value that is not understood takes its default, so no stored text can break the page.
const Common = object({
  theme: fallback(picklist(THEMES), "system"),
  /** A code, such as "de". Null follows the browser. start.ts reads it. */
  language: fallback(nullable(string()), null),
  notation: fallback(picklist(["own", "english", "figurines"]), "own"),
  sound: fallback(boolean(), true),
  follow: fallback(boolean(), true),
  /** Null until the player has used the switch. It then depends on the opponent. */
  danger: fallback(nullable(boolean()), null),
  warn: fallback(boolean(), true),
  confirm: fallback(picklist(["tricky", "always", "never"]), "tricky"),
  /** Which of the globe and the map has more room, when both are shown. */
  larger: fallback(picklist(["neither", "globe", "map"]), "neither"),
  opponent: fallback(picklist(["computer", "online", "friend", "link"]), "computer"),
  level: fallback(picklist(LEVELS), 2),
  colour: fallback(picklist(["white", "black", "random"]), "white"),
  odds: fallback(nullable(picklist(ODDS)), null),
  clock: fallback(Clock, "none"),
  onlineClock: fallback(union([Clock, picklist(DAYS)]), "10+5"),
  listed: fallback(boolean(), false),
  /** These two are for games by invitation. */
  ratedOnline: fallback(boolean(), false),
  publicOnline: fallback(boolean(), false),
  /** What the last request for a game would take. */
  seekGames: fallback(array(string()), []),
  seekClocks: fallback(array(union([Clock, picklist(DAYS)])), ["5+3", "10+5"]),
  showsChat: fallback(boolean(), true),
  /** Null until the player has been asked. */
  alerts: fallback(nullable(boolean()), null),
  /** The player has been told that the browser may clear its storage. */
  backupAdvised: fallback(boolean(), false),
  /** For games online and by link. */
  name: fallback(
    pipe(
      string(),
      transform((name) => name.slice(0, LONGEST_NAME)),
    ),
    "",
  ),
});

export type Settings = Readonly<InferOutput<typeof Common>>;

const storedFields = (): Fields => parseFields(readStored(KEY) ?? "") ?? {};
const stored = signal(storedFields());

export const settings = computed((): Settings => parse(Common, stored.value));

/** A setting that one game names: its view, or one of its options. The caller checks the value. */
export const variantSetting = (name: string): unknown => stored.value[name];

/** Only the changes are written, so settings and values that this page does not know are kept. */
export function changeVariantSettings(changes: Fields): void {
  stored.value = { ...stored.peek(), ...changes };
  writeStored(KEY, JSON.stringify({ ...storedFields(), version: VERSION, ...changes }));
}

export const changeSettings: (changes: Partial<Settings>) => void = changeVariantSettings;

addEventListener("storage", (event) => {
  if (event.key === KEY) stored.value = storedFields();
});
