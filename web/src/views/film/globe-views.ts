// Where a film's camera goes round the globe. Turning is what makes a GIF large, so it turns only when it must.
import type { Cell, Colour, Move } from "orrery-chess/types";
import { type Quaternion, Vector3 } from "three";
import { bestDirection } from "../globe/best-direction";
import { over } from "../globe/camera";
import { centreOf } from "../globe/sphere";

/** How squarely a square must face the camera for its piece to be followed. */
const IN_SIGHT = 0.48;
/** A new view is chosen with this many of the coming moves in mind. */
const MOVES_AHEAD = 2;

const directionOf = (view: Quaternion): Vector3 => new Vector3(0, 0, 1).applyQuaternion(view);

export const sees = (view: Quaternion, cells: readonly Cell[]): boolean =>
  cells.every((cell) => directionOf(view).dot(centreOf(cell)) >= IN_SIGHT);

/** Of the views that show the cells, the chief one first, the nearest to `from`. */
export const viewOf = (cells: readonly Cell[], from: Quaternion, side: Colour): Quaternion =>
  over(bestDirection(cells.map(centreOf), directionOf(from)), side);

/** One view if it shows the piece's whole route, or else several that it passes through with the piece. */
export function viewsOf(move: Move, coming: readonly Move[], now: Quaternion, side: Colour): Quaternion[] {
  const route = move.routes[0]?.cells ?? [move.from, move.to];
  if (sees(now, route)) return [now];
  const ends = [move.to, move.from];
  const ahead = coming.slice(0, MOVES_AHEAD).flatMap(({ to, from }) => [to, from]);
  for (const cells of [[...ends, ...ahead], ends]) {
    const view = viewOf(cells, now, side);
    if (sees(view, route)) return [view];
  }
  let view = now;
  return route.map((cell, step) => {
    view = viewOf([cell, route[step + 1] ?? cell, route[step - 1] ?? cell], view, side);
    return view;
  });
}

/** The view at `progress`, from 0 to 1, of the way through several. */
export function along(views: readonly Quaternion[], progress: number): Quaternion | undefined {
  const place = progress * (views.length - 1);
  const [from, to] = [views[Math.floor(place)], views[Math.ceil(place)]];
  return to && from?.clone().slerp(to, place % 1);
}
