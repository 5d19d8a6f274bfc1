// What the puzzle screen says.
import { cellName, levelName, levelOf } from "../../core/cells";
import type { Colour, Move, Variant } from "../../core/types";
import { capitalised, checkWords, moveWords, playedWords } from "../text";
import type { Attempt, Verdict } from "./attempt";
import type { Puzzle } from "./collection";

export const taskWords = ({ mates, plies }: Puzzle, solver: Colour): string =>
  `${capitalised(solver)} to play and ${mates ? `mate in ${plies.length / 2}` : "win material"}`;

/** What kind of move it is, without saying which. */
function ideaWords(move: Move): string {
  const checks = /[+#]$/.test(move.san);
  const plain = move.promotion ? "a promotion" : move.captured ? "a capture" : "";
  const kind = checks ? (plain ? `${plain} with check` : "a check") : plain || "a quiet move";
  if (move.to !== move.landing) return `${kind} that ends on level ${levelName(levelOf(move.to))}`;
  return `${kind} ${move.routes[0]?.way ?? ""}`.trim();
}

function hintWords(move: Move, hints: number, variant: Variant): string {
  if (hints === 1) return `Look for ${ideaWords(move)}.`;
  if (hints === 2) return `Move the ${move.piece.role} on ${cellName(move.from, variant)}.`;
  return `${capitalised(moveWords(move, variant))}.`;
}

const MISSES: Readonly<Record<Exclude<Verdict, "right">, string>> = {
  wrong: "That is not the move.",
  "near level": "The right square, but the wrong level.",
  "near piece": "The right square, but the wrong promotion.",
};

export function promptWords(attempt: Attempt): string {
  const { variant } = attempt.layout;
  const [stage, verdict, last] = [attempt.stage.value, attempt.verdict.value, attempt.lastShown.value];
  const played = playedWords(last, variant);
  const check = checkWords(attempt.shown.value, variant);
  const ending = attempt.shown.value.mated ? check : played;
  if (!attempt.isLive.value) return `Looking back. ${played || "Before the mistake."}`;
  if (stage === "solved") return `Solved! ${ending}`;
  if (stage === "shown") return `That was the solution. ${ending}`;
  if (stage === "showing") return played;
  if (stage === "waiting") return last ? "That is the move!" : "Watch your opponent's move.";
  const wanted = attempt.wanted.value;
  const hints = attempt.hints.value;
  if (stage === "solving" && wanted && hints > 0) return `Hint: ${hintWords(wanted, hints, variant)}`;
  if (verdict && verdict !== "right") return `${MISSES[verdict]} Try again.`;
  return `${check || played} ${verdict ? "Keep going." : "Your move."}`;
}
