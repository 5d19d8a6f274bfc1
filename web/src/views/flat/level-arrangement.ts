// Where Space's three boards go, to make the most of a box.
import type { Box, Grid } from "./geometry";

export const RIM = 3;
const GAP = 6;

export interface Arrangement {
  readonly grids: readonly [Grid, Grid, Grid];
  /** The height of the name plate above each board. */
  readonly plate: number;
}

/** Rows of boards; each board is a level and the side of its squares. */
type Rows = readonly (readonly (readonly [level: number, square: number])[])[];

const plateIn = ({ width, height }: Box): number =>
  Math.max(width, height) < 240 ? RIM : width > 700 ? 22 : 16;

/** The room for squares when `count` boards, each with so much frame, share a length. */
const spare = (length: number, count: number, frame: number): number =>
  (length - 2 - count * frame - (count - 1) * GAP) / 8;

const whole = (square: number): number => Math.max(1, square < 12 ? square : Math.floor(square));

/** Centres the rows in the box, or sets them as columns. */
function lay(box: Box, rows: Rows, asColumns = false): Arrangement {
  const plate = plateIn(box);
  const frame = { x: 2 * RIM, y: plate + RIM };
  const room = { x: box.width, y: box.height };
  const [along, across] = asColumns ? (["y", "x"] as const) : (["x", "y"] as const);
  const depths = rows.map((row) => 8 * (row[0]?.[1] ?? 0) + frame[across] + GAP);
  const origin = { x: 0, y: 0, square: 0 };
  const grids: [Grid, Grid, Grid] = [origin, origin, origin];
  const corner = { x: 0, y: 0 };
  corner[across] = (room[across] + GAP - depths.reduce((sum, depth) => sum + depth, 0)) / 2;
  rows.forEach((row, index) => {
    const length = row.reduce((sum, [, square]) => sum + 8 * square + frame[along] + GAP, -GAP);
    corner[along] = (room[along] - length) / 2;
    for (const [level, square] of row) {
      grids[level] = { x: Math.round(corner.x + RIM), y: Math.round(corner.y + plate), square };
      corner[along] += 8 * square + frame[along] + GAP;
    }
    corner[across] += depths[index] ?? 0;
  });
  return { grids, plate };
}

export const largestSquare = ({ grids }: Arrangement): number =>
  Math.max(...grids.map((grid) => grid.square));

function equalBoards(box: Box, rows: readonly (readonly number[])[]): Arrangement {
  const widest = Math.max(...rows.map((row) => row.length));
  const byWidth = spare(box.width, widest, 2 * RIM) / widest;
  const byHeight = spare(box.height, rows.length, plateIn(box) + RIM) / rows.length;
  const square = whole(Math.min(byWidth, byHeight));
  return lay(
    box,
    rows.map((row) => row.map((level) => [level, square] as const)),
  );
}

/** Three boards of one size. A row or a column shows their order best, so a huddle must be much larger. */
export function evenArrangement(box: Box): Arrangement {
  const line = equalBoards(box, box.width > box.height ? [[0, 1, 2]] : [[0], [1], [2]]);
  const huddle = equalBoards(box, [[0, 1], [2]]);
  return largestSquare(huddle) > 1.15 * largestSquare(line) ? huddle : line;
}

/** One large board, with the other two small above it or to its right. */
export function focusedArrangement(box: Box, focus: number): Arrangement {
  const wide = box.width > box.height * 1.15;
  const byWidth = (count: number): number => spare(box.width, count, 2 * RIM);
  const byHeight = (count: number): number => spare(box.height, count, plateIn(box) + RIM);
  const [length, breadth] = wide ? [byWidth(2), byHeight] : [byHeight(2), byWidth];
  const large = whole(Math.min(breadth(1), Math.max(length * 0.63, length - breadth(2) / 2)));
  const small = whole(Math.min(breadth(2) / 2, length - large));
  const main = [[focus, large] as const];
  const others = [0, 1, 2].filter((level) => level !== focus).map((level) => [level, small] as const);
  return lay(box, wide ? [main, others] : [others, main], wide);
}
