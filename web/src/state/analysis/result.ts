// A study's Result tag describes the end of its main line, so it must follow that line when it changes.
import { type Fork, mainLine, type Step, type Study } from "orrery-chess/study";

// Verbatim: PGN's tags, and a command of its comments.
const TAGS = { result: "Result", termination: "Termination", plies: "PlyCount" } as const;
const KEPT = /\[%result (1-0|0-1|1\/2-1\/2)(?:,([^[\]]*))?\]/;

function resultOnBoard(end: Fork | Step): string {
  if (!("move" in end && end.move.san.endsWith("#"))) return "*";
  return end.move.piece.colour === "white" ? "1-0" : "0-1";
}

/** A resignation or a loss on time cannot be told from the moves, so it stays with the last of them. */
function keepResult({ tags }: Study, end: Fork): void {
  const result = tags.get(TAGS.result) ?? "*";
  if (result === "*" || result === resultOnBoard(end)) return;
  const termination = tags.get(TAGS.termination)?.replace(/[[\]]/g, "");
  // Verbatim: a command.
  end.comments = [...end.comments, `[%result ${[result, termination].filter(Boolean).join(",")}]`];
}

function takeResult({ tags }: Study, end: Fork): void {
  const [kept, result = resultOnBoard(end), termination] = KEPT.exec(end.comments.join(" ")) ?? [];
  if (kept) end.comments = end.comments.map((comment) => comment.replace(kept, "").trim()).filter(Boolean);
  tags.set(TAGS.result, result);
  if (termination) tags.set(TAGS.termination, termination);
  else tags.delete(TAGS.termination);
}

export const endOf = ({ root }: Study): Fork => mainLine(root).at(-1) ?? root;

/** `earlierEnd` is where the main line ended when the tags were last right. */
export function followMainLine(study: Study, earlierEnd: Fork): void {
  const end = endOf(study);
  if (end === earlierEnd) return;
  keepResult(study, earlierEnd);
  takeResult(study, end);
  if (study.tags.has(TAGS.plies)) study.tags.set(TAGS.plies, String(mainLine(study.root).length));
}
