// The player's preferences, and what they chose for their last game.

import { signal } from "@preact/signals";
import { MAX_LEVEL } from "../core/types";
import { VARIANTS } from "../variants";
import type { ViewName, ViewSetting } from "../variants/descriptor";
import { type Fields, parseFields, readStored, writeStored } from "./storage/storage";

const KEY = "orrery.settings";
const VERSION = 1;

export const LEVELS: readonly number[] = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1);

export const LONGEST_NAME = 32;

const MINUTES = ["3+2", "5+3", "10+5", "15+10", "30+0"] as const;
const DAYS = [1, 3, 7, 14] as const;

/** Each setting's values, its default first. */
const CHOICES = {
  theme: ["system", "light", "dark"],
  sound: [true, false],
  follow: [true, false],
  /** Null until the player has used the switch. It then depends on the opponent. */
  danger: [null, true, false],
  warn: [true, false],
  confirm: ["tricky", "always", "never"],
  /** Which of the globe and the map has more room, when both are shown. */
  larger: ["neither", "globe", "map"],
  level: [2, ...LEVELS],
  colour: ["white", "black", "random"],
  clock: ["none", ...MINUTES],
  onlineClock: ["10+5", ...MINUTES, ...DAYS, "none"],
  listed: [false, true],
  enPassant: ["arrival", "departure"],
} as const;

export type Settings = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] } & {
  /** Squares joined by commas, or "-"; null for the library's default. */
  readonly stars: string | null;
  readonly kingSquares: string | null;
  /** For online games. */
  readonly name: string;
  readonly [view: ViewSetting]: ViewName;
};

export const CLOCKS = CHOICES.clock;
export const ONLINE_CLOCKS = CHOICES.onlineClock.slice(1);

const squareList = (value: unknown): string | null =>
  typeof value === "string" && /^(-|[a-h][1-8](,[a-h][1-8]){0,63})$/.test(value) ? value : null;

const storedFields = (): Fields => parseFields(readStored(KEY) ?? "") ?? {};

// A value that is not understood takes its default, so no stored text can break the page.
function load(): Settings {
  const stored = storedFields();
  const views = VARIANTS.flatMap(({ viewSetting, views }) =>
    viewSetting ? [[viewSetting, views] as const] : [],
  );
  const chosen = [...Object.entries<readonly unknown[]>(CHOICES), ...views].map(
    ([name, values]: readonly [string, readonly unknown[]]) => [
      name,
      values.includes(stored[name]) ? stored[name] : values[0],
    ],
  );
  return {
    ...Object.fromEntries(chosen),
    name: typeof stored.name === "string" ? stored.name.slice(0, LONGEST_NAME) : "",
    stars: squareList(stored.stars),
    kingSquares: squareList(stored.kingSquares),
  };
}

export const settings = signal(load());

/** Only the changes are written, so settings and values that this page does not know are kept. */
export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.peek(), ...changes } as Settings;
  writeStored(KEY, JSON.stringify({ ...storedFields(), version: VERSION, ...changes }));
}

addEventListener("storage", (event) => {
  if (event.key === KEY) settings.value = load();
});
