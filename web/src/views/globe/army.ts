// Stands the pieces on the globe, and carries those that are travelling or being dragged.
import { type Camera, MathUtils, Matrix4, Vector3 } from "three";
import type { Cell, Move, Piece, Role } from "../../core/types";
import type { Scene } from "../../state/scene";
import { PieceLayer } from "../solid/pieces";
import { centreOf, Track } from "./sphere";

const PIECE_SCALE = 0.3;
const BASE_RADIUS = 0.36 * PIECE_SCALE;
const LEAST_VIEW_ANGLE = MathUtils.degToRad(52);
/** In radians from the middle of the view. */
const UPRIGHT_FADE = [0.5, 1.15] as const;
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
export class Journey {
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
 * From straight above, every piece is a circle. So those in the middle of the view lean back and stand upright
 * on the screen, as on an ordinary board, while those towards the horizon stand square to the surface.
 */
function pose({ point, height = 0, size = 1 }: Standing, camera: Camera): Matrix4 {
  const toEye = camera.position.clone().sub(point).normalize();
  const angle = point.angleTo(toEye);
  const screenUp = new Vector3(0, 1, 0).applyQuaternion(camera.quaternion);
  const uprightness = 1 - MathUtils.smoothstep(angle, ...UPRIGHT_FADE);
  const outward = point
    .clone()
    .multiplyScalar(1 - 0.7 * uprightness)
    .addScaledVector(screenUp, 0.6 * uprightness)
    .projectOnPlane(toEye);
  // Where the two pulls cancel, a piece tips over smoothly instead of spinning round.
  const tipping = MathUtils.smoothstep(outward.length(), 0, 0.1);
  const seenAt = (angle ** 4 + LEAST_VIEW_ANGLE ** 4 * uprightness) ** 0.25 * tipping;
  const up = toEye.clone().multiplyScalar(Math.cos(seenAt));
  up.addScaledVector(outward.normalize(), Math.sin(seenAt));
  // A knight always shows its profile.
  const front = toEye.clone().cross(outward).normalize();
  const raised = height + 0.6 * BASE_RADIUS * Math.sin(up.angleTo(point));
  return new Matrix4()
    .makeBasis(up.clone().cross(front), up, front)
    .scale(new Vector3().setScalar(PIECE_SCALE * size))
    .setPosition(point.clone().multiplyScalar(0.996 + raised));
}

export class Army {
  readonly layer = new PieceLayer();
  journey: Journey | null = null;
  dragged: { readonly cell: Cell; readonly point: Vector3 } | null = null;

  /** Places every piece for this camera, and gives the squares on which one is at rest. */
  arrange(scene: Scene, camera: Camera): Cell[] {
    const resting: Cell[] = [];
    const standing = [...scene.pieces].map(([cell, piece]): Standing => {
      if (cell === this.dragged?.cell) return { ...this.dragged, piece, height: CARRY_HEIGHT };
      const carried = this.journey?.carry(cell, piece);
      if (!carried) resting.push(cell);
      return carried ?? { cell, piece, point: centreOf(cell) };
    });
    standing.push(...(this.journey?.victims() ?? []));
    standing.push(...scene.ghosts.map((ghost) => ({ ...ghost, point: centreOf(ghost.cell), ghost: true })));
    this.layer.set(standing.map((each) => ({ ...each, matrix: pose(each, camera) })));
    return resting;
  }
}
