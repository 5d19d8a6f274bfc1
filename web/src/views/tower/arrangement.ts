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

const MARGIN_PIXELS = 3;
/** On the left, for the levels' letters. A zigzag has empty corners for them. */
const LETTER_PIXELS = 31;
const GAP = 0.1;
const COLUMN_GAP = 0.3;
/** Wide enough for a level's letter. */
const AISLE = 1.5;
const SMALL = 0.42;
const PITCHES = { lowest: MathUtils.degToRad(28), step: 0.02 };
const STEEPEST_HOME = { models: MathUtils.degToRad(58), tokens: MathUtils.degToRad(72) };
/** In pixels from rank to rank. On less, one standing piece cannot be told from another. */
const DEPTH_FOR_MODELS = 33;

/** What a board covers on the screen. Its pieces keep within that. */
function footprint(angles: Angles): Box2 {
  const matrix = boardMatrix(angles, CENTRED);
  const extremes = CORNERS.flatMap(([x, z]) => [
    new Vector3(x * HALF_BOARD, 0, z * HALF_BOARD),
    new Vector3(x * HALF_BOARD, -BOARD_THICKNESS, z * HALF_BOARD),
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
      return { x: 0, y: rise * height * 0.92, scale: 1 };
    case "zigzag":
      return { x: ((level === 1 ? 1 : -1) * across) / 2, y: (rise * (height + 3 * GAP)) / 2, scale: 1 };
    case "stairs":
      return { x: -rise * across, y: rise * height * 0.16, scale: 1 };
    default: {
      if (level === arrangement.forward) return CENTRED;
      const side = LEVELS.find((other) => other !== arrangement.forward) === level ? -1 : 1;
      const clear = (1 + SMALL) / 2;
      return arrangement.kind === "above"
        ? { x: side * width * 0.29, y: height * clear + 3 * GAP, scale: SMALL }
        : { x: width * clear + AISLE, y: -side * height * 0.26, scale: SMALL };
    }
  }
}

/** The pose that fits `room`, and the bounds of everything in it. */
export function arrange(
  arrangement: Arrangement,
  angles: Angles,
  room: Room,
): { pose: Omit<Pose, "tokens">; bounds: Box2 } {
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
  // The frame's feet.
  if (kind === "showpiece") bounds.expandByVector(new Vector2(0.5, 0.7));
  const size = bounds.getSize(new Vector2());
  const centre = bounds.getCenter(new Vector2());
  const margin = Math.max(MARGIN_PIXELS, 0.03 * Math.min(room.width, room.height) - 9);
  const left = kind === "zigzag" || kind === "stairs" ? margin : Math.max(margin, LETTER_PIXELS);
  const right = Math.max(margin, room.reserved);
  const scale = Math.max(
    1,
    Math.min((room.width - left - right) / size.x, (room.height - 2 * margin) / size.y),
  );
  const slack = (room.width - size.x * scale) / 2;
  const aside = Math.max(0, right - slack) - Math.max(0, left - slack);
  const window = { x: centre.x + aside / scale, y: centre.y, scale };
  const column = Number(kind === "zigzag" || kind === "stairs");
  return { pose: { ...angles, seats, window, posts: Number(stacked), column }, bounds };
}

/** How an arrangement is seen until the player turns it. */
export interface Home extends Angles {
  readonly arrangement: Arrangement;
  readonly tokens: boolean;
  /** In pixels from rank to rank, which is never more than from file to file. */
  readonly depth: number;
}

/** From the pitch that gives the deepest squares, or nearly so and wider ones. */
function bestHome(arrangement: Arrangement, room: Room, tokens: boolean): Home {
  const steepest = STEEPEST_HOME[tokens ? "tokens" : "models"];
  let best = { pitch: steepest, depth: 0, score: 0 };
  for (let pitch = PITCHES.lowest; pitch <= steepest; pitch += PITCHES.step) {
    const { scale } = arrange(arrangement, { yaw: 0, pitch }, room).pose.window;
    const depth = scale * Math.sin(pitch);
    // A standing piece keeps to its own square only when it is seen from high up.
    const score = tokens ? depth * scale ** 0.1 : pitch;
    if (score > best.score) best = { pitch, depth, score };
  }
  return { arrangement, yaw: 0, pitch: best.pitch, tokens, depth: best.depth };
}

export function homeOf(arrangement: Arrangement, room: Room): Home {
  if (arrangement.kind === "showpiece")
    return { arrangement, yaw: -0.42, pitch: 0.3, tokens: false, depth: 0 };
  const standing = bestHome(arrangement, room, false);
  const least = "forward" in arrangement ? DEPTH_FOR_MODELS / SMALL : DEPTH_FOR_MODELS;
  return standing.depth >= least ? standing : bestHome(arrangement, room, true);
}

export const roomier = (first: Home, second: Home): Home => (first.depth >= second.depth ? first : second);
