import "./scored-line.css";
import type { Move } from "orrery-chess/types";
import type { Evaluation } from "orrery-chess/walker";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import type { Analysis } from "../../state/analysis/analysis";
import { evaluationText } from "../../state/analysis/notes";
import { shownMove } from "../../state/notation";

interface Props {
  readonly analysis: Analysis;
  readonly line: Evaluation & { readonly moves: readonly Move[] };
  readonly onPlay: (uci: string) => void;
}

/** A line from the position shown. Pressing it plays its first move. */
export function ScoredLine({ analysis: { treeCursor, answers }, line, onPlay }: Props): JSX.Element | null {
  // The move that should have been played often turns up later in the line.
  const [first, ...rest] = answers.asked.value ? line.moves.slice(0, 1) : line.moves;
  if (!first) return null;
  const ply = treeCursor.line.value.length;
  const later = rest.map(({ piece, san }, index) =>
    piece.colour === "white" ? `${treeCursor.numberOf(ply + 1 + index)} ${shownMove(san)}` : shownMove(san),
  );
  return (
    <button
      type="button"
      class="scored-line"
      title={t("Play {move}", { move: shownMove(first.san) })}
      onClick={() => onPlay(first.uci)}
    >
      <span class="score" data-leader={(line.mate || line.score) < 0 ? "black" : "white"}>
        {evaluationText(line)}
      </span>{" "}
      <span class="engine-moves">
        {treeCursor.numberOf(ply)} <strong>{shownMove(first.san)}</strong> {later.join(" ")}
      </span>
    </button>
  );
}
