// The globe in three dimensions: it draws a scene, moves the camera, and turns gestures into input.

import { fileOf } from "orrery-chess/cells";
import type { Cell, Colour } from "orrery-chess/types";
import { type PerspectiveCamera, Quaternion, Vector3 } from "three";
import type { Scene } from "../../state/board/scene";
import { newSubject, selectionSubject, subjectOf } from "../../state/board/subject";
import type { Attitude, ViewInput } from "../../state/board/view-input";
import { watchGestures } from "../solid/gestures";
import { RouteLayer } from "../solid/ribbon";
import { type Cancel, type Point, Stage } from "../solid/stage";
import { bestDirection, PLAIN_SIGHT } from "./best-direction";
import { type Disc, globeLens, homeOf, OrbitCamera, over, overPole, PORTRAIT } from "./camera";
import { type Box, frameGlobe } from "./framing";
import { Picker } from "./picking";
import { Animation, GlobePieces } from "./pieces";
import { type Marker, markersFor } from "./rim-markers";
import { routeLines } from "./route-lines";
import { cellUnder, centreOf, pointsOn } from "./sphere";
import { Surface } from "./surface";

/** What the page draws round the canvas. */
export interface CameraState {
  readonly disc: Disc;
  readonly attitude: Attitude;
  readonly facingFile: number;
  readonly markers: readonly Marker[];
}

export interface GlobeOwner {
  input(): ViewInput | undefined;
  /** The boxes that the globe must keep clear of. */
  obstacles(): Box[];
  drawn(cameraState: CameraState): void;
  turnedByHand(): void;
  lost(): void;
}

/** Closer than this, a turn to some squares might leave one of them off the canvas. */
const SHOWING_ZOOM = 1.3;

const sideOf = ({ globeSide, orientation }: Scene): Colour => globeSide ?? orientation;

/** The view of these cells that is nearest to the player's home. */
function viewOf(cells: readonly Cell[], side: Colour): Quaternion {
  if (cells.length === 0) return homeOf(side);
  return over(bestDirection(cells.map(centreOf), new Vector3(0, 0, 1).applyQuaternion(homeOf(side))), side);
}

export class Globe {
  private readonly surface = new Surface();
  private readonly pieces = new GlobePieces();
  private readonly routes = new RouteLayer();
  private readonly orbit: OrbitCamera;
  private readonly picker: Picker;
  private readonly closing = new AbortController();
  private obstacles: Box[] = [];
  private pointed: Cell | null = null;
  private dropped: { readonly from: Cell; readonly to: Cell | null } | null = null;
  /** Whether the player last pressed the globe itself, and not the map or a key. */
  private isHandled = false;
  private keeping = false;
  private stopJourney: Cancel = () => {};
  private stopGestures: Cancel = () => {};

  static open(host: HTMLElement, scene: Scene, owner: GlobeOwner): Globe | null {
    const camera = globeLens();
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
    this.orbit = new OrbitCamera(
      stage,
      camera,
      owner.input() ? viewOf(subjectOf(scene), sideOf(scene)) : PORTRAIT,
    );
    this.picker = new Picker(stage, this.pieces.layer);
    stage.world.add(this.surface.mesh, this.routes.group, this.pieces.layer.group);
    this.routes.set(routeLines(scene));
    if (owner.input()) this.listen();
  }

  show(scene: Scene): void {
    const before = this.scene;
    this.scene = scene;
    if (scene.routes !== before.routes || scene.pieces !== before.pieces) this.routes.set(routeLines(scene));
    if (scene.arrival?.serial !== before.arrival?.serial) this.travel();
    if (this.pieces.dragged && !scene.movable.has(this.pieces.dragged.cell)) this.pieces.dragged = null;
    if (this.owner.input() && !this.keeping) this.follow(before, scene);
    this.stage.invalidate();
  }

  goHome(): void {
    this.orbit.glideTo(homeOf(sideOf(this.scene)), 1);
  }

  /** Keeps to someone else's view. When that ends, a player whose turn has come is shown the move. */
  keepTo(attitude: Attitude | null): void {
    if (attitude) this.orbit.chase(new Quaternion(...attitude).normalize());
    else if (this.keeping && this.scene.movable.size > 0) this.goTo(subjectOf(this.scene));
    this.keeping = attitude !== null;
  }

  goToPole(pole: Colour): void {
    this.orbit.glideTo(overPole(pole, sideOf(this.scene)));
  }

  goTo(cells: readonly Cell[]): void {
    const { orbit } = this;
    const [first] = cells;
    const side = sideOf(this.scene);
    // A magnified globe overflows the canvas, so there only the middle is sure to be seen.
    const goal = orbit.zoom > 1 && first !== undefined ? over(centreOf(first), side) : viewOf(cells, side);
    orbit.glideTo(goal, Math.min(orbit.zoom, SHOWING_ZOOM));
  }

  zoomBy(factor: number): void {
    this.orbit.zoomBy(factor);
  }

  /** A point of the canvas at which a tap means `cell`, and that `isOpen` does not find covered. */
  locate(cell: Cell, isOpen: (at: Point) => boolean): Point | null {
    if (this.stage.width === 0 || !this.orbit.sees(centreOf(cell))) return null;
    this.pieces.arrange(this.scene, this.stage.camera);
    const places = pointsOn(cell).map((point) => this.stage.project(point));
    return places.find((at) => isOpen(at) && this.picker.choose(this.scene, at, "touch") === cell) ?? null;
  }

  squareAt(at: Point): Cell | null {
    return this.picker.square(at);
  }

  photograph(): CanvasRenderingContext2D | null {
    return this.stage.photograph();
  }

  dispose(): void {
    this.closing.abort();
    this.stopGestures();
    this.orbit.stop();
    this.surface.dispose();
    this.routes.dispose();
    this.pieces.layer.dispose();
    this.stage.dispose();
  }

  private fit(): void {
    this.obstacles = this.owner.obstacles();
    this.orbit.frame(frameGlobe(this.stage.width, this.stage.height, this.obstacles));
  }

  private arrange(): void {
    const { scene, stage, orbit } = this;
    this.surface.show(scene, this.pieces.arrange(scene, stage.camera), this.pointed);
    const { x, y, z, w } = orbit.attitude;
    this.owner.drawn({
      disc: orbit.disc,
      attitude: [x, y, z, w],
      facingFile: fileOf(cellUnder(stage.camera.position)),
      markers: this.owner.input() ? markersFor(scene, stage, orbit, this.obstacles) : [],
    });
  }

  /** Turns to whatever is new in the scene, but never under a finger that is moving a piece on the globe. */
  private follow(before: Scene, scene: Scene): void {
    if (scene.cursor !== null && scene.cursor !== before.cursor) {
      this.reveal([scene.cursor]);
      return;
    }
    if (this.isHandled && scene.selected !== null) return;
    if (sideOf(scene) !== sideOf(before)) {
      this.orbit.glideTo(viewOf(subjectOf(scene), sideOf(scene)), 1);
      return;
    }
    const subject = newSubject(before, scene);
    const held = selectionSubject(scene);
    if (subject?.length === 0) this.goHome();
    else if (subject) this.reveal(subject);
    else if (!this.isHandled && `${held}` !== `${selectionSubject(before)}`) this.reveal(held);
  }

  private reveal(cells: readonly Cell[]): void {
    const isSeen = cells.every((cell) => this.orbit.sees(centreOf(cell), PLAIN_SIGHT - 0.1));
    if (cells.length > 0 && (!isSeen || this.orbit.isGliding)) this.goTo(cells);
  }

  private travel(): void {
    const { arrival } = this.scene;
    const { dropped } = this;
    this.stopJourney();
    this.pieces.animation = null;
    this.dropped = null;
    // A piece that was dragged to its square has travelled already.
    if (!arrival || (dropped?.from === arrival.move.from && dropped.to === arrival.move.to)) return;
    const animation = new Animation(arrival.move);
    this.pieces.animation = animation;
    this.stopJourney = this.stage.tween(
      animation.durationMs,
      (progress) => {
        animation.progress = progress;
      },
      () => {
        this.pieces.animation = null;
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
    const { picker, pieces, owner, stage, orbit } = this;
    const notePress = (event: Event): void => {
      this.isHandled = event.target === stage.canvas;
    };
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, notePress, { capture: true, signal: this.closing.signal });
    this.stopGestures = watchGestures(stage.canvas, {
      press: () => orbit.stop(),
      tap: (at, pointer) => owner.input()?.tap(picker.choose(this.scene, at, pointer), pointer),
      hover: (at) => this.point(at && picker.choose(this.scene, at, "mouse")),
      grab: (at, pointer) => {
        const cell = picker.grip(at);
        if (cell === null || !this.scene.movable.has(cell)) return false;
        // The pieces cover much of a small globe, and a finger must be able to turn it from anywhere.
        if (pointer === "touch" && cell !== this.scene.selected) return false;
        pieces.dragged = { cell, point: centreOf(cell) };
        owner.input()?.pickUp(cell);
        return true;
      },
      drag: (at, pointer) => {
        if (!pieces.dragged) return;
        pieces.dragged.point.copy(picker.nearestGround(at));
        this.point(picker.landing(this.scene, at, pointer));
        stage.invalidate();
      },
      drop: (at, pointer) => {
        const to = at && pieces.dragged && picker.landing(this.scene, at, pointer);
        this.dropped = pieces.dragged && { from: pieces.dragged.cell, to };
        pieces.dragged = null;
        owner.input()?.drop(to, pointer);
        this.point(null);
        stage.invalidate();
      },
      turn: (dx, dy) => {
        this.keeping = false;
        owner.turnedByHand();
        orbit.stop();
        orbit.turn(dx, dy);
      },
      fling: (vx, vy) => orbit.coast(vx, vy),
      zoom: (factor) => orbit.zoomBy(factor),
      twist: (angle) => orbit.twist(angle),
    });
  }
}
