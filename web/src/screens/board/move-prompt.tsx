// The line that says what is happening, and asks for the rest of a move.
import type { ComponentChildren, JSX } from "preact";
import { cellName } from "../../core/cells";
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
  const name = `${piece.role} on ${cellName(selected, variant)}`;
  const [considered, other] = moveInput.considered.value;
  if (moveInput.options.value.length === 0) return `The ${name} has no legal move.`;
  if (!moveInput.movable.value.has(selected)) return `Where ${capitalised(piece.colour)}'s ${name} could go.`;
  if (considered && !other) return `${capitalised(moveWords(considered, variant))}.`;
  const mustTransfer = moveInput.options.value.every((move) => move.to !== move.landing);
  return `Choose a marked square for the ${name}.${mustTransfer ? " A first move then transfers." : ""}`;
}

interface Props {
  readonly moveInput: MoveInput;
  /** Shown while the hand has nothing to ask or to say. */
  readonly words: string;
  /** Said in place of what the hand would say of its piece, as a threat or an offer is. */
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
      level: "End on which level?",
      promotion: "Promote to",
      confirm: `${capitalised(moveWords(move, layout.variant))}?`,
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
