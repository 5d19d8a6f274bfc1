import "./engine-panel.css";
import type { JSX } from "preact";
import { t, tc } from "../../core/messages";
import type { Analysis } from "../../state/analysis/analysis";
import { LINES } from "../../state/analysis/engine-lines";
import { ScoredLine } from "./scored-line";

/** Why there are no lines. */
function absenceWords({ engineLines, treeCursor, review }: Analysis): string {
  if (!engineLines.on.value) return t("The engine is off.");
  if (treeCursor.ending.value) return t("The game is over here.");
  if (review.running.value) return t("The engine is busy with the review.");
  return engineLines.failure.value
    ? `${t("The engine has stopped.")} ${engineLines.failure.value}`
    : t("Thinking…");
}

export function EnginePanel({ analysis }: { analysis: Analysis }): JSX.Element {
  const { engineLines } = analysis;
  const lines = engineLines.lines.value;
  const [best] = lines;
  const searching = engineLines.searching.value;
  // A search that ends at once with a mate had it from a tablebase, or one move away.
  const solved = !searching && best?.depth === 1 && best.mate !== 0;
  return (
    <section class="engine" aria-label={t("Engine lines")} style={{ "--lines": LINES }}>
      <div class="engine-head">
        <button
          type="button"
          class="switch"
          role="switch"
          aria-checked={engineLines.on.value}
          onClick={() => engineLines.toggle()}
        >
          {t("Engine")}
        </button>
        <span class="soft">
          {solved
            ? tc("an ending, by its tablebase", "Solved")
            : best && t("Depth {depth}", { depth: best.depth }) + (searching ? "…" : "")}
        </span>
        {engineLines.active.value && !solved && (best || engineLines.failure.value) && (
          <button
            type="button"
            class="button quiet"
            onClick={() => (searching ? engineLines.stop() : engineLines.goDeeper())}
          >
            {searching ? t("Stop") : best ? t("Go deeper") : t("Try again")}
          </button>
        )}
      </div>
      <div class="engine-lines">
        {lines.map((line, rank) => (
          <ScoredLine
            key={rank}
            analysis={analysis}
            line={line}
            onPlay={(uci) => analysis.treeCursor.play(uci)}
          />
        ))}
        {!best && <p class="soft">{absenceWords(analysis)}</p>}
      </div>
    </section>
  );
}
