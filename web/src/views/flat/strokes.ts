// Measuring and cutting the lines that routes and moving pieces follow.
import type { Route } from "orrery-chess/types";
import { between, distance, type Geometry, type Spot, type Stroke } from "./geometry";

const ARC_STEPS = 20;
const ARC_BOW = 0.16;

const lengthOf = (stroke: Stroke): number =>
  stroke.reduce((sum, point, index) => sum + distance(point, stroke[index - 1] ?? point), 0);

const totalLength = (strokes: readonly Stroke[]): number =>
  strokes.reduce((sum, stroke) => sum + lengthOf(stroke), 0);

/** The first `length` pixels of a stroke. */
function headOf(stroke: Stroke, length: number): Stroke {
  const head: Spot[] = [];
  let left = length;
  for (const point of stroke) {
    const previous = head.at(-1) ?? point;
    const step = distance(previous, point);
    if (step > left && step > 0) return [...head, between(previous, point, Math.max(0, left) / step)];
    head.push(point);
    left -= step;
  }
  return head;
}

export const shortened = (stroke: Stroke, atStart: number, atEnd: number): Stroke => {
  const length = lengthOf(stroke);
  const backward = [...headOf(stroke, length - atEnd)].reverse();
  return [...headOf(backward, length - atEnd - atStart)].reverse();
};

/** The point that lies a share of the way along some strokes; the gaps between them take no time. */
export function pointAlong(strokes: readonly Stroke[], share: number): Spot | undefined {
  let left = share * totalLength(strokes);
  for (const stroke of strokes) {
    if (left <= lengthOf(stroke)) return headOf(stroke, left).at(-1);
    left -= lengthOf(stroke);
  }
  return strokes.at(-1)?.at(-1);
}

/** A transfer is bowed, so that it cannot be taken for a move along a rank or file. */
export function transferArc(route: Route, geometry: Geometry): Stroke | null {
  const landing = route.cells.at(-1);
  if (landing === undefined || route.transfer === null) return null;
  const from = geometry.spot(landing);
  const to = geometry.spot(route.transfer);
  const side = to.x >= from.x ? 1 : -1;
  return Array.from({ length: ARC_STEPS + 1 }, (_, index) => {
    const share = index / ARC_STEPS;
    const bow = 2 * side * ARC_BOW * share * (1 - share);
    const { x, y, size } = between(from, to, share);
    return { x: x + (to.y - from.y) * bow, y: y - (to.x - from.x) * bow, size };
  });
}

export const pathOf = (stroke: Stroke): string =>
  stroke.map(({ x, y }, index) => `${index === 0 ? "M" : "L"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
