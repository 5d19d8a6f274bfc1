import {
  type BufferGeometry,
  Group,
  InstancedMesh,
  type Material,
  type Matrix4,
  type Raycaster,
} from "three";
import type { Cell, Piece, Role } from "../../core/types";
import { assemble } from "./carving";
import { knight } from "./knight-model";
import { piecePasses } from "./piece-materials";
import { bishop, king, pawn, queen, rook } from "./turned-models";

const MODELS = { pawn, knight, bishop, rook, queen, king };
const geometries = new Map<Role, BufferGeometry>();

/** For a square of side 1: the base is centred on the origin, +Y is up, and the knight faces +Z. */
function pieceGeometry(role: Role): BufferGeometry {
  const geometry = geometries.get(role) ?? assemble(MODELS[role]());
  geometries.set(role, geometry);
  return geometry;
}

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
const GHOST_ORDER = 20;

export class PieceLayer {
  readonly group = new Group();
  private readonly batches = new Map<string, Batch>();
  private readonly passes = new Map<string, Material[]>();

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
      // The cached geometry survives this, and would otherwise keep a closed view's renderer alive.
      mesh.geometry.dispose();
      mesh.dispose();
    }
    for (const material of [...this.passes.values()].flat()) material.dispose();
    this.batches.clear();
    this.passes.clear();
    this.group.clear();
  }

  private batchFor({ colour, role }: Piece, ghost: boolean): Batch {
    const finish = `${colour} ${ghost}`;
    const known = this.batches.get(`${finish} ${role}`);
    if (known) return known;
    const passes = this.passes.get(finish) ?? piecePasses(colour, ghost);
    this.passes.set(finish, passes);
    const meshes = passes.map((material, pass) => {
      const mesh = new InstancedMesh(pieceGeometry(role), material, BATCH_SIZE);
      mesh.frustumCulled = false;
      mesh.renderOrder = ghost ? GHOST_ORDER + pass : 0;
      return mesh;
    });
    this.group.add(...meshes);
    const batch = { meshes, cells: [] };
    this.batches.set(`${finish} ${role}`, batch);
    return batch;
  }
}
