// The line that says what is happening, and asks for the rest of a move.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { cellName, levelName, levelOf } from "../../core/cells";
import type { Move } from "../../core/types";
import type { Hand, Question } from "../../state/hand";
import { distinct } from "../../state/scene";
import type { Table } from "../../state/table";
import { webGlLost } from "../../state/view-choice";
import { capitalised, checkWords, moveWords } from "../../state/words";
import { PieceIcon } from "../../views/flat/piece-icon";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";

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

function selectionWords({ match, hand }: Table): string | null {
  const selected = hand.selected.value;
  const piece = selected === null ? undefined : match.shown.value.pieces.get(selected);
  if (selected === null || !piece) return null;
  const { variant } = match.layout;
  const name = `${piece.role} on ${cellName(selected, variant)}`;
  const [considered, other] = hand.considered.value;
  if (hand.options.value.length === 0) return `The ${name} has no legal move.`;
  if (!hand.movable.value.has(selected)) return `Where ${capitalised(piece.colour)}'s ${name} could go.`;
  if (considered && !other) return `${capitalised(moveWords(considered, variant))}.`;
  const mustTransfer = hand.options.value.every((move) => move.to !== move.landing);
  return `Choose a marked square for the ${name}.${mustTransfer ? " A first move then transfers." : ""}`;
}

function turnWords({ match, computer }: Table): string {
  const { variant } = match.layout;
  const last = match.moves.value[match.shownPly.value - 1];
  const played = last ? `${capitalised(last.piece.colour)}: ${moveWords(last, variant)}.` : "";
  const check = checkWords(match.shown.value, variant);
  if (!match.isLive.value) return `Looking back. ${played || "The starting position."}`;
  if (match.standing.value.over) return `${match.standing.value.sentence}. ${check}`;
  if (computer.task.value)
    return computer.task.value === "hint" ? "Looking for a good move…" : "The computer is thinking…";
  if (computer.hint.value) return `Hint: ${moveWords(computer.hint.value, variant)}.`;
  if (computer.declinedDraw.value) return "The computer declines the draw. Your move.";
  const turn = match.record.value.computer
    ? "Your move."
    : `${capitalised(match.latest.value.turn)} to move.`;
  if (last) return `${check || played} ${turn}`;
  const flat =
    webGlLost.value && variant !== "chess" ? " 3D is not available here, so the board is flat." : "";
  return `${turn} Tap a piece to see where it can go.${flat}`;
}

export function Prompt({ table }: { table: Table }): JSX.Element {
  const { match, hand, computer } = table;
  const question = hand.question.value;
  const [move] = hand.pending.value;
  if (question && move) {
    const words = {
      level: "End on which level?",
      promotion: "Promote to",
      confirm: `${capitalised(moveWords(move, match.layout.variant))}?`,
    };
    return <Asking key={question} hand={hand} question={question} words={words[question]} />;
  }
  if (computer.failure.value) {
    return (
      <div class="prompt" data-tone="fault" role="alert">
        <p>The computer has stopped. {computer.failure.value}</p>
        <button type="button" class="button" onClick={() => computer.resume()}>
          Try again
        </button>
      </div>
    );
  }
  const refusal = hand.refusal.value;
  return (
    <div
      class="prompt"
      data-tone={refusal ? "fault" : match.shown.value.check !== null ? "check" : undefined}
    >
      <p>{refusal ? `${capitalised(refusal.sentence)}.` : (selectionWords(table) ?? turnWords(table))}</p>
    </div>
  );
}
