// The marks that lie on the squares: which a scene calls for, and the layer that draws them.

import { levelOf } from "orrery-chess/cells";
import type { Cell } from "orrery-chess/types";
import {
  GreaterDepth,
  Group,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  PlaneGeometry,
  Vector3,
} from "three";
import type { Scene, Target } from "../../state/board/scene";
import { paintTexture } from "./board-face";
import { MARK_ART, type MarkKind } from "./mark-art";
import { type Boards, squareCentre } from "./pose";
import { setInstances } from "./structure";

export interface Mark {
  readonly kind: MarkKind;
  readonly cell: Cell;
  /** For an arrow: the way that it points on the screen, however the board is turned. */
  readonly points?: "up" | "down";
  /** Small and in a corner, to leave room for a piece. */
  readonly aside?: boolean;
}

const KINDS = Object.keys(MARK_ART) as MarkKind[];
const OWN = { quiet: "quiet", capture: "capture", must: "must", may: "may", end: "end" } as const;
const ENEMY = {
  quiet: "enemyQuiet",
  capture: "enemyCapture",
  must: "enemyMust",
  may: "enemyMay",
  end: "enemyEnd",
} as const;
/** These would be lost behind a piece, so they show through it. */
const SHOW_THROUGH: readonly MarkKind[] = [
  ...[OWN, ENEMY].flatMap(({ quiet, must, end }) => [quiet, must, end]),
  "cursor",
];
const MAX_MARKS = 3 * 64;

/** A dot where the piece may stay, an arrow where it must transfer, and chevrons where it may. */
function targetMarks({ cell, captures, ends }: Target, kinds: typeof OWN | typeof ENEMY): Mark[] {
  const elsewhere = ends.filter((end) => end !== cell);
  const ways = new Set(elsewhere.map((end) => (levelOf(end) < levelOf(cell) ? "up" : "down")));
  const must = ways.size === 1 && !ends.includes(cell);
  const marks: Mark[] = elsewhere.map((end) => ({ kind: kinds.end, cell: end }));
  for (const points of ways) {
    const kind = must || captures ? kinds.must : kinds.may;
    marks.push({ kind, cell, points, aside: captures });
  }
  if (captures) marks.push({ kind: kinds.capture, cell });
  else if (!must) marks.push({ kind: kinds.quiet, cell });
  return marks;
}

export function marksOf(scene: Scene, pointed: Cell | null): Mark[] {
  const { selected, lastMove, ghosts } = scene;
  const own = selected === null || scene.movable.has(selected);
  const haunted = ghosts.map(({ cell }) => cell);
  const all = (kind: MarkKind, cells: readonly (Cell | null)[]): Mark[] =>
    [...new Set(cells)].flatMap((cell) => (cell === null ? [] : [{ kind, cell }]));
  const unmoved = [...scene.pieces].flatMap(([cell, piece]) => (piece.unmoved ? [cell] : []));
  return [
    ...all("last", lastMove ? [lastMove.from, lastMove.to] : []),
    ...all("attackedByWhite", scene.attacked.white),
    ...all("attackedByBlack", scene.attacked.black),
    ...all("lit", scene.lit),
    ...all("check", [scene.check]),
    ...all(own ? "selected" : "inspected", [selected]),
    ...all("pointed", [pointed]),
    ...all("unmoved", unmoved),
    ...[...scene.dangers, ...scene.circles].map(([cell, kind]) => ({ kind, cell })),
    ...all("ghost", haunted),
    ...all("cursor", [scene.cursor]),
    ...scene.targets
      .flatMap((target) => targetMarks(target, own ? OWN : ENEMY))
      .filter(({ cell }) => !haunted.includes(cell) && cell !== pointed),
  ];
}

function matrixOf({ cell, points, aside }: Mark, boards: Boards): Matrix4 {
  const { yaw } = boards.pose;
  const squarely = Math.round(yaw / (Math.PI / 2)) * (Math.PI / 2);
  const matrix = boards
    .standingAt(levelOf(cell), squareCentre(cell, 0.012))
    .multiply(new Matrix4().makeRotationY(points ? -yaw : -squarely));
  if (aside) {
    const corner = new Matrix4().setPosition(points === "up" ? -0.36 : 0.36, 0, 0.1);
    matrix.multiply(corner.scale(new Vector3(0.62, 1, 0.8)));
  }
  return points === "down" ? matrix.multiply(new Matrix4().makeRotationY(Math.PI)) : matrix;
}

export class MarkLayer {
  readonly group = new Group();
  private readonly meshes = new Map<MarkKind, InstancedMesh[]>();
  private readonly square = new PlaneGeometry(1, 1).rotateX(-Math.PI / 2);

  set(marks: readonly Mark[], boards: Boards): void {
    for (const kind of KINDS) {
      const matrices = marks.filter((mark) => mark.kind === kind).map((mark) => matrixOf(mark, boards));
      if (matrices.length > 0 && !this.meshes.has(kind)) this.add(kind);
      for (const mesh of this.meshes.get(kind) ?? []) setInstances(mesh, matrices);
    }
  }

  private add(kind: MarkKind): void {
    const map = paintTexture(128, 1, MARK_ART[kind]);
    const look = { map, transparent: true, depthWrite: false };
    const materials = [new MeshBasicMaterial(look)];
    if (SHOW_THROUGH.includes(kind)) {
      materials.push(new MeshBasicMaterial({ ...look, opacity: 0.75, depthFunc: GreaterDepth }));
    }
    const meshes = materials.map((material) => new InstancedMesh(this.square, material, MAX_MARKS));
    // Between the boards and the routes.
    for (const mesh of meshes) mesh.renderOrder = 1 + KINDS.indexOf(kind) / KINDS.length;
    this.meshes.set(kind, meshes);
    this.group.add(...meshes);
  }
}
