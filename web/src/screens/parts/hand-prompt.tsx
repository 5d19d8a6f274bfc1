// The line that says what is happening, and asks for the rest of a move.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { cellName, levelName, levelOf } from "../../core/cells";
import type { Move } from "../../core/types";
import type { Hand, Question } from "../../state/hand";
import { distinct } from "../../state/scene";
import { capitalised, moveWords } from "../../state/words";
import { PieceIcon } from "../../views/flat/piece-icon";
import { IconButton } from "./icon-button";
import { ICONS } from "./icons";

interface Answer {
  readonly label: string;
  readonly face: ComponentChildren;
  readonly moves: readonly Move[];
}

function answersTo(question: Question, moves: readonly Move[]): Answer[] {
  if (question === "confirm") return [{ label: "Play it", face: "Play it", moves }];
  if (question === "promotion") {
    return moves.map((move) => ({
      label: capitalised(move.promotion ?? ""),
      face: <PieceIcon colour={move.piece.colour} role={move.promotion ?? "queen"} />,
      moves: [move],
    }));
  }
  return distinct(moves.map((move) => levelOf(move.to)))
    .sort()
    .map((level) => ({
      label: `Level ${levelName(level)}`,
      face: levelName(level),
      moves: moves.filter((move) => levelOf(move.to) === level),
    }));
}

function Asking({ hand, question, words }: { hand: Hand; question: Question; words: string }): JSX.Element {
  const group = useRef<HTMLFieldSetElement>(null);
  // Someone on the keyboard is taken to the answers, and back again afterwards.
  useEffect(() => {
    const before = document.activeElement;
    if (!(before instanceof HTMLElement && before.matches(":focus-visible"))) return;
    group.current?.querySelector("button")?.focus();
    return () => before.focus({ preventScroll: true });
  }, []);
  return (
    <fieldset
      class="prompt asking"
      ref={group}
      aria-label={words}
      onKeyDown={(event) => event.key === "Escape" && hand.clear()}
    >
      <p>{words}</p>
      {answersTo(question, hand.pending.value).map(({ label, face, moves }) => (
        <button
          type="button"
          key={label}
          class={`button ${question === "promotion" ? "" : "primary"}`}
          aria-label={label}
          onClick={() => hand.choose(moves)}
        >
          {face}
        </button>
      ))}
      <IconButton icon={ICONS.close} label="Cancel the move" onClick={() => hand.clear()} />
    </fieldset>
  );
}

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

/** `words` are shown while the hand has nothing to ask or to say, and `children` beside them. */
export function HandPrompt({
  hand,
  words,
  children,
}: {
  hand: Hand;
  words: string;
  children?: ComponentChildren;
}): JSX.Element {
  const { layout, shown } = hand.board;
  const question = hand.question.value;
  const [move] = hand.pending.value;
  if (question && move) {
    const questions = {
      level: "End on which level?",
      promotion: "Promote to",
      confirm: `${capitalised(moveWords(move, layout.variant))}?`,
    };
    return <Asking key={question} hand={hand} question={question} words={questions[question]} />;
  }
  const refusal = hand.refusal.value;
  return (
    <div class="prompt" data-tone={refusal ? "fault" : shown.value.check !== null ? "check" : undefined}>
      <p>{refusal ? `${capitalised(refusal.sentence)}.` : (selectionWords(hand) ?? words)}</p>
      {children}
    </div>
  );
}
