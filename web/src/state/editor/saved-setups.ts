// What the editor and the referee keep in the browser: a set-up for each game, and the last dispute.

import type { Setup, Variant } from "../../core/types";
import { DEFAULT_VARIANT } from "../../variants";
import { chosenSetup } from "../game/new-game";
import { notifyOnce } from "../notices";
import { isFields, parseFields, readStored, writeStored } from "../storage/storage";
import { isVariant } from "../text";
import { type Draft, draftOf } from "./draft";

const VERSION = 1;
const draftKey = (variant: Variant) => `orrery.editor.${variant}` as const;
const LAST_KEY = "orrery.editor";

function lastUsed(): { variant: Variant; dispute: string | null } {
  const { variant, dispute } = parseFields(readStored(LAST_KEY) ?? "") ?? {};
  return {
    variant: typeof variant === "string" && isVariant(variant) ? variant : DEFAULT_VARIANT,
    dispute: typeof dispute === "string" ? dispute : null,
  };
}

export const lastVariant = (): Variant => lastUsed().variant;

/** As it stands in an address. */
export const lastDispute = (): string | null => lastUsed().dispute;

export function keepLast(used: { variant: Variant; dispute?: string }): void {
  writeStored(LAST_KEY, JSON.stringify({ version: VERSION, ...lastUsed(), ...used }));
}

export function keepDraft({ setup }: Draft): void {
  writeStored(draftKey(setup.variant), JSON.stringify({ version: VERSION, setup }));
}

function readDraft(text: string, variant: Variant): Draft | null {
  const { version, setup } = parseFields(text) ?? {};
  if (version !== VERSION || !isFields(setup) || setup.variant !== variant) return null;
  if (Object.values(setup).some((value) => typeof value !== "string")) return null;
  try {
    return draftOf({ ...setup, variant } as Setup);
  } catch {
    return null;
  }
}

/** The starting position, if none is kept. */
export function keptDraft(variant: Variant): Draft {
  const text = readStored(draftKey(variant));
  const draft = text === null ? null : readDraft(text, variant);
  if (text !== null && !draft)
    notifyOnce("The set-up that was kept is damaged, or from a newer Orrery. This is the starting position.");
  return draft ?? draftOf(chosenSetup(variant));
}
