import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../core/messages";
import type { Analysis } from "../../state/analysis/analysis";
import { evaluationOf, evaluationText } from "../../state/analysis/notes";

interface Reading {
  /** White's. */
  readonly chances: number;
  readonly text: string;
}

/** By the rules, or else the engine, or else the position's comment. */
function readingOf({ treeCursor, engineLines, retry }: Analysis): Reading | null {
  if (retry.active.value) return null;
  if (treeCursor.ending.value === "checkmate") {
    return treeCursor.shown.value.turn === "black"
      ? { chances: 1, text: "1–0" }
      : { chances: 0, text: "0–1" };
  }
  if (treeCursor.ending.value) return { chances: 0.5, text: "½–½" };
  const evaluation = engineLines.lines.value[0] ?? evaluationOf(treeCursor.watched);
  return evaluation && { chances: treeCursor.chances(evaluation), text: evaluationText(evaluation) };
}

export function EvaluationBar({ analysis }: { analysis: Analysis }): JSX.Element {
  const reading = readingOf(analysis);
  // While the engine takes up a new position, the bar stays where it was.
  const share = useRef(0.5);
  share.current = reading?.chances ?? (analysis.engineLines.active.value ? share.current : 0.5);
  const percent = Math.round(100 * share.current);
  return (
    <div
      class="evaluation-bar"
      role="img"
      aria-label={
        reading
          ? t("Evaluation {score}. White's chances: {percent}%.", { score: reading.text, percent })
          : t("No evaluation")
      }
      data-near={analysis.orientation.value}
      data-idle={!reading && !analysis.engineLines.active.value}
    >
      <span class="evaluation-bar-white" style={{ flexBasis: `${percent}%` }} />
      {reading && <span class="evaluation-bar-text">{reading.text}</span>}
    </div>
  );
}
