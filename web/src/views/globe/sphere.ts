// Where the squares lie on a globe of radius 1. Black's pole is +Y, and seen from there the files run anticlockwise.

import { cellAt, fileOf, rankOf } from "orrery-chess/cells";
import type { Cell } from "orrery-chess/types";
import { MathUtils, Vector3 } from "three";

export const NORTH = new Vector3(0, 1, 0);
export const FILE_ANGLE = Math.PI / 4;

/** The latitudes between the ranks. The caps are deep, because eight pieces have to stand round each pole. */
export const RANK_EDGES = [-90, -56, -36, -18, 0, 18, 36, 56, 90].map(MathUtils.degToRad);

/** The latitude at which each rank's pieces stand: on a triangle, towards the wide end. */
export const RANK_MIDDLES = [-65.5, -46, -27, -9, 9, 27, 46, 65.5].map(MathUtils.degToRad);

/** How far from the centre the pieces reach, near enough. */
export const REACH = 1.25;

export const pointAt = (longitude: number, latitude: number): Vector3 =>
  new Vector3().setFromSphericalCoords(1, Math.PI / 2 - latitude, longitude);

export const longitudeAt = (point: Vector3): number =>
  MathUtils.euclideanModulo(Math.atan2(point.x, point.z), 2 * Math.PI);

export const latitudeAt = (point: Vector3): number => Math.atan2(point.y, Math.hypot(point.x, point.z));

const longitudeOf = (cell: Cell): number => (fileOf(cell) + 0.5) * FILE_ANGLE;
const latitudeOf = (cell: Cell): number => RANK_MIDDLES[rankOf(cell)] ?? 0;

export const centreOf = (cell: Cell): Vector3 => pointAt(longitudeOf(cell), latitudeOf(cell));

export function cellUnder(point: Vector3): Cell {
  const latitude = latitudeAt(point);
  const rank = RANK_EDGES.slice(1, 8).filter((edge) => latitude >= edge).length;
  return cellAt(Math.floor(longitudeAt(point) / FILE_ANGLE) % 8, rank);
}

/** Points spread over a square, the centre first. */
export const pointsOn = (cell: Cell): Vector3[] =>
  [0, 0.11, -0.11].flatMap((north) =>
    [0, 0.26, -0.26].map((east) => pointAt(longitudeOf(cell) + east, latitudeOf(cell) + north)),
  );

/** The edge, corner or pole by which one square leads to its neighbour. */
function doorway(from: Cell, to: Cell): Vector3 {
  const files = ((fileOf(to) - fileOf(from) + 12) % 8) - 4;
  if (files === -4) return new Vector3(0, Math.sign(latitudeOf(from)), 0);
  return pointAt(longitudeOf(from) + (files * FILE_ANGLE) / 2, (latitudeOf(from) + latitudeOf(to)) / 2);
}

/** One round of Chaikin's corner cutting, kept on the surface. */
function rounded(points: readonly Vector3[]): Vector3[] {
  return points.flatMap((point, index) =>
    [points[index - 1], points[index + 1]].map((neighbour) =>
      neighbour ? point.clone().lerp(neighbour, 0.25).normalize() : point,
    ),
  );
}

/** A smooth line over the surface, through a chain of neighbouring squares. */
export class Track {
  readonly length: number;
  private readonly points: readonly Vector3[];
  private readonly distances: readonly number[];

  constructor(cells: readonly Cell[]) {
    const corners = cells.flatMap((cell, index) => {
      const next = cells[index + 1];
      return next === undefined ? [centreOf(cell)] : [centreOf(cell), doorway(cell, next)];
    });
    let length = 0;
    this.points = rounded(rounded(rounded(corners)));
    this.distances = this.points.map((point, index) => {
      length += point.distanceTo(this.points[index - 1] ?? point);
      return length;
    });
    this.length = length;
  }

  at(distance: number): Vector3 {
    const next = this.distances.findIndex((reached) => reached > distance);
    const [from, to] = [this.points[next - 1], this.points[next]];
    if (!from || !to) return (this.points.at(next) ?? NORTH).clone();
    const share = MathUtils.inverseLerp(this.distances[next - 1] ?? 0, this.distances[next] ?? 0, distance);
    return from.clone().lerp(to, share).normalize();
  }

  /** Evenly spaced points between two distances along the track. */
  stretch(start: number, end: number, spacing: number): Vector3[] {
    const steps = Math.max(1, Math.ceil((end - start) / spacing));
    return Array.from({ length: steps + 1 }, (_, step) => this.at(MathUtils.lerp(start, end, step / steps)));
  }
}
