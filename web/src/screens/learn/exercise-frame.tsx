// The screen of a lesson or a practice: a brief, the board, and a few buttons.
import "./exercise.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../core/messages";
import { viewFor } from "../../state/board/view-choice";
import type { Exercise } from "../../state/learn/exercise";
import { checkWords, firstTip, isMate, playedWords } from "../../state/text";
import { Board } from "../board/board";
import { MoveEntry } from "../board/move-entry";
import { MovePrompt } from "../board/move-prompt";
import { ViewSwitch } from "../board/view-switch";

interface FrameProps {
  readonly exercise: Exercise;
  readonly solved: boolean;
  readonly bar: ComponentChildren;
  readonly brief: ComponentChildren;
  /** The buttons. */
  readonly children: ComponentChildren;
}

function boardWords({ lastShown, shown, layout, mayMove }: Exercise): string {
  const last = lastShown.value;
  const check = checkWords(shown.value);
  if (last) {
    const outcome = isMate(last) ? t("Checkmate.") : check;
    return `${playedWords(last)} ${outcome}`;
  }
  if (check || !mayMove.value) return check;
  return viewFor(layout.variant) === "globe"
    ? `${firstTip()} ${t("Drag the globe to look round it.")}`
    : firstTip();
}

/** Closes the exercise when it is left. */
export function ExerciseFrame({ exercise, solved, bar, brief, children }: FrameProps): JSX.Element {
  useEffect(() => () => exercise.close(), [exercise]);
  return (
    <main class="game exercise" data-solved={solved}>
      {bar}
      <section class="brief" aria-label={t("Your task")}>
        {brief}
      </section>
      <Board controller={exercise} />
      <MovePrompt moveInput={exercise.moveInput} words={exercise.remark.value || boardWords(exercise)} />
      <MoveEntry layout={exercise.layout} onMove={(text) => exercise.type(text)} />
      <ViewSwitch controller={exercise} />
      <div class="exercise-actions">{children}</div>
    </main>
  );
}
