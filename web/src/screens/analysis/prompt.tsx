import type { JSX } from "preact";
import { opponentOf } from "../../core/cells";
import { endingSentence } from "../../core/game";
import { t } from "../../core/messages";
import type { Colour } from "../../core/types";
import type { Analysis } from "../../state/analysis/analysis";
import { isStep } from "../../state/analysis/tree";
import { faultWords, verdictOf } from "../../state/analysis/verdicts";
import { capitalised, checkWords, moveWords } from "../../state/text";
import { MovePrompt } from "../board/move-prompt";
import { PenPrompt } from "./pen-prompt";

const PATTERNS: Readonly<Record<Colour, string>> = {
  white: t("White attacks the dotted squares."),
  black: t("Black attacks the striped squares."),
};

export const attackWords = (sides: readonly Colour[]): string =>
  sides.map((side) => PATTERNS[side]).join(" ");

function positionWords({ treeCursor, attackers, engineLines }: Analysis): string {
  const fork = treeCursor.watched;
  const position = treeCursor.shown.value;
  const check = checkWords(position);
  const turn = t("{colour, select, white {White} other {Black}} to move.", { colour: position.turn });
  if (attackers.value.length > 0) return attackWords(attackers.value);
  const ending = treeCursor.ending.value;
  if (ending) return `${endingSentence(ending, position.mated ? opponentOf(position.turn) : null)}. ${check}`;
  if (!isStep(fork)) return `${check} ${turn} ${t("You move for both sides.")}`;
  const fault = verdictOf(fork);
  // The better move is not named, since the button beside these words asks for it.
  const reply = engineLines.on.value ? t("Blue shows the best reply.") : "";
  if (fault) return `${faultWords(fork.move.san, fault)} ${reply}`.trim();
  return `${check || `${capitalised(moveWords(fork.move))}.`} ${turn}`;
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
          {t("Try it again")}
        </button>
      )}
      {treeCursor.tree.deletions.value.length > 0 && (
        <button type="button" class="button" onClick={() => treeCursor.restore()}>
          {t("Undo delete")}
        </button>
      )}
    </MovePrompt>
  );
}
