// What matters in a scene but is out of sight, and where on the rim to say so.
import type { Cell } from "../../core/types";
import type { RouteKind, Scene } from "../../state/scene";
import type { Point, Stage } from "../solid/stage";
import type { Box } from "./framing";
import { centreOf, REACH } from "./sphere";
import type { Viewpoint } from "./viewpoint";

export type SignalKind = "check" | "fault" | "capture" | "target" | "enemy" | "hint" | "best" | "last";

export interface Signal extends Point {
  readonly kind: SignalKind;
  readonly cells: readonly Cell[];
  /** Clockwise from the right of the screen. */
  readonly bearing: number;
}

/** From the centre of one marker to the next, in pixels. */
const SPACING = 42;
const MARGIN = 23;
/** In radians. Like markers that would be closer than this become one. */
const MERGE_WITHIN = 0.3;

/** Most urgent first. */
function concerns(scene: Scene): [SignalKind, Cell | null | undefined][] {
  const ends = (kind: RouteKind & SignalKind): [SignalKind, Cell | undefined][] =>
    scene.routes
      .filter((shown) => shown.kind === kind)
      .flatMap(({ route }) => [route.cells[0], route.cells.at(-1)])
      .map((cell) => [kind, cell]);
  const looking = scene.selected !== null && !scene.movable.has(scene.selected);
  return [
    ...ends("hint"),
    ...scene.targets.map(({ cell, captures }): [SignalKind, Cell] => [
      looking ? "enemy" : captures ? "capture" : "target",
      cell,
    ]),
    ["check", scene.check],
    ...ends("check"),
    ...ends("fault"),
    ["fault", scene.lit[0]],
    ...ends("best"),
    ["last", scene.lastMove?.to],
  ];
}

const between = (a: number, b: number): number => Math.abs(Math.atan2(Math.sin(a - b), Math.cos(a - b)));

export function signalsFor(
  scene: Scene,
  stage: Stage,
  viewpoint: Viewpoint,
  obstacles: readonly Box[],
): Signal[] {
  const { disc } = viewpoint;
  const signals: Signal[] = [];
  const told = new Set<Cell>();

  const onRim = (bearing: number): Point => {
    const [dx, dy] = [Math.cos(bearing), Math.sin(bearing)];
    const toSide = ((dx > 0 ? stage.width - disc.x : disc.x) - MARGIN) / Math.abs(dx);
    const toEnd = ((dy > 0 ? stage.height - disc.y : disc.y) - MARGIN) / Math.abs(dy);
    const reach = Math.min(disc.radius * REACH + MARGIN / 2, toSide, toEnd);
    return { x: disc.x + reach * dx, y: disc.y + reach * dy };
  };
  const isFree = ({ x, y }: Point): boolean =>
    signals.every((other) => Math.hypot(other.x - x, other.y - y) >= SPACING) &&
    obstacles.every(
      (box) =>
        x < box.left - MARGIN || x > box.right + MARGIN || y < box.top - MARGIN || y > box.bottom + MARGIN,
    );
  const freePlaceNear = (bearing: number): Point => {
    for (let shift = 0; shift < Math.PI; shift += 0.02) {
      const place = [onRim(bearing + shift), onRim(bearing - shift)].find(isFree);
      if (place) return place;
    }
    return onRim(bearing);
  };

  for (const [kind, cell] of concerns(scene)) {
    if (cell === null || cell === undefined || viewpoint.sees(centreOf(cell))) continue;
    if (told.has(cell) && kind !== "check") continue;
    told.add(cell);
    const { x, y } = stage.project(centreOf(cell));
    const bearing = Math.atan2(y - disc.y, x - disc.x);
    const index = signals.findIndex(
      (each) => each.kind === kind && between(each.bearing, bearing) < MERGE_WITHIN,
    );
    const like = signals[index];
    if (like) signals[index] = { ...like, cells: [...new Set([...like.cells, cell])] };
    else signals.push({ kind, cells: [cell], bearing, ...freePlaceNear(bearing) });
  }
  return signals;
}
