// Where the three boards stand. The camera is fixed at the origin, looking down -Z, and the boards are moved.
// Each is sheared so that it appears exactly as it would in the middle of the view: all three then have the
// same perspective, and laying them out is a problem in two dimensions.

import { fileOf, levelOf, rankOf } from "orrery-chess/cells";
import type { Cell } from "orrery-chess/types";
import { Euler, MathUtils, Matrix4, Vector3 } from "three";

/**
 * All lengths are in squares. This is from the camera to the middle of every board: so far that the farthest rank
 * is nearly as deep as the nearest.
 */
export const DISTANCE = 90;
/** From the middle of a board to the outside of its rim. */
export const HALF_BOARD = 4.3;
export const BOARD_THICKNESS = 0.13;
export const LEVELS = [0, 1, 2] as const;
export const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

export interface Angles {
  readonly yaw: number;
  /** Above the plane of a board. */
  readonly pitch: number;
}

/** A board's middle on the screen, with y up, and its size. */
export interface Seat {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface Pose extends Angles {
  readonly seats: readonly Seat[];
  /** The point in the middle of the canvas, and the pixels to a square. */
  readonly window: Seat;
  /** How much there is, from 0 to 1, of the corner posts of a stack, and of the column that carries steps. */
  readonly posts: number;
  readonly column: number;
  /** The squares are too small for pieces that stand up, so they lie flat, each within its own. */
  readonly tokens: boolean;
}

export const CENTRED: Seat = { x: 0, y: 0, scale: 1 };

export function blend(from: Pose, to: Pose, share: number): Pose {
  const mix = (a: number, b: number): number => MathUtils.lerp(a, b, share);
  const seat = (a: Seat, b: Seat): Seat => ({
    x: mix(a.x, b.x),
    y: mix(a.y, b.y),
    scale: mix(a.scale, b.scale),
  });
  return {
    yaw: mix(from.yaw, to.yaw),
    pitch: mix(from.pitch, to.pitch),
    seats: to.seats.map((end, level) => seat(from.seats[level] ?? end, end)),
    window: seat(from.window, to.window),
    posts: mix(from.posts, to.posts),
    column: mix(from.column, to.column),
    tokens: to.tokens,
  };
}

/** From a board's own space, in which +Y is up and White sits at +Z, to the world. */
export function boardMatrix({ yaw, pitch }: Angles, { x, y, scale }: Seat): Matrix4 {
  const centred = new Matrix4()
    .makeRotationFromEuler(new Euler(pitch, yaw, 0))
    .scale(new Vector3(scale, scale, scale))
    .setPosition(0, 0, -DISTANCE);
  return centred.premultiply(new Matrix4().makeShear(0, 0, 0, 0, -x / DISTANCE, -y / DISTANCE));
}

export const squareCentre = (cell: Cell, height = 0): Vector3 =>
  new Vector3(fileOf(cell) - 3.5, height, 3.5 - rankOf(cell));

/** Where a point of the world appears, in the units of a seat. */
export const flatten = (point: Vector3): Vector3 => point.clone().multiplyScalar(-DISTANCE / point.z);

/** Shrinking a thing towards the camera by this much leaves its picture alone, and puts it before all boards. */
export const FOREGROUND = 0.6;

/** A pose, ready for placing things on its boards. */
export class Boards {
  private readonly matrices: readonly Matrix4[];

  constructor(readonly pose: Pose) {
    this.matrices = pose.seats.map((seat) => boardMatrix(pose, seat));
  }

  matrixOf(level: number): Matrix4 {
    return this.matrices[level]?.clone() ?? new Matrix4();
  }

  scaleOf(level: number): number {
    return this.pose.seats[level]?.scale ?? 1;
  }

  /** A board's axes, with the origin moved to a point of it. */
  standingAt(level: number, point: Vector3): Matrix4 {
    return this.matrixOf(level).multiply(new Matrix4().setPosition(point));
  }

  pointOf(cell: Cell, height = 0): Vector3 {
    return squareCentre(cell, height).applyMatrix4(this.matrixOf(levelOf(cell)));
  }

  cornersOf(level: number, reach = HALF_BOARD): Vector3[] {
    const matrix = this.matrixOf(level);
    return CORNERS.map(([x, z]) => new Vector3(x * reach, 0, z * reach).applyMatrix4(matrix));
  }
}
