// Which cell a pointer means.

import { cellAt, levelOf } from "orrery-chess/cells";
import type { Cell } from "orrery-chess/types";
import { Plane, type Ray, Vector3 } from "three";
import type { Scene } from "../../state/board/scene";
import type { Pointer } from "../../state/board/view-input";
import { type Boards, LEVELS, squareCentre } from "./pose";

/** Where a ray meets the plane of a board, in that board's own space. */
export interface Spot {
  readonly level: number;
  readonly point: Vector3;
}

const SURFACE = new Plane(new Vector3(0, 1, 0));
/** In squares. Less than one, so that the middle of a square always means that square. */
const SNAP: Record<Pointer, number> = { mouse: 0.62, touch: 0.92 };
/** Within this of its middle, a target takes the tap from a piece that stands in front of it. */
const BULLSEYE = 0.38;

/** The spot on the board that the ray passes nearest. */
export function spotOn(ray: Ray, boards: Boards): Spot | null {
  const reach = ({ point }: Spot): number => Math.max(Math.abs(point.x), Math.abs(point.z));
  const spots = LEVELS.flatMap((level) => {
    const local = ray.clone().applyMatrix4(boards.matrixOf(level).invert());
    const point = local.intersectPlane(SURFACE, new Vector3());
    return point ? [{ level, point }] : [];
  });
  return spots.sort((a, b) => reach(a) - reach(b))[0] ?? null;
}

export function cellUnder({ level, point }: Spot): Cell | null {
  const inside = Math.abs(point.x) < 4 && Math.abs(point.z) < 4;
  return inside ? cellAt(Math.floor(point.x + 4), Math.floor(4 - point.z), level) : null;
}

/** The cells on which a tap carries a move forward. */
export function goalsOf(scene: Scene): Cell[] {
  const ghosts = scene.ghosts.map(({ cell }) => cell);
  if (scene.selected === null || !scene.movable.has(scene.selected)) return ghosts;
  return [...ghosts, ...scene.targets.flatMap(({ cell, ends }) => [cell, ...ends])];
}

/** `body` is the cell of the piece or ghost that the pointer is on, if any. */
export function cellMeant(scene: Scene, spot: Spot | null, body: Cell | null, pointer: Pointer): Cell | null {
  if (!spot) return body;
  const [nearest] = goalsOf(scene)
    .filter((cell) => levelOf(cell) === spot.level)
    .map((cell) => ({ cell, distance: squareCentre(cell).distanceTo(spot.point) }))
    .sort((a, b) => a.distance - b.distance);
  if (nearest && nearest.distance < BULLSEYE) return nearest.cell;
  if (body !== null) return body;
  const under = cellUnder(spot);
  if (under !== null && (scene.pieces.has(under) || under === nearest?.cell)) return under;
  return nearest && nearest.distance < SNAP[pointer] ? nearest.cell : under;
}
