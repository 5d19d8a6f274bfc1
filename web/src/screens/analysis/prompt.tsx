import type { JSX } from "preact";
import type { Colour } from "../../core/types";
import type { Ending } from "../../core/walker";
import type { Analysis } from "../../state/analysis/analysis";
import { verdictOf, withArticle } from "../../state/analysis/notes";
import { isStep } from "../../state/analysis/tree";
import { capitalised, checkWords, moveWords } from "../../state/text";
import { MovePrompt } from "../board/move-prompt";
import { PenPrompt } from "./pen-prompt";

const ENDINGS: Readonly<Record<Ending, string>> = {
  checkmate: "Checkmate.",
  stalemate: "A draw by stalemate.",
  dead: "A draw: neither side can mate.",
  fivefold: "A draw: the position has stood five times.",
  "seventy-five": "A draw by the seventy-five-move rule.",
};

const PATTERNS: Readonly<Record<Colour, string>> = {
  white: "White attacks the dotted squares.",
  black: "Black attacks the striped squares.",
};

export const attackWords = (sides: readonly Colour[]): string =>
  sides.map((side) => PATTERNS[side]).join(" ");

function positionWords({ treeCursor, attackers, engineLines }: Analysis): string {
  const { variant } = treeCursor.layout;
  const fork = treeCursor.watched;
  const position = treeCursor.shown.value;
  const check = checkWords(position, variant);
  const turn = `${capitalised(position.turn)} to move.`;
  if (attackers.value.length > 0) return attackWords(attackers.value);
  if (treeCursor.ending.value) return `${ENDINGS[treeCursor.ending.value]} ${check}`;
  if (!isStep(fork)) return `${check} ${turn} You move for both sides.`;
  const fault = verdictOf(fork);
  // The better move is not named, since the button beside these words asks for it.
  const reply = engineLines.on.value ? " Blue shows the best reply." : "";
  if (fault)
    return `${fork.move.san} was ${withArticle(fault.verdict)}${fault.flaw ? `: it ${fault.flaw}` : ""}.${reply}`;
  return `${check || `${capitalised(moveWords(fork.move, variant))}.`} ${turn}`;
}

export function Prompt({ analysis }: { analysis: Analysis }): JSX.Element {
  const { treeCursor, moveInput, review, retry, drawing } = analysis;
  const attempt = retry.attempt.value;
  if (attempt) return <MovePrompt moveInput={moveInput} words={attempt.words} />;
  if (drawing.pen.value && !moveInput.question.value) return <PenPrompt drawing={drawing} />;
  const fault = review.findings.value?.faults.find(({ step }) => step === treeCursor.step.value);
  return (
    <MovePrompt moveInput={moveInput} words={positionWords(analysis)}>
      {fault && !review.running.value && (
        <button type="button" class="button" onClick={() => retry.begin(fault)}>
          Try it again
        </button>
      )}
      {treeCursor.tree.deletions.value.length > 0 && (
        <button type="button" class="button" onClick={() => treeCursor.restore()}>
          Undo delete
        </button>
      )}
    </MovePrompt>
  );
}
