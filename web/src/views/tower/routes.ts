// A route as ribbons: one along its board, and one that bows through the air to the level of its transfer.

import { levelOf } from "orrery-chess/cells";
import type { Cell } from "orrery-chess/types";
import { QuadraticBezierCurve3, Vector3 } from "three";
import type { RouteKind, ShownRoute } from "../../state/board/scene";
import type { RouteLine } from "../solid/ribbon";
import { type Boards, FOREGROUND, flatten } from "./pose";

const HEIGHT = 0.03;
const WIDTHS: Partial<Record<RouteKind, number>> = { last: 0.13, best: 0.25, rival: 0.12, threat: 0.14 };
const TOWARDS_CAMERA = new Vector3(0, 0, 1);

/** The way of a transfer, before all boards. Its bow tells it from a move along a file. */
function transferCurve(from: Cell, to: Cell, boards: Boards): Vector3[] {
  const [start, end] = [flatten(boards.pointOf(from)), flatten(boards.pointOf(to))];
  const bow = end.clone().sub(start).cross(TOWARDS_CAMERA).multiplyScalar(0.14);
  const curve = new QuadraticBezierCurve3(start, start.clone().lerp(end, 0.5).add(bow), end);
  // It stops a little short of the piece or ghost at its end, but inside that square, however shallow.
  const last = 1 - (0.16 * boards.scaleOf(levelOf(to))) / curve.getLength();
  return Array.from({ length: 21 }, (_, step) =>
    curve.getPoint((step / 20) * last).multiplyScalar(FOREGROUND),
  );
}

export function linesOf(
  { kind, route }: ShownRoute,
  boards: Boards,
  occupied: (cell: Cell) => boolean,
): RouteLine[] {
  const landing = route.cells.at(-1);
  if (landing === undefined) return [];
  const width = WIDTHS[kind] ?? 0.2;
  const scale = boards.scaleOf(levelOf(landing));
  const points = route.cells.map((cell) => boards.pointOf(cell, HEIGHT));
  const [before, end] = points.slice(-2);
  // The arrow's head would be hidden under a piece.
  if (before && end && occupied(landing)) end.lerp(before, (0.3 * scale) / end.distanceTo(before));
  const inBoard = (x: number, z: number): Vector3 =>
    new Vector3(x, 0, z).transformDirection(boards.matrixOf(levelOf(landing)));
  // A sheared board's own "up" is not square to it.
  const normal = inBoard(0, 1).cross(inBoard(1, 0)).normalize();
  const lines = [{ kind, points, normals: points.map(() => normal), width: width * scale }];
  if (route.transfer !== null && route.transfer !== landing) {
    const curve = transferCurve(landing, route.transfer, boards);
    const normals = curve.map(() => TOWARDS_CAMERA);
    lines.push({ kind, points: curve, normals, width: 0.85 * width * FOREGROUND });
  }
  return lines;
}
