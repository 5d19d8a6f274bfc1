// The globe stands still and the camera goes round it. An attitude is the camera's rotation, which fixes its place.

import type { Colour } from "orrery-chess/types";
import { Euler, MathUtils, PerspectiveCamera, Quaternion, type Vector3 } from "three";
import { prefersReducedMotion } from "../../state/browser/motion";
import type { Cancel, Point, Stage } from "../solid/stage";
import { latitudeAt, longitudeAt, NORTH } from "./sphere";

/** The globe's outline on the canvas. */
export interface Disc extends Point {
  readonly radius: number;
}

/** Far enough to show nearly a whole hemisphere. */
export const CAMERA_DISTANCE = 9;
const ZOOM_RANGE = [0.7, 2.6] as const;
const COAST_MS = 320;
const CHASE_MS = 140;
/** In pixels a millisecond. */
const SPEED_RANGE = [0.02, 2.5] as const;
/** Squares that face the camera less than this are too oblique to read or to tap. */
const MIN_FACING = 0.24;

export const globeLens = (): PerspectiveCamera =>
  new PerspectiveCamera(20, 1, CAMERA_DISTANCE - 2, CAMERA_DISTANCE + 2);

const radians = MathUtils.degToRad;
const rollFor = (side: Colour): number => (side === "white" ? 0 : Math.PI);
const towardsPoleOf = (side: Colour): number => (side === "white" ? -1 : 1);

const attitude = (longitude: number, latitude: number, roll: number): Quaternion =>
  new Quaternion().setFromEuler(new Euler(-latitude, longitude, roll, "YXZ"));

/** Just ahead of the king's and queen's pawns: the player's pieces are below, and the enemy on the horizon. */
export const homeOf = (side: Colour): Quaternion =>
  attitude(Math.PI, towardsPoleOf(side) * radians(35), rollFor(side));

export const overPole = (pole: Colour, side: Colour): Quaternion =>
  attitude(Math.PI, (towardsPoleOf(pole) * Math.PI) / 2, rollFor(side));

export const over = (point: Vector3, side: Colour): Quaternion =>
  attitude(longitudeAt(point), latitudeAt(point), rollFor(side));

/** Tilted like a globe on its stand, with both armies in sight. */
export const PORTRAIT = attitude(radians(186), radians(21), radians(22));

export const glideMs = (from: Quaternion, to: Quaternion): number => 320 + 200 * from.angleTo(to);

const facingFrom = (eye: Vector3, point: Vector3): number => eye.clone().sub(point).normalize().dot(point);

export class OrbitCamera {
  zoom = 1;
  isGliding = false;
  private resting: Disc = { x: 0, y: 0, radius: 1 };
  private cancelGlide: Cancel = () => {};
  private cancelCoast: Cancel = () => {};

  constructor(
    private readonly stage: Stage,
    private readonly camera: PerspectiveCamera,
    start: Quaternion,
  ) {
    camera.quaternion.copy(start);
    this.apply();
  }

  get disc(): Disc {
    return { ...this.resting, radius: this.resting.radius * this.zoom };
  }

  get attitude(): Quaternion {
    return this.camera.quaternion.clone();
  }

  /** Where the globe sits when it is not zoomed. */
  frame(disc: Disc): void {
    this.resting = disc;
    this.apply();
  }

  /** 1 for the point nearest the camera, 0 on the horizon, and negative behind it. */
  facing(point: Vector3): number {
    return facingFrom(this.camera.position, point);
  }

  sees(point: Vector3, minFacing = MIN_FACING): boolean {
    const { x, y } = this.stage.project(point);
    const onCanvas = x > 0 && y > 0 && x < this.stage.width && y < this.stage.height;
    return onCanvas && this.facing(point) >= minFacing;
  }

  stop(): void {
    this.isGliding = false;
    this.cancelGlide();
    this.cancelCoast();
  }

  turn(dx: number, dy: number): void {
    const { quaternion } = this.camera;
    const up = NORTH.clone().applyQuaternion(quaternion);
    // While the poles are above and below, a sideways drag spins the globe on its axis and so keeps it upright.
    const pole = NORTH.clone().multiplyScalar(Math.sign(up.y));
    const axis = up.lerp(pole, MathUtils.smoothstep(Math.abs(up.y), 0.45, 0.8)).normalize();
    quaternion.premultiply(new Quaternion().setFromAxisAngle(axis, -dx / this.disc.radius));
    this.camera.rotateX(-dy / this.disc.radius);
    this.apply();
  }

  twist(angle: number): void {
    this.camera.rotateZ(angle);
    this.apply();
  }

  coast(vx: number, vy: number): void {
    this.stop();
    const launch = Math.hypot(vx, vy);
    if (prefersReducedMotion() || launch < 5 * SPEED_RANGE[0]) return;
    let speed = Math.min(launch, SPEED_RANGE[1]);
    this.cancelCoast = this.stage.animate((elapsedMs) => {
      const lost = speed * (1 - Math.exp(-elapsedMs / COAST_MS));
      this.turn((vx / launch) * lost * COAST_MS, (vy / launch) * lost * COAST_MS);
      speed -= lost;
      return speed > SPEED_RANGE[0];
    });
  }

  zoomBy(factor: number): void {
    this.zoom = MathUtils.clamp(this.zoom * factor, ...ZOOM_RANGE);
    this.apply();
  }

  jumpTo(goal: Quaternion): void {
    this.camera.quaternion.copy(goal);
    this.apply();
  }

  glideTo(goal: Quaternion, zoom = this.zoom): void {
    this.stop();
    const start = this.camera.quaternion.clone();
    const startZoom = this.zoom;
    this.isGliding = true;
    this.cancelGlide = this.stage.tween(glideMs(start, goal), (progress) => {
      this.isGliding = progress < 1;
      this.camera.quaternion.slerpQuaternions(start, goal, progress);
      this.zoom = MathUtils.lerp(startZoom, zoom, progress);
      this.apply();
    });
  }

  /** Closes on a goal that keeps changing, where a glide would slow down afresh for each. */
  chase(goal: Quaternion): void {
    this.stop();
    this.cancelGlide = this.stage.animate((elapsedMs) => {
      const { quaternion } = this.camera;
      const arrives = prefersReducedMotion() || quaternion.angleTo(goal) < radians(0.2);
      quaternion.slerp(goal, arrives ? 1 : 1 - Math.exp(-elapsedMs / CHASE_MS));
      this.apply();
      return !arrives;
    });
  }

  /** Zoom narrows the lens and leaves the camera where it is, so that the horizon never closes in. */
  private apply(): void {
    const { camera, disc } = this;
    const { width, height } = this.stage;
    camera.quaternion.normalize();
    camera.position.set(0, 0, CAMERA_DISTANCE).applyQuaternion(camera.quaternion);
    if (height > 0) {
      const focalPixels = disc.radius * Math.sqrt(CAMERA_DISTANCE ** 2 - 1);
      camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / focalPixels));
      camera.setViewOffset(width, height, width / 2 - disc.x, height / 2 - disc.y, width, height);
    }
    camera.updateMatrixWorld();
    this.stage.invalidate();
  }
}
