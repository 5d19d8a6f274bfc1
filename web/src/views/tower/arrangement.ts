// Lays the boards out so that none covers another, with squares as large as the box allows.
import { Box2, MathUtils, Vector2, Vector3 } from "three";
import {
  type Angles,
  BOARD_THICKNESS,
  boardMatrix,
  CENTRED,
  CORNERS,
  flatten,
  HALF_BOARD,
  LEVELS,
  leanBack,
  PIECE_SCALE,
  type Pose,
  type Seat,
} from "./pose";

export interface Room {
  readonly width: number;
  readonly height: number;
  /** Pixels on the right that belong to the buttons. */
  readonly reserved: number;
}

export type Arrangement =
  | { readonly kind: "stack" | "zigzag" | "stairs" | "showpiece" }
  | { readonly kind: "above" | "beside"; readonly forward: number };

const MARGIN_PIXELS = 6;
const TALLEST_PIECE = 1.37 * PIECE_SCALE;
const GAP = 0.12;
const COLUMN_GAP = 0.7;
const SMALL = 0.48;
const STEEPEST_HOME = MathUtils.degToRad(52);

/** What a board and any piece on it can cover on the screen. */
function footprint(angles: Angles): Box2 {
  const matrix = boardMatrix(angles, CENTRED);
  const crown = new Vector3(0, TALLEST_PIECE, 0).applyMatrix4(leanBack(angles));
  const extremes = CORNERS.flatMap(([x, z]) => [
    new Vector3(x * HALF_BOARD, 0, z * HALF_BOARD),
    new Vector3(x * HALF_BOARD, -BOARD_THICKNESS, z * HALF_BOARD),
    new Vector3(x * 3.5, 0, z * 3.5).add(crown),
  ]).map((point) => flatten(point.applyMatrix4(matrix)));
  return new Box2().setFromPoints(extremes.map(({ x, y }) => new Vector2(x, y)));
}

function seatOf(level: number, arrangement: Arrangement, { x: width, y: height }: Vector2): Seat {
  const rise = 1 - level;
  const across = width + COLUMN_GAP;
  switch (arrangement.kind) {
    case "stack":
      return { x: 0, y: rise * (height + GAP), scale: 1 };
    case "showpiece":
      return { x: 0, y: rise * height * 0.78, scale: 1 };
    case "zigzag":
      return { x: ((level === 1 ? 1 : -1) * across) / 2, y: (rise * (height + 3 * GAP)) / 2, scale: 1 };
    case "stairs":
      return { x: rise * across, y: rise * height * 0.16, scale: 1 };
    default: {
      if (level === arrangement.forward) return CENTRED;
      const side = LEVELS.find((other) => other !== arrangement.forward) === level ? -1 : 1;
      const clear = (1 + SMALL) / 2;
      return arrangement.kind === "above"
        ? { x: side * width * 0.26, y: height * clear + 3 * GAP, scale: SMALL }
        : { x: width * clear + COLUMN_GAP, y: -side * height * 0.26, scale: SMALL };
    }
  }
}

/** The pose that fits `room`, and the bounds of everything in it. */
export function arrange(arrangement: Arrangement, angles: Angles, room: Room): { pose: Pose; bounds: Box2 } {
  const { kind } = arrangement;
  const board = footprint(angles);
  const seats = LEVELS.map((level) => seatOf(level, arrangement, board.getSize(new Vector2())));
  const bounds = new Box2();
  for (const { x, y, scale } of seats) {
    for (const corner of [board.min, board.max]) {
      bounds.expandByPoint(new Vector2(x, y).addScaledVector(corner, scale));
    }
  }
  const stacked = kind === "stack" || kind === "showpiece";
  // The frame's feet, and the level's letter on a corner.
  bounds.min.y -= stacked ? 0.35 : 0;
  bounds.max.y += 0.15;
  bounds.expandByVector(new Vector2(kind === "showpiece" ? 0.5 : 0.1, 0));
  const size = bounds.getSize(new Vector2());
  const centre = bounds.getCenter(new Vector2());
  const margins = 2 * Math.max(MARGIN_PIXELS, 0.02 * Math.min(room.width, room.height) - 2);
  const free = room.width - margins;
  const scale = Math.max(1, Math.min((free - room.reserved) / size.x, (room.height - margins) / size.y));
  const aside = Math.max(0, room.reserved - (free - size.x * scale) / 2);
  const window = { x: centre.x + aside / scale, y: centre.y, scale };
  const column = Number(kind === "zigzag" || kind === "stairs");
  return { pose: { ...angles, seats, window, posts: Number(stacked), column }, bounds };
}

const scaleAt = (arrangement: Arrangement, angles: Angles, room: Room): number =>
  arrange(arrangement, angles, room).pose.window.scale;

/** The steepest view that costs no size: from higher up, pieces hide less of the board. */
export function homeAngles(arrangement: Arrangement, room: Room): Angles {
  const { kind } = arrangement;
  const yaw = kind === "showpiece" ? -0.42 : 0;
  let pitch = MathUtils.degToRad(kind === "showpiece" ? 15 : kind === "stack" ? 36 : 45);
  const least = 0.99 * scaleAt(arrangement, { yaw, pitch }, room);
  while (pitch < STEEPEST_HOME && scaleAt(arrangement, { yaw, pitch: pitch + 0.02 }, room) >= least) {
    pitch += 0.02;
  }
  return { yaw, pitch };
}

/** In square pixels, from the home angle. */
export function squareArea(arrangement: Arrangement, room: Room): number {
  const angles = homeAngles(arrangement, room);
  return scaleAt(arrangement, angles, room) ** 2 * Math.sin(angles.pitch);
}

export const roomier = (first: Arrangement, second: Arrangement, room: Room): Arrangement =>
  squareArea(first, room) >= squareArea(second, room) ? first : second;
