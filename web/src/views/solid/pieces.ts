import type { Cell, Piece, Role } from "orrery-chess/types";
import {
  type BufferGeometry,
  Group,
  InstancedMesh,
  type Material,
  type Matrix4,
  type Raycaster,
} from "three";
import { knight } from "./knight-model";
import { assemble } from "./modelling";
import { piecePasses } from "./piece-materials";
import { release } from "./stage";
import { bishop, king, pawn, queen, rook } from "./turned-models";

const MODELS = { pawn, knight, bishop, rook, queen, king };
const geometries = new Map<Role, BufferGeometry>();

/** How the pieces look. */
export interface PieceSet {
  geometry(role: Role): BufferGeometry;
  /** The materials that draw a piece, in order. */
  passes(piece: Piece, ghost: boolean): Material[];
  readonly renderOrder: number;
}

/** For a square of side 1: the base is centred on the origin, +Y is up, and the knight faces +Z. */
const CARVED: PieceSet = {
  geometry(role) {
    const geometry = geometries.get(role) ?? assemble(MODELS[role]());
    geometries.set(role, geometry);
    return geometry;
  },
  passes: ({ colour }, ghost) => piecePasses(colour, ghost),
  renderOrder: 0,
};

export interface PlacedPiece {
  readonly piece: Piece;
  readonly matrix: Matrix4;
  readonly ghost?: boolean;
  readonly cell: Cell;
}

/** All the pieces that look alike, with a mesh for each pass. */
interface Batch {
  readonly meshes: readonly InstancedMesh[];
  readonly cells: Cell[];
}

/** A side's sixteen pieces, and room for one that is in the air. */
const BATCH_SIZE = 18;
/** Ghosts are drawn after the marks and routes that show through them. */
const GHOST_ORDER = 30;

export class PieceLayer {
  readonly group = new Group();
  private readonly batches = new Map<string, Batch>();

  constructor(private readonly look: PieceSet = CARVED) {}

  set(placed: readonly PlacedPiece[]): void {
    for (const { cells } of this.batches.values()) cells.length = 0;
    for (const { piece, matrix, ghost = false, cell } of placed) {
      const { meshes, cells } = this.batchFor(piece, ghost);
      if (cells.length === BATCH_SIZE) continue;
      for (const mesh of meshes) mesh.setMatrixAt(cells.length, matrix);
      cells.push(cell);
    }
    for (const { meshes, cells } of this.batches.values()) {
      for (const mesh of meshes) {
        mesh.count = cells.length;
        mesh.visible = cells.length > 0;
        mesh.instanceMatrix.needsUpdate = true;
        mesh.boundingSphere = null;
      }
    }
  }

  /** The nearest piece or ghost on the ray. */
  pick(raycaster: Raycaster): { cell: Cell; distance: number } | null {
    this.group.updateWorldMatrix(true, true);
    let nearest: { cell: Cell; distance: number } | null = null;
    for (const { meshes, cells } of this.batches.values()) {
      const hit = meshes[0]?.visible ? raycaster.intersectObject(meshes[0], false)[0] : undefined;
      const cell = cells[hit?.instanceId ?? -1];
      if (hit && cell !== undefined && (!nearest || hit.distance < nearest.distance)) {
        nearest = { cell, distance: hit.distance };
      }
    }
    return nearest;
  }

  dispose(): void {
    for (const mesh of [...this.batches.values()].flatMap(({ meshes }) => meshes)) {
      // A cached geometry survives this, and would otherwise keep a closed view's renderer alive.
      release(mesh);
      mesh.dispose();
    }
    this.batches.clear();
    this.group.clear();
  }

  private batchFor(piece: Piece, ghost: boolean): Batch {
    const key = `${piece.colour} ${piece.role} ${ghost}`;
    const known = this.batches.get(key);
    if (known) return known;
    const meshes = this.look.passes(piece, ghost).map((material, pass) => {
      const mesh = new InstancedMesh(this.look.geometry(piece.role), material, BATCH_SIZE);
      mesh.frustumCulled = false;
      mesh.renderOrder = ghost ? GHOST_ORDER + pass : this.look.renderOrder;
      return mesh;
    });
    this.group.add(...meshes);
    const batch = { meshes, cells: [] };
    this.batches.set(key, batch);
    return batch;
  }
}
