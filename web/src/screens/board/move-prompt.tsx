// The line that says what is happening, and asks for the rest of a move.

import { cellName } from "orrery-chess/cells";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../core/messages";
import type { MoveInput } from "../../state/board/move-input";
import { warningWords } from "../../state/game/danger";
import { capitalised, moveWords } from "../../state/text";
import { MoveQuestion } from "./move-question";
import { PromptText } from "./prompt-text";

function selectionWords(moveInput: MoveInput): string | null {
  const { board } = moveInput;
  const selected = moveInput.selected.value;
  const piece = selected === null ? undefined : board.shown.value.pieces.get(selected);
  if (selected === null || !piece) return null;
  const { variant } = board.layout;
  const args = { colour: piece.colour, piece: piece.role, cell: cellName(selected, variant) };
  const [considered, other] = moveInput.considered.value;
  if (moveInput.options.value.length === 0) return t("The {piece} on {cell} has no legal move.", args);
  if (!moveInput.movable.value.has(selected))
    return t("Where {colour, select, white {White} other {Black}}'s {piece} on {cell} could go.", args);
  if (considered && !other) return `${capitalised(moveWords(considered))}.`;
  const mustTransfer = moveInput.options.value.every((move) => move.to !== move.landing);
  const request = t("Choose a marked square for the {piece} on {cell}.", args);
  return mustTransfer ? `${request} ${t("A first move then transfers.")}` : request;
}

interface Props {
  readonly moveInput: MoveInput;
  /** Shown while there is nothing to ask or to say about a move. */
  readonly words: string;
  /** Said in place of what would be said of the selected piece, as a threat or an offer is. */
  readonly urgent?: string;
  /** Beside the words. */
  readonly children?: ComponentChildren;
}

export function MovePrompt({ moveInput, words, urgent, children }: Props): JSX.Element {
  const { layout, shown } = moveInput.board;
  const question = moveInput.question.value;
  const [move] = moveInput.pending.value;
  if (question && move) {
    const reply = moveInput.warning.value;
    const questions = {
      level: t("End on which level?"),
      promotion: t("Promote to"),
      confirm: capitalised(t("{move}?", { move: moveWords(move) })),
      warning: reply ? warningWords(move, reply, layout.variant) : "",
    };
    return (
      <MoveQuestion key={question} moveInput={moveInput} question={question} words={questions[question]} />
    );
  }
  const refusal = moveInput.refusal.value;
  return (
    <div
      class="prompt"
      data-tone={refusal || urgent ? "fault" : shown.value.check !== null ? "check" : undefined}
    >
      <PromptText>
        {refusal ? `${capitalised(refusal.sentence)}.` : urgent || (selectionWords(moveInput) ?? words)}
      </PromptText>
      {children}
    </div>
  );
}
