// The three boards and the steel frame that carries them.

import type { Colour, Layout } from "orrery-chess/types";
import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshPhongMaterial,
  PlaneGeometry,
  Quaternion,
  SphereGeometry,
  Vector3,
} from "three";
import { PALETTE } from "../palette";
import { boardFace } from "./board-face";
import { BOARD_THICKNESS, type Boards, DISTANCE, HALF_BOARD, LEVELS } from "./pose";

const UP = new Vector3(0, 1, 0);
const MAX_PARTS = 32;
const SIDE = 2 * HALF_BOARD;

interface Frame {
  readonly rods: Matrix4[];
  readonly knobs: Matrix4[];
}

function rod(from: Vector3, to: Vector3, radius: number): Matrix4 {
  const span = to.clone().sub(from);
  const turn = new Quaternion().setFromUnitVectors(UP, span.clone().normalize());
  return new Matrix4().compose(from.clone().lerp(to, 0.5), turn, new Vector3(radius, span.length(), radius));
}

const knob = (at: Vector3, radius: number): Matrix4 =>
  new Matrix4().makeScale(radius, radius, radius).setPosition(at);

/** A post through each corner of a stack. */
function addPosts({ rods, knobs }: Frame, boards: Boards, weight: number): void {
  const corners = LEVELS.map((level) => boards.cornersOf(level, HALF_BOARD - 0.1));
  corners.forEach((level, index) => {
    level.forEach((corner, which) => {
      const below = corners[index + 1]?.[which];
      const end = below ?? corner.clone().addScaledVector(UP, -0.12);
      rods.push(rod(corner, end, 0.052 * weight));
      knobs.push(knob(corner, 0.11 * weight));
      if (!below) knobs.push(knob(end, 0.09 * weight));
    });
  });
}

/** An upright between each two steps, with an arm to either board. It stands well behind them both. */
function addColumn({ rods, knobs }: Frame, boards: Boards, weight: number): void {
  const depth = 1.1;
  const at = (x: number, y: number): Vector3 => new Vector3(x, y, -DISTANCE).multiplyScalar(depth);
  const { seats } = boards.pose;
  seats.forEach((upper, level) => {
    const lower = seats[level + 1];
    if (!lower) return;
    const x = (upper.x + lower.x) / 2;
    const [top, bottom] = [at(x, upper.y + 1.6), at(x, lower.y - 1.6)];
    rods.push(rod(top, bottom, 0.1 * weight));
    knobs.push(knob(top, 0.2 * weight), knob(bottom, 0.2 * weight));
    for (const seat of [upper, lower]) {
      rods.push(rod(at(x, seat.y), at(seat.x, seat.y), 0.085 * weight));
      knobs.push(knob(at(x, seat.y), 0.27 * weight));
    }
  });
}

export class Structure {
  readonly group = new Group();
  private readonly steel = new MeshPhongMaterial({
    color: PALETTE.steel,
    specular: "#9aa3b8",
    shininess: 36,
  });
  private readonly paint = new MeshBasicMaterial();
  private readonly faces = LEVELS.map(
    () => new Mesh(new PlaneGeometry(SIDE, SIDE).rotateX(-Math.PI / 2), this.paint),
  );
  private readonly slabs = this.steelParts(
    new BoxGeometry(SIDE, BOARD_THICKNESS, SIDE).translate(0, -BOARD_THICKNESS / 2 - 0.01, 0),
  );
  private readonly rods = this.steelParts(new CylinderGeometry(1, 1, 1, 10, 1, true));
  private readonly knobs = this.steelParts(new SphereGeometry(1, 14, 10));
  private painted = "";

  constructor() {
    for (const face of this.faces) face.matrixAutoUpdate = false;
    this.group.add(...this.faces, this.slabs, this.rods, this.knobs);
  }

  place(boards: Boards, layout: Layout, side: Colour): void {
    this.repaint(layout, side);
    const turn = new Matrix4().makeRotationY(side === "white" ? 0 : Math.PI);
    this.faces.forEach((face, level) => {
      face.matrix.multiplyMatrices(boards.matrixOf(level), turn);
      face.matrixWorldNeedsUpdate = true;
    });
    const frame: Frame = { rods: [], knobs: [] };
    const { posts, column } = boards.pose;
    // Each has gone before the other appears, which spares the eye a tangle of rods in mid-glide.
    if (posts > 0.5) addPosts(frame, boards, 2 * posts - 1);
    if (column > 0.5) addColumn(frame, boards, 2 * column - 1);
    setInstances(this.rods, frame.rods);
    setInstances(this.knobs, frame.knobs);
    setInstances(
      this.slabs,
      LEVELS.map((level) => boards.matrixOf(level)),
    );
  }

  private repaint(layout: Layout, side: Colour): void {
    const wanted = `${side}/${layout.stars}/${layout.kingSquares}`;
    if (wanted === this.painted) return;
    this.painted = wanted;
    this.paint.map?.dispose();
    this.paint.map = boardFace(layout, side);
  }

  private steelParts(geometry: BufferGeometry): InstancedMesh {
    return new InstancedMesh(geometry, this.steel, MAX_PARTS);
  }
}

export function setInstances(mesh: InstancedMesh, matrices: readonly Matrix4[]): void {
  mesh.count = Math.min(matrices.length, mesh.instanceMatrix.count);
  mesh.visible = mesh.count > 0;
  mesh.frustumCulled = false;
  for (const [index, matrix] of matrices.slice(0, mesh.count).entries()) mesh.setMatrixAt(index, matrix);
  mesh.instanceMatrix.needsUpdate = true;
}
