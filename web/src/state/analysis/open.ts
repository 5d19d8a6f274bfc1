import { writePgn } from "../../core/pgn";
import type { Study } from "../../core/study";
import type { Colour } from "../../core/types";
import { newId } from "../game/saved-games";
import { goTo } from "../router";
import { deleteAnalysis, isReadable, loadAnalyses, saveAnalysis } from "./saved-analyses";
import { placeOfEnd } from "./tree";

/** How many games that were opened but never changed stay in storage. */
const UNCHANGED_KEPT = 10;

/** Goes to the analysis board, at the end of the study's main line. With `review`, a review begins. */
export function openAnalysis(study: Study, options: { review?: boolean; orientation?: Colour } = {}): void {
  const { review = false, orientation = "white" } = options;
  const unchanged = loadAnalyses().filter((entry) => isReadable(entry) && !entry.changed);
  for (const { id } of unchanged.slice(UNCHANGED_KEPT - 1)) deleteAnalysis(id);
  const id = newId();
  const shown = placeOfEnd(study.root);
  saveAnalysis({ id, updated: Date.now(), changed: false, pgn: writePgn(study), shown, orientation });
  goTo("analysis", id, ...(review ? ["review"] : []));
}
