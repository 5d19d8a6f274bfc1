// Lays a scene's routes over the surface, for the ribbons to follow.

import type { RouteKind, Scene } from "../../state/board/scene";
import type { RouteLayer } from "../solid/ribbon";
import { Track } from "./sphere";

const WIDTHS: Record<RouteKind, number> = {
  last: 0.03,
  hint: 0.05,
  fault: 0.045,
  check: 0.045,
  preview: 0.045,
  best: 0.06,
  rival: 0.028,
  threat: 0.045,
  green: 0.06,
  red: 0.06,
  blue: 0.06,
  yellow: 0.06,
};
const ALTITUDE = 1.006;
const SPACING = 0.025;
/** An arrow stops this far short of a piece, so that its head stays in sight. */
const PIECE_GAP = 0.115;

export function routeLines(scene: Scene): Parameters<RouteLayer["set"]>[0] {
  return scene.routes
    .filter(({ route }) => route.cells.length > 1)
    .map(({ kind, route }) => {
      const track = new Track(route.cells);
      const end = route.cells.at(-1);
      const occupied = end !== undefined && scene.pieces.has(end);
      const normals = track.stretch(0, track.length - (occupied ? PIECE_GAP : 0), SPACING);
      const points = normals.map((normal) => normal.clone().multiplyScalar(ALTITUDE));
      return { kind, points, normals, width: WIDTHS[kind] };
    });
}
