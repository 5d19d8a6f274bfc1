// Where the levels' letters go: each beside its board, and over no square.
import { levelName } from "orrery-chess/cells";
import { PALETTE } from "../palette";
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

/** On the page the letters are buttons over the canvas, so a picture needs them painted in, as view.css has them. */
export function paintLetters(context: CanvasRenderingContext2D, places: readonly Point[]): void {
  const family = getComputedStyle(document.documentElement).getPropertyValue("--font-display");
  context.save();
  context.font = `700 17px ${family}`;
  context.textAlign = "center";
  context.lineWidth = 1.5;
  context.strokeStyle = PALETTE.steel;
  for (const [level, { x, y }] of places.entries()) {
    const letter = levelName(level);
    context.beginPath();
    context.arc(x, y, 13, 0, 2 * Math.PI);
    context.fillStyle = "#2c3a59";
    context.fill();
    context.stroke();
    context.fillStyle = "#fffdf5";
    context.fillText(letter, x, y + context.measureText(letter).actualBoundingBoxAscent / 2);
  }
  context.restore();
}
