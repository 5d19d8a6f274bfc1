// Which square a point of the canvas means.

import type { Cell } from "orrery-chess/types";
import { Sphere, Vector3 } from "three";
import type { Scene } from "../../state/board/scene";
import type { Pointer } from "../../state/board/view-input";
import type { PieceLayer } from "../solid/pieces";
import type { Point, Stage } from "../solid/stage";
import { cellUnder, centreOf } from "./sphere";

const BALL = new Sphere(new Vector3(), 1);
/** The rings, in pixels, that are searched round a tap that has just missed. */
const SNAP_RINGS: Record<Pointer, readonly number[]> = { mouse: [4], touch: [5, 10, 15] };
const SNAP_BEARINGS = Array.from({ length: 8 }, (_, eighth) => (eighth * Math.PI) / 4);
/** Within this distance of a target's centre, it wins even over a piece that could be picked up. */
const BULLSEYE = 0.09;

const isTarget = (scene: Scene, cell: Cell | null): boolean =>
  [...scene.targets, ...scene.ghosts].some((each) => each.cell === cell);

export class Picker {
  constructor(
    private readonly stage: Stage,
    private readonly pieces: PieceLayer,
  ) {}

  /** What a tap or a hover means. */
  choose(scene: Scene, at: Point, pointer: Pointer): Cell | null {
    const ground = this.ground(at);
    const square = ground && cellUnder(ground);
    const body = this.body(at);
    if (isTarget(scene, body)) return body;
    if (ground && square !== null && isTarget(scene, square)) {
      const reselects = body !== null && scene.movable.has(body);
      return reselects && ground.distanceTo(centreOf(square)) > BULLSEYE ? body : square;
    }
    if (body !== null) return body;
    if (square !== null && scene.pieces.has(square)) return square;
    const wanted = (cell: Cell): boolean =>
      scene.selected === null ? scene.movable.has(cell) : isTarget(scene, cell);
    return this.near(at, pointer, wanted) ?? square;
  }

  /** The piece that a drag from here takes hold of, by its body or its square. */
  grip(at: Point): Cell | null {
    return this.body(at) ?? this.square(at);
  }

  /** Where a dragged piece would come down. */
  landing(scene: Scene, at: Point, pointer: Pointer): Cell | null {
    const square = this.square(at);
    if (square === scene.selected || isTarget(scene, square)) return square;
    return this.near(at, pointer, (cell) => isTarget(scene, cell)) ?? square;
  }

  /** The point of the surface under `at`, or the nearest one on the horizon. */
  nearestGround(at: Point): Vector3 {
    return (
      this.ground(at) ?? this.stage.rayAt(at).ray.closestPointToPoint(BALL.center, new Vector3()).normalize()
    );
  }

  private ground(at: Point): Vector3 | null {
    return this.stage.rayAt(at).ray.intersectSphere(BALL, new Vector3());
  }

  square(at: Point): Cell | null {
    const ground = this.ground(at);
    return ground && cellUnder(ground);
  }

  private body(at: Point): Cell | null {
    const depth = this.ground(at)?.distanceTo(this.stage.camera.position) ?? Number.POSITIVE_INFINITY;
    const hit = this.pieces.pick(this.stage.rayAt(at));
    return hit && hit.distance < depth ? hit.cell : null;
  }

  private near({ x, y }: Point, pointer: Pointer, wanted: (cell: Cell) => boolean): Cell | null {
    for (const ring of SNAP_RINGS[pointer]) {
      for (const bearing of SNAP_BEARINGS) {
        const cell = this.square({ x: x + ring * Math.cos(bearing), y: y + ring * Math.sin(bearing) });
        if (cell !== null && wanted(cell)) return cell;
      }
    }
    return null;
  }
}
