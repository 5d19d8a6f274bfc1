// The line that says what is happening, and asks for the rest of a move.
import type { ComponentChildren, JSX } from "preact";
import { cellName } from "../../core/cells";
import type { Hand } from "../../state/board/move-input";
import { warningWords } from "../../state/game/danger";
import { capitalised, moveWords } from "../../state/text";
import { Asking } from "./move-question";
import { PromptWords } from "./prompt-text";

function selectionWords(hand: Hand): string | null {
  const { board } = hand;
  const selected = hand.selected.value;
  const piece = selected === null ? undefined : board.shown.value.pieces.get(selected);
  if (selected === null || !piece) return null;
  const { variant } = board.layout;
  const name = `${piece.role} on ${cellName(selected, variant)}`;
  const [considered, other] = hand.considered.value;
  if (hand.options.value.length === 0) return `The ${name} has no legal move.`;
  if (!hand.movable.value.has(selected)) return `Where ${capitalised(piece.colour)}'s ${name} could go.`;
  if (considered && !other) return `${capitalised(moveWords(considered, variant))}.`;
  const mustTransfer = hand.options.value.every((move) => move.to !== move.landing);
  return `Choose a marked square for the ${name}.${mustTransfer ? " A first move then transfers." : ""}`;
}

interface Props {
  readonly hand: Hand;
  /** Shown while the hand has nothing to ask or to say. */
  readonly words: string;
  /** Said in place of what the hand would say of its piece, as a threat or an offer is. */
  readonly urgent?: string;
  /** Beside the words. */
  readonly children?: ComponentChildren;
}

export function HandPrompt({ hand, words, urgent, children }: Props): JSX.Element {
  const { layout, shown } = hand.board;
  const question = hand.question.value;
  const [move] = hand.pending.value;
  if (question && move) {
    const reply = hand.warning.value;
    const questions = {
      level: "End on which level?",
      promotion: "Promote to",
      confirm: `${capitalised(moveWords(move, layout.variant))}?`,
      warning: reply ? warningWords(move, reply, layout.variant) : "",
    };
    return <Asking key={question} hand={hand} question={question} words={questions[question]} />;
  }
  const refusal = hand.refusal.value;
  return (
    <div
      class="prompt"
      data-tone={refusal || urgent ? "fault" : shown.value.check !== null ? "check" : undefined}
    >
      <PromptWords>
        {refusal ? `${capitalised(refusal.sentence)}.` : urgent || (selectionWords(hand) ?? words)}
      </PromptWords>
      {children}
    </div>
  );
}
