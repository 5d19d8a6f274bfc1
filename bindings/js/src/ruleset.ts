// A game's options. The library declares them, and takes them with the game as one text: a ruleset.
import { library, type Pointer } from "./library";
import type { Setup, Variant } from "./types";

declare module "./library" {
  interface Exports {
    options_json(variant: Pointer): Pointer;
  }
}

export interface Option {
  readonly name: string;
  /** Squares are joined by commas, or "-" for none. */
  readonly kind: "squares" | "choice";
  readonly choices: readonly string[];
  readonly default: string;
}

export const optionsOf = (variant: Variant): Option[] =>
  library().json(library().withStrings((lend) => library().c.options_json(lend(variant))));

/** Without its position, and without any field that the game does not declare. */
export function rulesOf(setup: Setup): Setup {
  const given = optionsOf(setup.variant).filter(({ name }) => setup[name] !== undefined);
  return { variant: setup.variant, ...Object.fromEntries(given.map(({ name }) => [name, setup[name]])) };
}

/** "space;stars=c3,d4". `Layout` has the canonical form. */
export function rulesetOf(setup: Setup): string {
  const { variant, ...options } = rulesOf(setup);
  // A list of squares may have semicolons for commas, which here would end the option.
  const settings = Object.entries(options).map(([name, value]) => `${name}=${value?.replaceAll(";", ",")}`);
  return [variant, ...settings].join(";");
}
