// The referee's answers in words.

import { cellName, levelName, levelOf, opponentOf, squareName } from "../../core/cells";
import { layoutOf } from "../../core/game";
import type { Decision, Escape, Judgement } from "../../core/referee";
import type { Move, Position, Variant } from "../../core/types";
import { distinct } from "../board/scene";
import { capitalised, checkWords, moveWords } from "../text";
import { wordsOf } from "./notes";

interface Words {
  readonly title: string;
  readonly detail: string;
}

function routeWords({ routes, rook, piece }: Move): string {
  const [first] = routes;
  if (rook || !first || piece.role === "knight" || piece.role === "pawn") return "";
  const passed = first.cells.slice(1, -1).map(squareName).join(", ");
  if (routes.length > 1)
    return ` It has ${routes.length} open routes${passed && `, the shortest by ${passed}`}.`;
  return passed && ` It passes ${passed}.`;
}

export function decisionWords({ move, refusal }: Decision, variant: Variant): Words {
  if (move) {
    const stays =
      layoutOf(variant).levels > 1 && move.to === move.landing
        ? `, staying on level ${levelName(levelOf(move.to))}`
        : "";
    const detail = `${capitalised(move.piece.colour)}'s ${moveWords(move, variant)}${stays}.${routeWords(move)}`;
    return { title: `Legal: ${move.san}`, detail };
  }
  const { kind, candidates } = refusal;
  if (kind !== "ambiguous")
    return { title: kind === "illegal" ? "Not legal" : "Not understood", detail: wordsOf([refusal]) };
  const levels = distinct(candidates.map(({ to }) => levelName(levelOf(to)))).sort();
  if (distinct(candidates.map(({ from }) => from)).length > 1)
    return { title: "Which piece?", detail: "More than one can legally make that move." };
  return levels.length > 1
    ? { title: "Which level?", detail: `The move is legal if it ends on ${levels.join(" or ")}.` }
    : { title: "Promote to what?", detail: "The move is legal, and the pawn must promote." };
}

export function standingWords(position: Position, { ending }: Judgement, variant: Variant): Words {
  const mover = capitalised(position.turn);
  const check = checkWords(position, variant);
  const turn = `${mover} to move, ${check ? "in check, but not mate" : "not in check"}`;
  const words: Record<Judgement["ending"], readonly [string, string]> = {
    ongoing: [turn, ""],
    checkmate: [`Checkmate: ${capitalised(opponentOf(position.turn))} wins`, ""],
    stalemate: ["Stalemate: a draw", `${mover} is not in check, and has no legal move.`],
    dead: ["Dead position: a draw", "Neither side has the pieces to mate."],
    fivefold: ["A draw by repetition", "This position has stood five times."],
    "seventy-five": ["A draw by the seventy-five-move rule", ""],
    threefold: [turn, "This position has stood three times, so a draw may be claimed."],
    fifty: [turn, "After fifty moves without a capture or a pawn's move, a draw may be claimed."],
  };
  const [title, detail] = words[ending];
  return { title, detail: `${check} ${detail}`.trim() };
}

/** "Rook Bb8 to b1, then to level C" */
export function escapeWords({ route, kind }: Escape, { pieces }: Position, variant: Variant): string {
  const [from = 0] = route.cells;
  const square = squareName(route.cells.at(-1) ?? from);
  const role = pieces.get(from)?.role ?? "";
  const piece = role === "king" ? "King" : `${capitalised(role)} ${cellName(from, variant)}`;
  const transfer = route.transfer === null ? "" : `, then to level ${levelName(levelOf(route.transfer))}`;
  return `${piece}${kind === "castling" ? " castles" : ""} to ${square}${route.way && ` ${route.way}`}${transfer}`;
}
