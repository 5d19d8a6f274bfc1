// The list of games.
import type { Setup, Variant } from "orrery-chess/types";
import { unusualOptions } from "orrery-chess/unusual-options";
import { CHESS } from "./chess";
import type { Descriptor } from "./descriptor";
import { SPACE } from "./space";
import { SPHERICAL } from "./spherical";

/** In the order in which they are offered. */
export const VARIANTS: readonly Descriptor[] = [SPHERICAL, SPACE, CHESS];

/** For an address that names no game. */
export const DEFAULT_VARIANT: Variant = SPHERICAL.name;

export const isVariant = (name: unknown): name is Variant => VARIANTS.some((each) => each.name === name);

export function descriptorOf(variant: Variant): Descriptor {
  const descriptor = VARIANTS.find(({ name }) => name === variant);
  if (!descriptor) throw new RangeError(`No descriptor for ${variant}`);
  return descriptor;
}

export const titleOf = (variant: Variant): string => descriptorOf(variant).title;

/** How the set-up's rules depart from the usual ones, in sentences. Empty if they do not. */
export const optionWords = (setup: Setup): string =>
  descriptorOf(setup.variant).describeOptions?.(unusualOptions(setup)).join(" ") ?? "";
