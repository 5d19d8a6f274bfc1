// How the player has chosen to look at the tower, and the glide from one such choice to the next.

import type { Colour } from "orrery-chess/types";
import { MathUtils, type Vector3 } from "three";
import type { Cancel, Stage } from "../solid/stage";
import { arrange, type Home, homeOf, type Room, roomier } from "./arrangement";
import { blend, flatten, type Pose } from "./pose";

/** What the buttons show as pressed. */
export interface CameraState {
  readonly spread: boolean;
  readonly forward: number | null;
  /** Whether the player has changed the view at all. */
  readonly strayed: boolean;
}

const GLIDE_MS = 420;
const RADIANS_PER_PIXEL = 0.007;
const LOWEST_PITCH = 0.25;
const HIGHEST_PITCH = 1.45;
const MAX_ZOOM = 3.5;
/** A true stack is easier to understand, so steps must give squares this much deeper to be the default. */
const STACK_PREFERENCE = 1.12;

export class OrbitCamera {
  pose: Pose;
  private room: Room = { width: 1, height: 1, reserved: 0 };
  private spread: boolean | null = null;
  private forward: number | null = null;
  private rest: Home;
  private orbit = { yaw: 0, pitch: 0 };
  private zoom = 1;
  private pan = { x: 0, y: 0 };
  private stopGlide: Cancel | null = null;

  constructor(
    private readonly stage: Stage,
    private side: Colour,
    private readonly isPicture: boolean,
    private readonly changed: (cameraState: CameraState) => void,
  ) {
    this.rest = this.findHome();
    this.pose = this.goal();
  }

  resize(room: Room): void {
    this.room = room;
    this.rest = this.findHome();
    this.go(0);
  }

  face(side: Colour): void {
    if (side === this.side) return;
    this.side = side;
    this.orbit.yaw = 0;
    this.go(1.5 * GLIDE_MS);
  }

  home(): void {
    this.rearrange(null, null);
  }

  toggleSpread(): void {
    this.rearrange(this.forward !== null || !this.isSpread, null);
  }

  toggleForward(level: number): void {
    this.rearrange(this.spread, this.forward === level ? null : level);
  }

  /** A drag orbits the tower, or slides it while it is too large for the box. */
  drag(dx: number, dy: number): void {
    if (this.zoom > 1.05) {
      const { scale } = this.pose.window;
      this.pan = { x: this.pan.x - dx / scale, y: this.pan.y + dy / scale };
      this.go(0);
    } else {
      this.turn(dx * RADIANS_PER_PIXEL, dy * RADIANS_PER_PIXEL);
    }
  }

  turn(yaw: number, pitch: number): void {
    const turned = MathUtils.euclideanModulo(this.orbit.yaw + yaw + Math.PI, 2 * Math.PI) - Math.PI;
    this.orbit = { yaw: turned, pitch: this.orbit.pitch + pitch };
    this.go(0);
  }

  magnify(factor: number, glide: boolean): void {
    this.zoom = MathUtils.clamp(this.zoom * factor, 1, MAX_ZOOM);
    this.go(glide ? GLIDE_MS / 2 : 0);
  }

  /** Slides a point of the world into the box, if zooming has left it outside. */
  reveal(point: Vector3): void {
    if (this.zoom === 1) return;
    const { x, y } = flatten(point);
    const { window } = this.goal();
    const beyond = (offset: number, pixels: number): number =>
      Math.sign(offset) * Math.max(0, Math.abs(offset) + 1.5 - pixels / 2 / window.scale);
    this.pan.x += beyond(x - window.x, this.room.width - this.room.reserved);
    this.pan.y += beyond(y - window.y, this.room.height);
    this.go(GLIDE_MS);
  }

  private rearrange(spread: boolean | null, forward: number | null): void {
    this.spread = spread;
    this.forward = forward;
    this.rest = this.findHome();
    this.orbit = { yaw: 0, pitch: 0 };
    this.zoom = 1;
    this.go(GLIDE_MS);
  }

  private get isSpread(): boolean {
    return ["zigzag", "stairs"].includes(this.rest.arrangement.kind);
  }

  private findHome(): Home {
    const { room, forward } = this;
    if (this.isPicture) return homeOf({ kind: "showpiece" }, room);
    if (forward !== null)
      return roomier(homeOf({ kind: "above", forward }, room), homeOf({ kind: "beside", forward }, room));
    const stack = homeOf({ kind: "stack" }, room);
    const steps = roomier(homeOf({ kind: "zigzag" }, room), homeOf({ kind: "stairs" }, room));
    return (this.spread ?? steps.depth > STACK_PREFERENCE * stack.depth) ? steps : stack;
  }

  /** Also trims the orbit and the pan to their limits, so that a drag beyond them is not stored up. */
  private goal(): Pose {
    const { room, rest: home } = this;
    const pitch = MathUtils.clamp(home.pitch + this.orbit.pitch, LOWEST_PITCH, HIGHEST_PITCH);
    this.orbit.pitch = pitch - home.pitch;
    const yaw = home.yaw + this.orbit.yaw + (this.side === "black" ? Math.PI : 0);
    const { pose, bounds } = arrange(home.arrangement, { yaw, pitch }, room);
    const trim = (pan: number, extent: number): number => {
      const slack = (extent / 2) * (1 - 1 / this.zoom);
      return MathUtils.clamp(pan, -slack, slack);
    };
    this.pan = {
      x: trim(this.pan.x, bounds.max.x - bounds.min.x),
      y: trim(this.pan.y, bounds.max.y - bounds.min.y),
    };
    const { x, y, scale } = pose.window;
    return {
      ...pose,
      tokens: home.tokens,
      window: { x: x + this.pan.x, y: y + this.pan.y, scale: scale * this.zoom },
    };
  }

  private go(durationMs: number): void {
    const [from, to] = [this.pose, this.goal()];
    this.stopGlide?.();
    this.stopGlide = this.stage.tween(durationMs, (share) => {
      this.pose = blend(from, to, share);
    });
    const { spread, forward, orbit, zoom } = this;
    const strayed =
      spread !== null || forward !== null || zoom > 1 || Math.hypot(orbit.yaw, orbit.pitch) > 0.001;
    this.changed({ spread: this.isSpread, forward, strayed });
  }
}
