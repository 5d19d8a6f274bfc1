// What matters in a scene but is out of sight, and where on the rim to say so.
import type { Cell, Piece } from "orrery-chess/types";
import type { DangerMark, RouteKind, Scene } from "../../state/board/scene";
import type { Point, Stage } from "../solid/stage";
import type { OrbitCamera } from "./camera";
import type { Box } from "./framing";
import { centreOf, REACH } from "./sphere";

export type MarkerKind =
  "check" | "fault" | "capture" | "loose" | "threat" | "target" | "enemy" | "hint" | "best" | "last";

export interface Marker extends Point {
  readonly kind: MarkerKind;
  readonly cells: readonly Cell[];
  readonly piece?: Piece;
  /** Clockwise from the right of the screen. */
  readonly bearing: number;
}

/** From the centre of one marker to the next, in pixels. */
const SPACING = 48;
const MARGIN = 23;
const MOST_MARKERS = 4;
/** All the hidden squares of these kinds share one marker. Any other has its own, which shows the piece there. */
const GATHERED: readonly MarkerKind[] = ["target", "enemy"];

type Concern = [MarkerKind, Cell | null | undefined];

/** Most urgent first. */
function concerns(scene: Scene): Concern[] {
  const ends = (kind: RouteKind & MarkerKind): Concern[] =>
    scene.routes
      .filter((shown) => shown.kind === kind)
      .flatMap(({ route }) => [route.cells[0], route.cells.at(-1)])
      .map((cell) => [kind, cell]);
  const worth = (cell: Cell): number => scene.layout.values[scene.pieces.get(cell)?.role ?? "pawn"];
  const byWorth = (kind: MarkerKind, cells: Cell[]): Concern[] =>
    cells.sort((a, b) => worth(b) - worth(a)).map((cell) => [kind, cell]);
  const looking = scene.selected !== null && !scene.movable.has(scene.selected);
  const targets = (capturing: boolean): Cell[] =>
    scene.targets.flatMap(({ cell, captures }) => (captures === capturing ? cell : []));
  const marked = (mark: DangerMark): Cell[] =>
    [...scene.dangers].flatMap(([cell, kind]) => (kind === mark ? cell : []));
  const idle: Concern[] = [
    ...byWorth("loose", marked("loose")),
    ...byWorth("capture", marked("prize")),
    ...ends("best"),
    ["last", scene.lastMove?.to],
  ];
  return [
    ["check", scene.check],
    ...ends("check"),
    ...ends("hint"),
    ...byWorth(looking ? "threat" : "capture", targets(true)),
    ...ends("threat"),
    ...ends("fault"),
    ["fault", scene.lit[0]],
    ...byWorth(looking ? "enemy" : "target", targets(false)),
    ...(scene.selected === null ? idle : []),
  ];
}

export function markersFor(
  scene: Scene,
  stage: Stage,
  orbit: OrbitCamera,
  obstacles: readonly Box[],
): Marker[] {
  const { disc } = orbit;
  const markers: Marker[] = [];
  const told = new Set<Cell>();

  const onRim = (bearing: number): Point => {
    const [dx, dy] = [Math.cos(bearing), Math.sin(bearing)];
    const toSide = ((dx > 0 ? stage.width - disc.x : disc.x) - MARGIN) / Math.abs(dx);
    const toEnd = ((dy > 0 ? stage.height - disc.y : disc.y) - MARGIN) / Math.abs(dy);
    const reach = Math.min(disc.radius * REACH + MARGIN, toSide, toEnd);
    return { x: disc.x + reach * dx, y: disc.y + reach * dy };
  };
  const isFree = ({ x, y }: Point): boolean =>
    markers.every((other) => Math.hypot(other.x - x, other.y - y) >= SPACING) &&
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
    if (cell === null || cell === undefined || orbit.sees(centreOf(cell))) continue;
    if (told.has(cell)) continue;
    told.add(cell);
    const { x, y } = stage.project(centreOf(cell));
    const bearing = Math.atan2(y - disc.y, x - disc.x);
    const index = markers.findIndex((each) => each.kind === kind && GATHERED.includes(kind));
    const like = markers[index];
    if (like) markers[index] = { ...like, cells: [...like.cells, cell] };
    else if (markers.length < MOST_MARKERS)
      markers.push({
        kind,
        cells: [cell],
        piece: scene.pieces.get(cell),
        bearing,
        ...freePlaceNear(bearing),
      });
  }
  return markers;
}
