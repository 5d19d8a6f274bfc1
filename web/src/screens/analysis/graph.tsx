import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../core/messages";
import { markedSan } from "../../state/analysis/marks";
import type { Findings } from "../../state/analysis/review";
import type { TreeCursor } from "../../state/analysis/tree-cursor";

/** White's chances through the game. The arrow keys work on it as they do everywhere on the screen. */
export function Graph({ treeCursor, findings }: { treeCursor: TreeCursor; findings: Findings }): JSX.Element {
  const { points, faults } = findings;
  const last = points.length - 1;
  const line = treeCursor.line.value;
  // In a variation, the place where it left the game.
  const left = line.findIndex((step, ply) => step !== points[ply + 1]?.fork);
  const shown = left < 0 ? line.length : left;
  const across = (ply: number): string => `${(100 * ply) / last}%`;

  const drawing = useMemo(() => {
    const outline = points.map(({ chances }, ply) => `L${ply} ${(1 - chances).toFixed(3)}`).join("");
    return (
      <>
        <svg viewBox={`0 0 ${last} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path class="graph-white" d={`M0 1${outline}V1z`} />
          <path class="graph-level" d={`M0 .5H${last}`} />
        </svg>
        {faults.map(({ ply, verdict }) => (
          <span
            key={ply}
            class="graph-fault"
            title={t("{verdict, select, inaccuracy {inaccuracy} mistake {mistake} other {blunder}}", {
              verdict,
            })}
            data-verdict={verdict}
            style={{ left: across(ply + 1), bottom: `${100 * (points[ply + 1]?.chances ?? 0)}%` }}
          />
        ))}
      </>
    );
  }, [findings]);

  const point = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    const box = event.currentTarget.getBoundingClientRect();
    const ply = Math.round((last * (event.clientX - box.left)) / box.width);
    const fork = points[Math.max(0, Math.min(last, ply))]?.fork;
    if (fork) treeCursor.show(fork);
  };
  const step = line[shown - 1];
  const place = step ? `${treeCursor.numberOf(shown - 1)} ${markedSan(step)}.` : t("The start.");
  const percent = Math.round(100 * (points[shown]?.chances ?? 0));
  return (
    <div
      class="graph"
      role="slider"
      tabIndex={0}
      aria-label={t("Evaluation graph")}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={shown}
      aria-valuetext={`${place} ${t("White's chances: {percent}%.", { percent })}`}
      onPointerUp={point}
      onPointerMove={(event) => event.buttons === 1 && point(event)}
    >
      {drawing}
      <span class="graph-now" style={{ left: across(shown) }} />
    </div>
  );
}
