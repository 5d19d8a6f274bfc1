import "./rating-graph.css";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import { dayText } from "../../state/locale";

const [WIDTH, HEIGHT] = [100, 100];
/** So that a few points do not look like a landslide. */
const LEAST_RANGE = 200;

export interface RatingPoint {
  readonly at: number;
  readonly rating: number;
}

/** One step across for each game, since a day's games would otherwise stand on one spot. Null without any. */
export function RatingGraph({ points }: { points: readonly RatingPoint[] }): JSX.Element | null {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || points.length < 2) return null;
  const ratings = points.map(({ rating }) => rating);
  const low = 100 * Math.floor(Math.min(...ratings) / 100);
  const high = Math.max(low + LEAST_RANGE, 100 * Math.ceil(Math.max(...ratings) / 100));
  const line = ratings
    .map(
      (rating, index) =>
        `${(WIDTH * index) / (points.length - 1)},${(HEIGHT * (high - rating)) / (high - low)}`,
    )
    .join(" ");
  const label = t("The rating went from {from} on {first} to {to} on {last}.", {
    from: String(Math.round(first.rating)),
    first: dayText(first.at),
    to: String(Math.round(last.rating)),
    last: dayText(last.at),
  });
  return (
    <div class="rating-graph soft" role="img" aria-label={label}>
      <div class="rating-scale">
        <span>{high}</span>
        <span>{low}</span>
      </div>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,${HEIGHT} ${line} ${WIDTH},${HEIGHT}`} />
        <polyline points={line} />
      </svg>
      <div class="rating-dates">
        <span>{dayText(first.at)}</span>
        <span>{dayText(last.at)}</span>
      </div>
    </div>
  );
}
