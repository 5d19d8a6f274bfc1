import { opponentOf } from "orrery-chess/cells";
import { endingSentence } from "orrery-chess/game";
import type { Colour } from "orrery-chess/types";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import type { Analysis } from "../../state/analysis/analysis";
import { isStep } from "../../state/analysis/tree";
import { faultWords, verdictOf } from "../../state/analysis/verdicts";
import { shownMove } from "../../state/notation";
import { capitalised, checkWords, moveWords } from "../../state/text";
import { MovePrompt } from "../board/move-prompt";
import { PenPrompt } from "./pen-prompt";

const PATTERNS: Readonly<Record<Colour, string>> = {
  white: t("White attacks the dotted squares."),
  black: t("Black attacks the striped squares."),
};

const DELETED = t("This analysis was deleted in another tab, so changes are not saved.");

export const attackWords = (sides: readonly Colour[]): string =>
  sides.map((side) => PATTERNS[side]).join(" ");

function positionWords({ treeCursor, attackers, engineLines, answers }: Analysis): string {
  const fork = treeCursor.watched;
  const position = treeCursor.shown.value;
  const check = checkWords(position);
  const turn = t("{colour, select, white {White} other {Black}} to move.", { colour: position.turn });
  if (attackers.value.length > 0) return attackWords(attackers.value);
  const ending = treeCursor.ending.value;
  if (ending) return `${endingSentence(ending, position.mated ? opponentOf(position.turn) : null)}. ${check}`;
  if (!isStep(fork)) return `${check} ${turn} ${t("You move for both sides.")}`;
  const fault = verdictOf(fork);
  const reply = engineLines.on.value ? t("Blue shows the best reply.") : "";
  if (fault) {
    // The better move is not named while the button beside these words asks for it.
    const more = answers.asked.value ? reply : t("{better} was best.", { better: shownMove(fault.better) });
    return `${faultWords(shownMove(fork.move.san), fault)} ${more}`.trim();
  }
  return `${check || `${capitalised(moveWords(fork.move))}.`} ${turn}`;
}

export function Prompt({ analysis }: { analysis: Analysis }): JSX.Element {
  const { treeCursor, moveInput, review, answers, retry, drawing, autosave } = analysis;
  const attempt = retry.attempt.value;
  if (attempt) return <MovePrompt moveInput={moveInput} words={attempt.words} />;
  if (drawing.pen.value && !moveInput.question.value) return <PenPrompt drawing={drawing} />;
  if (autosave.deleted.value) {
    return (
      <MovePrompt moveInput={moveInput} words={DELETED} urgent={DELETED}>
        <button type="button" class="button" onClick={() => autosave.keep()}>
          {t("Save it again")}
        </button>
      </MovePrompt>
    );
  }
  const fault = answers.asked.value;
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
