// Where the levels' letters go: each beside its board, and over no square.
import type { Point } from "../solid/stage";

/** Half the side of a letter's button, in pixels. */
const HALF = 22;

/** `boards` has the corners of each level's squares, on a canvas of that size. */
export function letterPlaces(
  boards: readonly (readonly Point[])[],
  canvas: { width: number; height: number },
): Point[] {
  const boxes = boards.map((corners) => {
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
  });
  // The medallion is smaller than its button, which may therefore hang a little over the edge.
  const [inset, reach] = [HALF - 8, HALF - 1];
  const isFree = ({ x, y }: Point): boolean =>
    x >= inset &&
    y >= inset &&
    x <= canvas.width - inset &&
    y <= canvas.height - inset &&
    boxes.every(
      (box) => x < box.left - reach || x > box.right + reach || y < box.top - reach || y > box.bottom + reach,
    );
  return boxes.map(({ left, right, top, bottom }) => {
    const middle = (top + bottom) / 2;
    const places = [
      // Between two boards a letter might belong to either.
      ...(boxes.some((box) => box.right < left) ? [] : [{ x: left - HALF, y: middle }]),
      { x: right + HALF, y: top + HALF },
      { x: right + HALF, y: bottom - HALF },
      { x: (left + right) / 2, y: top - HALF },
    ];
    return places.find(isFree) ?? { x: left - HALF, y: middle };
  });
}
