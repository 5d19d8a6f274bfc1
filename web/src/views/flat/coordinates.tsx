import { cellAt, fileName, isDark } from "orrery-chess/cells";
import type { Cell, Colour } from "orrery-chess/types";
import type { JSX } from "preact";
import { PALETTE } from "../palette";
import { EIGHT, type Geometry } from "./geometry";

/** Smaller squares than this, in pixels, have no room for lettering. */
export const LEGIBLE_SQUARE = 20;

interface CoordinatesProps {
  geometry: Geometry;
  orientation: Colour;
  level?: number;
  ranksOnly?: boolean;
}

/** File letters along the near rank and rank numbers up the leftmost file, in the corners of the squares. */
export function Coordinates({
  geometry,
  orientation,
  level = 0,
  ranksOnly,
}: CoordinatesProps): JSX.Element | null {
  const near = orientation === "white" ? 0 : 7;
  const spotOfFile = (file: number) => geometry.spot(cellAt(file, near, level));
  const leftmost = EIGHT.reduce((best, file) => (spotOfFile(file).x < spotOfFile(best).x ? file : best));
  const { size } = spotOfFile(0);
  if (size < LEGIBLE_SQUARE) return null;
  const fontSize = Math.min(13, Math.max(8, size * 0.27));
  const label = (cell: Cell, text: string, corner: 1 | -1): JSX.Element => (
    <text
      key={text}
      x={geometry.spot(cell).x + corner * (size / 2 - fontSize * 0.45)}
      y={geometry.spot(cell).y + corner * (size / 2 - fontSize * 0.68)}
      fill={isDark(cell) ? PALETTE.whitePiece : "#3f6072"}
    >
      {text}
    </text>
  );
  return (
    <g font-size={fontSize}>
      {!ranksOnly && EIGHT.map((file) => label(cellAt(file, near, level), fileName(file), 1))}
      {EIGHT.map((rank) => label(cellAt(leftmost, rank, level), `${rank + 1}`, -1))}
    </g>
  );
}
