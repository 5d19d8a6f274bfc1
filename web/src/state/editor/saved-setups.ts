// What the editor and the referee save in the browser: a set-up for each game, and the last dispute.
// Both are about the player's own table, so they open on the set that the settings have, whichever they were saved with.

import type { Variant } from "orrery-chess/types";
import {
  custom,
  fallback,
  type InferOutput,
  literal,
  nullable,
  object,
  parse,
  safeParse,
  string,
} from "valibot";
import { t } from "../../core/messages";
import { DEFAULT_VARIANT, isVariant } from "../../variants";
import { chosenSetup } from "../game/new-game";
import { StoredSetup } from "../game/record";
import { notifyOnce } from "../notices";
import { parseFields, readStored, writeStored } from "../storage/storage";
import { type Dispute, draftAfter, unpackDispute, withOptions } from "./dispute";
import { type Draft, draftOf } from "./draft";

const VERSION = 1;
const draftKey = (variant: Variant) => `orrery.editor.${variant}` as const;
const LAST_KEY = "orrery.editor";

const LastUsed = object({
  variant: fallback(custom<Variant>(isVariant), DEFAULT_VARIANT),
  dispute: fallback(nullable(string()), null),
});
const StoredDraft = object({ version: literal(VERSION), setup: StoredSetup });

const lastUsed = (): InferOutput<typeof LastUsed> =>
  parse(LastUsed, parseFields(readStored(LAST_KEY) ?? "") ?? {});

export const lastVariant = (): Variant => lastUsed().variant;

/** As it stands in an address. */
export const lastDispute = (): string | null => lastUsed().dispute;

/** Any but the last keeps the options that it was packed with. Throws an error that says what is wrong with the link. */
export function openDispute(packed: string): Dispute {
  const dispute = unpackDispute(packed);
  return packed === lastDispute() ? withOptions(dispute, chosenSetup(dispute.setup.variant)) : dispute;
}

export function saveLastUsed(used: { variant: Variant; dispute?: string }): void {
  writeStored(LAST_KEY, JSON.stringify({ version: VERSION, ...lastUsed(), ...used }));
}

export function saveDraft({ setup }: Draft): void {
  writeStored(draftKey(setup.variant), JSON.stringify({ version: VERSION, setup }));
}

function readDraft(text: string, variant: Variant): Draft | null {
  const { success, output } = safeParse(StoredDraft, parseFields(text));
  if (!success || output.setup.variant !== variant) return null;
  try {
    return draftOf(output.setup);
  } catch {
    return null;
  }
}

/** The starting position, if none is saved. */
export function loadDraft(variant: Variant): Draft {
  const text = readStored(draftKey(variant));
  const draft = text === null ? null : readDraft(text, variant);
  if (text !== null && !draft)
    notifyOnce(
      t("The set-up that was kept is damaged, or from a newer Orrery. This is the starting position."),
    );
  return draft ?? draftOf(chosenSetup(variant));
}

/** Calls back with the saved set-up whenever another tab may have changed it. Returns what stops that. */
export function watchDraft(variant: Variant, onSaved: (draft: Draft) => void): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  const look = (): void => {
    const draft = readDraft(readStored(draftKey(variant)) ?? "", variant);
    if (draft) onSaved(draft);
  };
  addEventListener("storage", ({ key }) => key === draftKey(variant) && look(), { signal });
  // A tab that the browser had frozen is not told what changed meanwhile.
  document.addEventListener("visibilitychange", look, { signal });
  return () => watching.abort();
}

/** Whether the player's work is lost if the dispute's position takes the place of the set-up. */
export function wouldLose({ setup, pieces }: Draft, dispute: Dispute): boolean {
  const recoverable = [
    draftOf({ ...setup, fen: undefined }),
    draftAfter({ ...dispute, moves: [] }),
    draftAfter(dispute),
  ];
  return pieces.length > 0 && !recoverable.some((draft) => draft.setup.fen === setup.fen);
}
