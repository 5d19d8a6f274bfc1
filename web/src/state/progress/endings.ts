// The endings in which the player has mated unaided.

import type { Variant } from "orrery-chess/types";
import { object } from "valibot";
import type { Ending } from "../learn/endings";
import { ENTRY, StoredList } from "../storage/stored-list";

const mastered = new StoredList("orrery.endings", object(ENTRY));

export const isMastered = (variant: Variant, { id }: Ending): boolean =>
  mastered.find(`${variant}/${id}`) !== undefined;

export const noteMastered = (variant: Variant, { id }: Ending): void =>
  mastered.add({ id: `${variant}/${id}`, at: Date.now(), revision: 0 });
