// Draws a scene as three boards, and answers what is where on the canvas.

import { levelOf } from "orrery-chess/cells";
import type { Cell, Move } from "orrery-chess/types";
import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import type { Scene } from "../../state/board/scene";
import { newSubject } from "../../state/board/subject";
import type { Pointer } from "../../state/board/view-input";
import { PieceLayer } from "../solid/pieces";
import { RouteLayer } from "../solid/ribbon";
import { type Cancel, type Point, Stage } from "../solid/stage";
import { type CameraState, OrbitCamera } from "./camera";
import { letterPlaces, paintLetters } from "./letters";
import { MarkLayer, marksOf } from "./marks";
import { cellMeant, cellUnder, goalsOf, type Spot, spotOn } from "./picking";
import { type Flight, type Held, placePieces } from "./placement";
import { Boards, DISTANCE, LEVELS, squareCentre } from "./pose";
import { linesOf } from "./routes";
import { Structure } from "./structure";
import { TOKENS } from "./tokens";

export interface TowerHost {
  readonly element: HTMLElement;
  readonly isPicture: boolean;
  /** The pixels on the right that the buttons take. */
  reserved(): number;
  /** Where the levels' letters belong, from A down. */
  placeLabels(points: readonly Point[]): void;
  changed(cameraState: CameraState): void;
  lost(): void;
}

const TRANSFER_MS = 420;
/** A move that arrives this soon after a drop was made by it, and its piece has already been dragged there. */
const DROP_ECHO_MS = 250;
/** Points of a cell to try in turn, when a piece stands in front of its middle. */
const AIM_OFFSETS = [
  new Vector3(),
  ...[0.4, 0.6, 0.9].map((height) => new Vector3(0, height, 0)),
  ...[0.42, -0.42].flatMap((z) => [0.42, -0.42].map((x) => new Vector3(x, 0, z))),
];

export const travelMs = ({ routes }: Move): number => 200 + 45 * (routes[0]?.cells.length ?? 2);
export const transferMs = ({ to, landing }: Move): number => (to === landing ? 0 : TRANSFER_MS);

export class Tower {
  readonly orbit: OrbitCamera;
  private readonly structure = new Structure();
  private readonly pieces = new PieceLayer();
  private readonly tokens = new PieceLayer(TOKENS);
  private readonly marks = new MarkLayer();
  private readonly routes = new RouteLayer();
  private flight: Flight | null = null;
  private stopFlight: Cancel | null = null;
  private held: Held | null = null;
  private droppedAt = Number.NEGATIVE_INFINITY;
  private pointed: Cell | null = null;
  private ghostsFollowMouse = false;
  private boards: Boards;
  private letters: readonly Point[] = [];

  /** Null without WebGL, which the host is told. */
  static open(host: TowerHost, scene: Scene): Tower | null {
    let tower: Tower | null = null;
    const camera = new PerspectiveCamera(30, 1, DISTANCE / 4, DISTANCE * 2);
    const stage = Stage.open(host.element, camera, {
      resized: (width, height) => tower?.orbit.resize({ width, height, reserved: host.reserved() }),
      beforeDraw: () => tower?.compose(),
      lost: () => host.lost(),
    });
    tower = stage && new Tower(stage, camera, host, scene);
    return tower;
  }

  private constructor(
    readonly stage: Stage,
    private readonly camera: PerspectiveCamera,
    private readonly host: TowerHost,
    public scene: Scene,
  ) {
    this.orbit = new OrbitCamera(stage, scene.orientation, host.isPicture, host.changed);
    this.boards = new Boards(this.orbit.pose);
    stage.world.add(
      this.structure.group,
      this.pieces.group,
      this.tokens.group,
      this.marks.group,
      this.routes.group,
    );
  }

  show(scene: Scene): void {
    const before = this.scene;
    if (scene === before) return;
    this.scene = scene;
    const { arrival, cursor } = scene;
    this.orbit.face(scene.orientation);
    if (arrival?.serial !== before.arrival?.serial) {
      this.stopFlight?.();
      this.flight = null;
      if (arrival) this.fly(arrival.move);
    }
    const [subject] = (scene.selected === null && newSubject(before, scene)) || [];
    const faced = cursor !== null && cursor !== before.cursor ? cursor : subject;
    if (faced !== undefined) this.orbit.reveal(this.boards.pointOf(faced));
    this.stage.invalidate();
  }

  /** One instant of a move, for a film. */
  freeze(scene: Scene, flight: Flight | null): void {
    this.scene = scene;
    this.flight = flight;
  }

  photograph(): CanvasRenderingContext2D | null {
    const photograph = this.stage.photograph();
    if (photograph) paintLetters(photograph, this.letters);
    return photograph;
  }

  hold(held: Held | null): void {
    if (!held) this.droppedAt = performance.now();
    this.held = held;
    this.stage.invalidate();
  }

  pointAt(cell: Cell | null): void {
    const goal = cell !== null && goalsOf(this.scene).includes(cell) ? cell : null;
    if (goal !== this.pointed) this.stage.invalidate();
    this.pointed = goal;
    if (this.scene.ghosts.length === 0) this.ghostsFollowMouse = goal !== null;
  }

  /** After a tap or a drop, any ghosts are a question to the player. */
  settleGhosts(): void {
    this.ghostsFollowMouse = false;
  }

  spotAt(at: Point): Spot | null {
    return spotOn(this.stage.rayAt(at).ray, this.boards);
  }

  bodyAt(at: Point): Cell | null {
    return this.pieces.pick(this.stage.rayAt(at))?.cell ?? null;
  }

  cellAt(at: Point, pointer: Pointer): Cell | null {
    const body = this.bodyAt(at);
    // A ghost that waits for an answer is meant wherever it is touched. One that merely follows the mouse
    // must give way to the targets behind it.
    if (!this.ghostsFollowMouse && this.scene.ghosts.some(({ cell }) => cell === body)) return body;
    return cellMeant(this.scene, this.spotAt(at), body, pointer);
  }

  /** Like `cellAt`, but blind to pieces: a dragged piece is put down on a square. */
  squareAt(at: Point, pointer: Pointer): Cell | null {
    return cellMeant(this.scene, this.spotAt(at), null, pointer);
  }

  /** The square there, with no snapping to a near one. */
  exactSquareAt(at: Point): Cell | null {
    const spot = this.spotAt(at);
    return spot && cellUnder(spot);
  }

  /** A point of the canvas at which a tap means this cell. */
  locate(cell: Cell): Point | null {
    const { width, height } = this.stage;
    if (width === 0) return null;
    this.compose();
    const board = this.boards.matrixOf(levelOf(cell));
    const inSight = ({ x, y }: Point): boolean => x > 0 && y > 0 && x < width && y < height;
    const points = AIM_OFFSETS.map((offset) => squareCentre(cell).add(offset).applyMatrix4(board))
      .map((point) => this.stage.project(point))
      .filter((at) => inSight(at) && this.cellAt(at, "mouse") === cell);
    // A finger snaps from further, so it may have no way to an empty square that is hemmed in by targets.
    return points.find((at) => this.cellAt(at, "touch") === cell) ?? points[0] ?? null;
  }

  dispose(): void {
    this.pieces.dispose();
    this.tokens.dispose();
    this.routes.dispose();
    this.stage.dispose();
  }

  private fly(move: Move): void {
    const transfer = (): void => {
      this.stopFlight = this.stage.tween(
        transferMs(move),
        (share) => {
          this.flight = { move, travel: 1, transfer: share };
        },
        () => {
          this.flight = null;
        },
      );
    };
    const dropped = performance.now() - this.droppedAt < DROP_ECHO_MS && !move.rook;
    if (dropped) {
      transfer();
      return;
    }
    this.stopFlight = this.stage.tween(
      travelMs(move),
      (share) => {
        this.flight = { move, travel: share, transfer: 0 };
      },
      transfer,
    );
  }

  /** Brings the world into line with the scene and the camera. */
  private compose(): void {
    const { scene } = this;
    const boards = new Boards(this.orbit.pose);
    this.boards = boards;
    this.aimCamera();
    this.structure.place(boards, scene.layout, scene.orientation);
    const placed = placePieces(scene, boards, this.flight, this.held);
    const { tokens } = boards.pose;
    // A token lies within its square, so it casts no shadow, and a tap on it is a tap on the square.
    const standing = tokens ? [] : placed;
    this.pieces.set(standing);
    this.tokens.set(tokens ? placed : []);
    const shadows = standing
      .filter(({ aloft }) => !aloft)
      .map(({ cell }) => ({ kind: "shadow", cell }) as const);
    const pointed = goalsOf(scene).find((cell) => cell === this.pointed) ?? null;
    this.marks.set([...marksOf(scene, pointed), ...shadows], boards);
    this.routes.set(
      scene.routes.flatMap((route) => linesOf(route, boards, (cell) => scene.pieces.has(cell))),
    );
    const corners = LEVELS.map((level) =>
      boards.cornersOf(level, 4).map((corner) => this.stage.project(corner)),
    );
    this.letters = letterPlaces(corners, this.stage);
    this.host.placeLabels(this.letters);
  }

  /** The camera never moves: zooming and sliding only choose the part of its picture that is shown. */
  private aimCamera(): void {
    const { width, height } = this.stage;
    const { x, y, scale } = this.boards.pose.window;
    this.camera.fov = MathUtils.radToDeg(2 * Math.atan(height / scale / 2 / DISTANCE));
    this.camera.setViewOffset(width, height, x * scale, -y * scale, width, height);
  }
}
