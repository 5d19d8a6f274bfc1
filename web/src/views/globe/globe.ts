// The globe in three dimensions: it draws a scene, moves the camera, and turns gestures into input.
import { PerspectiveCamera, Quaternion, Vector3 } from "three";
import { fileOf } from "../../core/cells";
import type { Cell, Colour, Move, Route } from "../../core/types";
import type { Attitude, ViewInput } from "../../state/input";
import type { Scene } from "../../state/scene";
import { watchGestures } from "../solid/gestures";
import { RouteLayer } from "../solid/ribbon";
import { type Cancel, type Point, Stage } from "../solid/stage";
import { Aim } from "./aim";
import { Army, Journey } from "./army";
import { type Box, frameGlobe } from "./framing";
import { routeLines } from "./route-lines";
import { type Signal, signalsFor } from "./signals";
import { cellUnder, centreOf, pointsOn } from "./sphere";
import { Surface } from "./surface";
import { CAMERA_DISTANCE, type Disc, homeOf, over, overPole, PORTRAIT, Viewpoint } from "./viewpoint";

/** What the page draws round the canvas. */
export interface Outlook {
  readonly disc: Disc;
  readonly attitude: Attitude;
  readonly facingFile: number;
  readonly signals: readonly Signal[];
}

export interface GlobeOwner {
  input(): ViewInput | undefined;
  /** The boxes that the globe must keep clear of. */
  obstacles(): Box[];
  drawn(outlook: Outlook): void;
  turnedByHand(): void;
  lost(): void;
}

/** A square that faces the camera this much needs no turning to. */
const PLAIN_SIGHT = 0.5;
/** How long the globe rests on the opponent's move before it turns back. */
const GLANCE_MS = 1100;
/** Closer than this, a turn to some squares might leave one of them off the canvas. */
const SHOWING_ZOOM = 1.3;

const hintIn = (scene: Scene): Route | undefined => scene.routes.find(({ kind }) => kind === "hint")?.route;

/** Leans towards the first cell of the focus, which also settles the bearing when the middle is a pole. */
function outlookOn({ focus = [], orientation }: Scene): Quaternion {
  const points = focus.map(centreOf);
  const [first] = points;
  if (!first) return homeOf(orientation);
  const middle = points.reduce((sum, point) => sum.add(point), first.clone().multiplyScalar(0.2)).normalize();
  return over(middle.dot(first) > PLAIN_SIGHT ? middle : middle.add(first).normalize(), orientation);
}

export class Globe {
  private readonly surface = new Surface();
  private readonly army = new Army();
  private readonly routes = new RouteLayer();
  private readonly viewpoint: Viewpoint;
  private readonly aim: Aim;
  private obstacles: Box[] = [];
  private pointed: Cell | null = null;
  private dropped: { readonly from: Cell; readonly to: Cell | null } | null = null;
  private swingPending = false;
  private keeping = false;
  private stopJourney: Cancel = () => {};
  private stopGestures: Cancel = () => {};

  static open(host: HTMLElement, scene: Scene, owner: GlobeOwner): Globe | null {
    const camera = new PerspectiveCamera(20, 1, CAMERA_DISTANCE - 2, CAMERA_DISTANCE + 2);
    const stage = Stage.open(host, camera, {
      resized: () => globe?.fit(),
      beforeDraw: () => globe?.arrange(),
      lost: owner.lost,
    });
    const globe: Globe | null = stage && new Globe(stage, camera, scene, owner);
    return globe;
  }

  private constructor(
    private readonly stage: Stage,
    camera: PerspectiveCamera,
    private scene: Scene,
    private readonly owner: GlobeOwner,
  ) {
    this.viewpoint = new Viewpoint(stage, camera, owner.input() ? outlookOn(scene) : PORTRAIT);
    this.aim = new Aim(stage, this.army.layer);
    stage.world.add(this.surface.mesh, this.routes.group, this.army.layer.group);
    this.routes.set(routeLines(scene));
    if (owner.input()) this.listen();
  }

  show(scene: Scene): void {
    const before = this.scene;
    this.scene = scene;
    if (scene.routes !== before.routes || scene.pieces !== before.pieces) this.routes.set(routeLines(scene));
    if (scene.orientation !== before.orientation) this.swingPending = true;
    if (scene.focus?.length && scene.focus !== before.focus) this.swingPending = true;
    if (scene.arrival?.serial !== before.arrival?.serial) this.travel();
    if (this.army.dragged && !scene.movable.has(this.army.dragged.cell)) this.army.dragged = null;
    if (!this.army.journey) this.swing();
    if (scene.cursor !== null && scene.cursor !== before.cursor) this.reveal([scene.cursor]);
    const hint = hintIn(scene);
    if (hint && hint !== hintIn(before)) this.reveal(hint.cells);
    // A player who has begun a move, by whatever means, must not have the globe turn under them.
    if (scene.selected !== null || scene.cursor !== before.cursor) this.viewpoint.stay();
    this.stage.invalidate();
  }

  goHome(): void {
    this.viewpoint.glideTo(homeOf(this.scene.orientation), 1);
  }

  /** Keeps to someone else's view. When that ends, a player whose turn has come is taken home. */
  keepTo(attitude: Attitude | null): void {
    if (attitude) this.viewpoint.chase(new Quaternion(...attitude).normalize());
    else if (this.keeping && this.scene.movable.size > 0) this.goHome();
    this.keeping = attitude !== null;
  }

  goToPole(pole: Colour): void {
    this.viewpoint.glideTo(overPole(pole, this.scene.orientation));
  }

  goTo(cells: readonly Cell[]): void {
    this.viewpoint.glideTo(this.above(cells.map(centreOf)), Math.min(this.viewpoint.zoom, SHOWING_ZOOM));
  }

  /** Over the middle of some points, or the last of them if they are too far apart for that. */
  private above(points: readonly Vector3[]): Quaternion {
    const last = points.at(-1);
    if (!last) return this.viewpoint.attitude;
    const middle = points.reduce((sum, point) => sum.add(point), new Vector3()).normalize();
    const goal = middle.dot(last) > PLAIN_SIGHT + 0.1 ? middle : middle.add(last).add(last);
    return over(goal, this.scene.orientation);
  }

  zoomBy(factor: number): void {
    this.viewpoint.zoomBy(factor);
  }

  /** A point of the canvas at which a tap means `cell`, and that `isOpen` does not find covered. */
  locate(cell: Cell, isOpen: (at: Point) => boolean): Point | null {
    if (this.stage.width === 0 || !this.viewpoint.sees(centreOf(cell))) return null;
    this.army.arrange(this.scene, this.stage.camera);
    const places = pointsOn(cell).map((point) => this.stage.project(point));
    return places.find((at) => isOpen(at) && this.aim.choose(this.scene, at, "touch") === cell) ?? null;
  }

  dispose(): void {
    this.stopGestures();
    this.viewpoint.stop();
    this.surface.dispose();
    this.routes.dispose();
    this.army.layer.dispose();
    this.stage.dispose();
  }

  private fit(): void {
    this.obstacles = this.owner.obstacles();
    this.viewpoint.frame(frameGlobe(this.stage.width, this.stage.height, this.obstacles));
  }

  private arrange(): void {
    const { scene, stage, viewpoint } = this;
    this.surface.show(scene, this.army.arrange(scene, stage.camera), this.pointed);
    const { x, y, z, w } = viewpoint.attitude;
    this.owner.drawn({
      disc: viewpoint.disc,
      attitude: [x, y, z, w],
      facingFile: fileOf(cellUnder(stage.camera.position)),
      signals: this.owner.input() ? signalsFor(scene, stage, viewpoint, this.obstacles) : [],
    });
  }

  /** Turns no further than it takes to bring the squares into plain sight, and says whether it had to. */
  private reveal(cells: readonly Cell[], minimumMs = 0): boolean {
    const { viewpoint } = this;
    const points = cells.map(centreOf);
    viewpoint.stay();
    if (points.every((point) => viewpoint.sees(point, PLAIN_SIGHT))) return false;
    const above = this.above(points);
    // A magnified globe overflows the canvas, so there only the middle is sure to be seen.
    const goal = viewpoint.zoom > 1 ? above : viewpoint.shortOf(above, points, PLAIN_SIGHT + 0.1);
    viewpoint.glideTo(goal, Math.min(viewpoint.zoom, SHOWING_ZOOM), minimumMs);
    return true;
  }

  /** Shows a move. If it is then the player's turn, comes back to where they were looking, and their pieces. */
  private follow({ from, to }: Move, durationMs: number): void {
    const { attitude, zoom } = this.viewpoint;
    if (this.reveal([from, to], durationMs) && this.scene.movable.size > 0)
      this.viewpoint.glideLater(durationMs + GLANCE_MS, attitude, zoom);
  }

  private swing(): void {
    if (this.swingPending && this.owner.input()) this.viewpoint.glideTo(outlookOn(this.scene), 1);
    this.swingPending = false;
  }

  private travel(): void {
    const { arrival } = this.scene;
    const { dropped } = this;
    this.stopJourney();
    this.viewpoint.stay();
    this.army.journey = null;
    this.dropped = null;
    // A piece that was dragged to its square has made the journey already.
    if (!arrival || (dropped?.from === arrival.move.from && dropped.to === arrival.move.to)) return;
    const journey = new Journey(arrival.move);
    if (arrival.follow && !this.keeping) this.follow(arrival.move, journey.durationMs);
    this.army.journey = journey;
    this.stopJourney = this.stage.tween(
      journey.durationMs,
      (progress) => {
        journey.progress = progress;
      },
      () => {
        this.army.journey = null;
        this.swing();
      },
    );
  }

  private point(cell: Cell | null): void {
    if (cell === this.pointed) return;
    this.pointed = cell;
    const isTarget = this.scene.targets.some((target) => target.cell === cell);
    const invites = cell !== null && (isTarget || this.scene.movable.has(cell));
    this.stage.canvas.classList.toggle("globe-inviting", invites);
    if (this.scene.targets.length > 0) this.stage.invalidate();
    this.owner.input()?.hover(cell);
  }

  private listen(): void {
    const { aim, army, owner, stage, viewpoint } = this;
    this.stopGestures = watchGestures(stage.canvas, {
      press: () => {
        viewpoint.stopCoasting();
        viewpoint.stay();
      },
      tap: (at, pointer) => owner.input()?.tap(aim.choose(this.scene, at, pointer), pointer),
      hover: (at) => this.point(at && aim.choose(this.scene, at, "mouse")),
      grab: (at, pointer) => {
        const cell = aim.grip(at);
        if (cell === null || !this.scene.movable.has(cell)) return false;
        if (pointer === "touch" && cell !== this.scene.selected) return false;
        army.dragged = { cell, point: centreOf(cell) };
        owner.input()?.pickUp(cell);
        return true;
      },
      drag: (at, pointer) => {
        if (!army.dragged) return;
        army.dragged.point.copy(aim.nearestGround(at));
        this.point(aim.landing(this.scene, at, pointer));
        stage.invalidate();
      },
      drop: (at, pointer) => {
        const to = at && army.dragged && aim.landing(this.scene, at, pointer);
        this.dropped = army.dragged && { from: army.dragged.cell, to };
        army.dragged = null;
        owner.input()?.drop(to, pointer);
        this.point(null);
        stage.invalidate();
      },
      turn: (dx, dy) => {
        this.keeping = false;
        owner.turnedByHand();
        viewpoint.stop();
        viewpoint.turn(dx, dy);
      },
      fling: (vx, vy) => viewpoint.coast(vx, vy),
      zoom: (factor) => viewpoint.zoomBy(factor),
      twist: (angle) => viewpoint.twist(angle),
    });
  }
}
