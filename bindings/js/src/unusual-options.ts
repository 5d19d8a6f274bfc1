// How a game's options depart from the usual ones.
import { Game, withGame } from "./game";
import { optionsOf, rulesOf } from "./ruleset";
import type { Setup } from "./types";

/** By name, each value in the library's canonical form. */
export type UnusualOptions = Readonly<Partial<Record<string, string>>>;

/** Throws `Refused` if the options are invalid. */
export function unusualOptions(setup: Setup): UnusualOptions {
  // The first screen asks, and should not have to build a board to learn that nothing was changed.
  if (optionsOf(setup.variant).every(({ name, default: usual }) => (setup[name] ?? usual) === usual))
    return {};
  const [, ...options] = withGame(new Game(rulesOf(setup)), (game) => game.layout.ruleset).split(";");
  return Object.fromEntries(options.map((option) => option.split("=")));
}

export const isUnusual = (setup: Setup): boolean => Object.keys(unusualOptions(setup)).length > 0;

/** Of two set-ups of one game, however their options are spelt. */
export const sameOptions = (a: Setup, b: Setup): boolean =>
  JSON.stringify(unusualOptions(a)) === JSON.stringify(unusualOptions(b));
