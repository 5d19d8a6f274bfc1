// What the shared drawing and input code needs to know about a flat view's arrangement. All in CSS pixels.
import { cellAt, fileOf, levelOf, rankOf } from "orrery-chess/cells";
import type { Cell, Colour } from "orrery-chess/types";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The middle of a cell, and the size of a piece that stands there. */
export interface Spot extends Point {
  readonly size: number;
}

export interface Box {
  readonly width: number;
  readonly height: number;
}

/** An unbroken part of a route. */
export type Stroke = readonly Spot[];

export interface Geometry {
  readonly cells: readonly Cell[];
  spot(cell: Cell): Spot;
  /** SVG path data. */
  outline(cell: Cell): string;
  cellUnder(point: Point): Cell | null;
  /** The line through neighbouring cells, broken wherever it leaves the drawing and comes back elsewhere. */
  trace(cells: readonly Cell[]): Stroke[];
}

export const EIGHT: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7];
export const cellsOfLevel = (level: number): Cell[] => Array.from({ length: 64 }, (_, at) => level * 64 + at);
export const wrap = (value: number, period = 8): number => ((value % period) + period) % period;
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The shorter way round from one file to another, from -4 up to 4. */
export const filesBetween = (from: number, to: number): number => wrap(to - from + 4) - 4;

/** The file that lies opposite on the globe. */
export const acrossPole = (file: number): number => wrap(file + 4);

export const isPoleStep = (from: Cell, to: Cell): boolean => Math.abs(fileOf(from) - fileOf(to)) === 4;

export const between = (a: Spot, b: Spot, share: number): Spot => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
  size: a.size + (b.size - a.size) * share,
});

/** Joins a route's steps into strokes. A step gives the points after its start, in two lists if it breaks. */
export function traceSteps(
  cells: readonly Cell[],
  spot: (cell: Cell) => Spot,
  step: (from: Cell, to: Cell) => readonly [Stroke, Stroke?],
): Stroke[] {
  const strokes: Spot[][] = [];
  cells.forEach((cell, index) => {
    const previous = cells[index - 1];
    const [onward, afterBreak] = previous === undefined ? [[], [spot(cell)]] : step(previous, cell);
    strokes.at(-1)?.push(...onward);
    if (afterBreak) strokes.push([...afterBreak]);
  });
  return strokes;
}

/** Where an 8 × 8 board lies: its top left corner, and the side of one square. */
export interface Grid extends Point {
  readonly square: number;
}

/** An ordinary board. `shift` is the number of columns by which it has been scrolled round to the right. */
export function gridGeometry(grid: Grid, orientation: Colour, level = 0, shift = 0): Geometry {
  const { square } = grid;
  const seen = (index: number): number => (orientation === "white" ? index : 7 - index);
  const spot = (cell: Cell): Spot => ({
    x: grid.x + (wrap(seen(fileOf(cell)) + shift) + 0.5) * square,
    y: grid.y + (7.5 - seen(rankOf(cell))) * square,
    size: square,
  });
  return {
    cells: cellsOfLevel(level),
    spot,
    outline(cell) {
      const { x, y } = spot(cell);
      return `M${x - square / 2} ${y - square / 2}h${square}v${square}h${-square}z`;
    },
    cellUnder({ x, y }) {
      const column = Math.floor((x - grid.x) / square);
      const row = Math.floor((y - grid.y) / square);
      if (!EIGHT.includes(column) || !EIGHT.includes(row)) return null;
      return cellAt(seen(wrap(column - shift)), seen(7 - row), level);
    },
    trace: (cells) => [cells.map(spot)],
  };
}

/** Space's boards, each on a grid of its own. */
export function levelsGeometry(grids: readonly [Grid, Grid, Grid], orientation: Colour): Geometry {
  const boards = grids.map((grid, level) => gridGeometry(grid, orientation, level));
  const boardOf = (cell: Cell): Geometry => boards[levelOf(cell)] ?? gridGeometry(grids[0], orientation);
  const spot = (cell: Cell): Spot => boardOf(cell).spot(cell);
  return {
    cells: boards.flatMap((board) => board.cells),
    spot,
    outline: (cell) => boardOf(cell).outline(cell),
    cellUnder: (point) => boards.map((board) => board.cellUnder(point)).find((cell) => cell !== null) ?? null,
    trace: (cells) => [cells.map(spot)],
  };
}

/** The sphere cut open. A route that crosses a pole runs `overshoot` squares past the edge on each side. */
export function mapGeometry(grid: Grid, orientation: Colour, shift: number, overshoot: number): Geometry {
  const board = gridGeometry(grid, orientation, 0, shift);
  const width = 8 * grid.square;
  const step = (from: Cell, to: Cell): [Stroke, Stroke?] => {
    const start = board.spot(from);
    const end = board.spot(to);
    if (isPoleStep(from, to)) {
      const y = start.y + Math.sign(start.y - grid.y - width / 2) * (0.5 + overshoot) * grid.square;
      return [[{ ...start, y }], [{ ...end, y }, end]];
    }
    if (Math.abs(end.x - start.x) < width / 2) return [[end]];
    const lap = Math.sign(start.x - end.x) * width;
    const exit = between(start, { ...end, x: end.x + lap }, 0.5);
    return [[exit], [{ ...exit, x: exit.x - lap }, end]];
  };
  return { ...board, trace: (cells) => traceSteps(cells, board.spot, step) };
}
