// The sphere as two hemispheres, each seen from above its pole. They touch at the equator and turn like gears.
import { cellAt, fileOf, rankOf } from "orrery-chess/cells";
import type { Cell, Colour } from "orrery-chess/types";
import {
  type Box,
  cellsOfLevel,
  distance,
  filesBetween,
  type Geometry,
  isPoleStep,
  type Point,
  type Spot,
  type Stroke,
  traceSteps,
  wrap,
} from "./geometry";

export const FILE_ANGLE = Math.PI / 4;
/** Shares of the radius. The triangles get twice a ring's depth, because only their wide end holds a piece. */
const TRIANGLE_DEPTH = 0.41;
const RING_DEPTH = (1 - TRIANGLE_DEPTH) / 3;
const TRIANGLE_STAND = 0.3;
const PIECE_SIZE = 0.23;
const CURVE_STEPS = 8;

export interface Disc extends Point {
  /** The direction in which the boundary between files d and e lies. */
  readonly heading: number;
  /** 1 if the files run clockwise on the screen, as they do round the south pole; otherwise -1. */
  readonly sense: 1 | -1;
}

export interface Discs {
  readonly south: Disc;
  readonly north: Disc;
  readonly radius: number;
  /** The width of the frame round each disc. */
  readonly rim: number;
}

/** In a squarish box two circles are largest along the diagonal, which is worth it only for a real gain. */
export function discDiameter({ width, height }: Box): number {
  const shorter = Math.min(width, height);
  const aligned = Math.min(shorter, Math.max(width, height) / 2);
  const diagonal = Math.min(shorter, width + height - Math.sqrt(2 * width * height));
  return diagonal > 1.06 * aligned && aligned < shorter ? diagonal : aligned;
}

/** The player's own pole is the lower or the left one. */
export function arrangeDiscs(box: Box, orientation: Colour, turn: number): Discs {
  const diameter = discDiameter(box);
  const along = Math.min(diameter, Math.max(box.width, box.height) - diameter);
  const across = Math.sqrt(Math.max(0, diameter ** 2 - along ** 2));
  const [dx, dy] = box.width > box.height ? [along, -across] : [across, -along];
  const disc = (own: boolean, sense: 1 | -1): Disc => ({
    x: box.width / 2 + (own ? -dx : dx) / 2,
    y: box.height / 2 + (own ? -dy : dy) / 2,
    heading: Math.atan2(dy, dx) + (own ? 0 : Math.PI) + sense * turn * FILE_ANGLE,
    sense,
  });
  const rim = diameter < 130 ? 3 : Math.min(22, Math.max(11, diameter * 0.045));
  return {
    south: disc(orientation === "white", 1),
    north: disc(orientation === "black", -1),
    radius: diameter / 2 - rim - 1,
    rim,
  };
}

/** `file` may lie between two files, and `reach` is a share of the radius. */
export function pointOnDisc(discs: Discs, disc: Disc, file: number, reach: number): Spot {
  const angle = disc.heading + disc.sense * (file - 3.5) * FILE_ANGLE;
  return {
    x: disc.x + reach * discs.radius * Math.cos(angle),
    y: disc.y + reach * discs.radius * Math.sin(angle),
    size: PIECE_SIZE * discs.radius,
  };
}

const ringOf = (cell: Cell): number => Math.min(rankOf(cell), 7 - rankOf(cell));
export const outerReach = (ring: number): number => (ring < 0 ? 0 : TRIANGLE_DEPTH + ring * RING_DEPTH);
const standReach = (cell: Cell): number =>
  ringOf(cell) === 0 ? TRIANGLE_STAND : outerReach(ringOf(cell)) - RING_DEPTH / 2;

export const nearerDisc = ({ south, north }: Discs, point: Point): Disc =>
  distance(point, south) < distance(point, north) ? south : north;

export const fileToward = (disc: Disc, point: Point): number =>
  3.5 + (disc.sense * (Math.atan2(point.y - disc.y, point.x - disc.x) - disc.heading)) / FILE_ANGLE;

export function discGeometry(discs: Discs): Geometry {
  const discOf = (cell: Cell): Disc => (rankOf(cell) < 4 ? discs.south : discs.north);
  const spot = (cell: Cell): Spot => pointOnDisc(discs, discOf(cell), fileOf(cell), standReach(cell));

  const spiral = (disc: Disc, file: number, files: number, from: number, to: number): Stroke =>
    Array.from({ length: CURVE_STEPS + 1 }, (_, index) => {
      const share = index / CURVE_STEPS;
      return pointOnDisc(discs, disc, file + files * share, from + (to - from) * share);
    });

  const step = (from: Cell, to: Cell): [Stroke, Stroke?] => {
    if (isPoleStep(from, to)) return [[spot(to)]];
    const file = fileOf(from);
    const files = filesBetween(file, fileOf(to));
    if (discOf(from) === discOf(to))
      return [spiral(discOf(to), file, files, standReach(from), standReach(to))];
    return [
      spiral(discOf(from), file, files / 2, standReach(from), 1),
      spiral(discOf(to), file + files / 2, files / 2, 1, standReach(to)),
    ];
  };

  return {
    cells: cellsOfLevel(0),
    spot,
    outline(cell) {
      const disc = discOf(cell);
      const corner = (side: number, reach: number): string => {
        const { x, y } = pointOnDisc(discs, disc, fileOf(cell) + (side * disc.sense) / 2, reach);
        return `${x.toFixed(2)} ${y.toFixed(2)}`;
      };
      const arc = (reach: number, side: 1 | -1): string =>
        `A${reach * discs.radius} ${reach * discs.radius} 0 0 ${side > 0 ? 1 : 0} ${corner(side, reach)}`;
      const outer = outerReach(ringOf(cell));
      const inner = outerReach(ringOf(cell) - 1);
      return `M${corner(-1, outer)}${arc(outer, 1)}L${corner(1, inner)}${arc(inner, -1)}z`;
    },
    cellUnder(point) {
      const disc = nearerDisc(discs, point);
      const reach = distance(point, disc) / discs.radius;
      const ring = [0, 1, 2, 3].findIndex((each) => reach <= outerReach(each));
      if (ring < 0) return null;
      return cellAt(wrap(Math.round(fileToward(disc, point))), disc === discs.south ? ring : 7 - ring);
    },
    trace: (cells) => traceSteps(cells, spot, step),
  };
}
