// The flat piece set, laid on the tower's squares where they are too small for pieces that stand.

import type { Piece } from "orrery-chess/types";
import { MeshBasicMaterial, PlaneGeometry } from "three";
import { INKS, PIECE_ART } from "../flat/piece-art";
import type { PieceSet } from "../solid/pieces";
import { type Pen, paintEmblem, paintTexture } from "./board-face";

const PIXELS = 128;
/** Of the art's 100 units, the piece covers this many, from the top of a king's cross to its foot. */
const SPAN = 92;
const OUTLINE = 4.4;
/** Over the marks on the squares and the last move's route, and under the other routes. */
const RENDER_ORDER = 10.5;

function paintPiece(pen: Pen, { colour, role }: Piece): void {
  const [art, ink] = [PIECE_ART[role], INKS[colour]];
  pen.translate(-50, -47.5);
  paintEmblem(pen, [
    ...art.parts.map((path) => ({ path, fill: ink.fill, stroke: ink.outline, width: OUTLINE })),
    { path: art.shade, fill: ink.shade },
    { path: art.lines, stroke: ink.lines, width: 3.2 },
  ]);
}

/** A token covers a square of side 1, and is the right way up from +Z. */
export const TOKENS: PieceSet = {
  geometry: () => new PlaneGeometry(1, 1).rotateX(-Math.PI / 2).translate(0, 0.02, 0),
  passes: (piece, ghost) => [
    new MeshBasicMaterial({
      map: paintTexture(PIXELS, SPAN, (pen) => paintPiece(pen, piece)),
      transparent: true,
      opacity: ghost ? 0.7 : 1,
      depthWrite: false,
    }),
  ],
  renderOrder: RENDER_ORDER,
};
