// Stands the pieces on the globe, and carries those that are travelling or being dragged.

import type { Cell, Move, Piece, Role } from "orrery-chess/types";
import { type Camera, MathUtils, Matrix4, Vector3 } from "three";
import type { Scene } from "../../state/board/scene";
import { PieceLayer } from "../solid/pieces";
import { CAMERA_DISTANCE } from "./camera";
import { centreOf, Track } from "./sphere";

const PIECE_SCALE = 0.3;
/** Eight pieces stand close round each pole. */
const POLAR_SCALE = 0.86;
/** How far a piece is seen from above, in radians. */
const TILT = 0.3;
/** The distance from the camera at which pieces are drawn, which is in front of the whole globe. */
const FOREGROUND = CAMERA_DISTANCE - 1.5;
const CARRY_HEIGHT = 0.06;
const TRAVEL_HEIGHT: Partial<Record<Role, number>> = { knight: 0.2 };

interface Standing {
  readonly cell: Cell;
  readonly piece: Piece;
  readonly point: Vector3;
  readonly height?: number;
  readonly size?: number;
  readonly ghost?: boolean;
}

/** A move on its way. The scene already shows its result. */
export class Animation {
  progress = 0;
  readonly track: Track;
  private readonly rookTrack: Track | null;

  constructor(readonly move: Move) {
    const [route, rookRoute] = move.routes;
    this.track = new Track(route?.cells ?? [move.to]);
    this.rookTrack = move.rook && new Track(rookRoute?.cells ?? [move.rook.to]);
  }

  get durationMs(): number {
    return Math.min(1400, 280 + 230 * Math.max(this.track.length, this.rookTrack?.length ?? 0));
  }

  /** Where the piece that ends on `cell` has got to, if it is one that moves. */
  carry(cell: Cell, piece: Piece): Standing | null {
    const { move, progress } = this;
    const arc = Math.sin(Math.PI * progress);
    if (cell === move.to) {
      const height = arc * (TRAVEL_HEIGHT[move.piece.role] ?? 0.03);
      return { cell, piece: move.piece, point: this.track.at(progress * this.track.length), height };
    }
    if (cell !== move.rook?.to || !this.rookTrack) return null;
    return { cell, piece, point: this.rookTrack.at(progress * this.rookTrack.length), height: arc * 0.3 };
  }

  victims(): Standing[] {
    const { captured } = this.move;
    const size = 1 - MathUtils.smoothstep(this.progress, 0.7, 1);
    return captured && size > 0.01 ? [{ ...captured, point: centreOf(captured.cell), size }] : [];
  }
}

/**
 * A piece is known by its profile, so each is shown from the side and never upside down. Those towards the top
 * of the view fan out, to stand square on the horizon. Those at the rim are smaller, and so do not overlap.
 */
function pose({ point, height = 0, size = 1 }: Standing, camera: Camera): Matrix4 {
  const { smoothstep, lerp } = MathUtils;
  const { x, y, z } = point.clone().applyQuaternion(camera.quaternion.clone().invert());
  const upper = smoothstep(y, -0.45, 0.35);
  const lean = Math.atan2(x, Math.max(y, 0) + 1.6 * Math.max(z, 0) + 0.25) * lerp(0.3, 1, upper);
  const sunk = lerp(0.08, -0.3, upper);
  const scale =
    PIECE_SCALE *
    size *
    smoothstep(z, sunk, sunk + 0.2) *
    lerp(0.8, 1, smoothstep(z, 0.1, 0.7)) *
    lerp(1, POLAR_SCALE, smoothstep(Math.abs(point.y), 0.75, 0.9));
  const place = point
    .clone()
    .multiplyScalar(1 + height)
    .sub(camera.position);
  // Sliding a piece along its line of sight leaves its picture alone. Lower ones come in front, as on a table.
  const nearer = z > 0.1 ? (FOREGROUND + 0.25 * y) / place.length() : 1;
  return (
    new Matrix4()
      .makeRotationFromQuaternion(camera.quaternion)
      .multiply(new Matrix4().makeRotationZ(-lean))
      .multiply(new Matrix4().makeRotationX(TILT))
      // A knight looks to the left, as it does on the map.
      .multiply(new Matrix4().makeRotationY(-Math.PI / 2))
      .scale(new Vector3().setScalar(Math.max(scale * nearer, 1e-4)))
      .setPosition(place.multiplyScalar(nearer).add(camera.position))
      .multiply(new Matrix4().makeTranslation(0, -0.2 * Math.max(z, 0), 0))
  );
}

export class GlobePieces {
  readonly layer = new PieceLayer();
  animation: Animation | null = null;
  dragged: { readonly cell: Cell; readonly point: Vector3 } | null = null;

  /** Places every piece for this camera, and gives the squares on which one is at rest. */
  arrange(scene: Scene, camera: Camera): Cell[] {
    const resting: Cell[] = [];
    const standing = [...scene.pieces].map(([cell, piece]): Standing => {
      if (cell === this.dragged?.cell) return { ...this.dragged, piece, height: CARRY_HEIGHT };
      const carried = this.animation?.carry(cell, piece);
      if (!carried) resting.push(cell);
      return carried ?? { cell, piece, point: centreOf(cell) };
    });
    standing.push(...(this.animation?.victims() ?? []));
    standing.push(...scene.ghosts.map((ghost) => ({ ...ghost, point: centreOf(ghost.cell), ghost: true })));
    this.layer.set(standing.map((each) => ({ ...each, matrix: pose(each, camera) })));
    return resting;
  }
}
