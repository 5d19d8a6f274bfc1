// The face that the three boards share: squares, coordinates, stars and king squares.

import { cellAt, fileName, isDark } from "orrery-chess/cells";
import type { Cell, Colour, Layout } from "orrery-chess/types";
import { CanvasTexture, SRGBColorSpace } from "three";
import { type Emblem, KING_SQUARE, STAR } from "../emblems";
import { PALETTE } from "../palette";
import { HALF_BOARD, squareCentre } from "./pose";

export type Pen = CanvasRenderingContext2D;

const FACE_PIXELS = 1536;
const RIM = "#354667";

/** A square texture, painted with the origin in its middle and `span` units across. */
export function paintTexture(pixels: number, span: number, paint: (pen: Pen) => void): CanvasTexture {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = pixels;
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.setTransform(pixels / span, 0, 0, pixels / span, pixels / 2, pixels / 2);
    pen.lineJoin = "round";
    paint(pen);
  }
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  texture.anisotropy = 8;
  return texture;
}

export function paintEmblem(pen: Pen, emblem: Emblem): void {
  pen.lineCap = "round";
  for (const { path, fill, stroke, width } of emblem) {
    if (fill) Object.assign(pen, { fillStyle: fill }).fill(new Path2D(path));
    if (stroke) Object.assign(pen, { strokeStyle: stroke, lineWidth: width }).stroke(new Path2D(path));
  }
}

/** Drawn the right way up for `side`, so the board must turn it half round for Black. */
export function boardFace(layout: Layout, side: Colour): CanvasTexture {
  const sense = side === "white" ? 1 : -1;
  return paintTexture(FACE_PIXELS, 2 * HALF_BOARD, (pen) => {
    const at = (x: number, y: number, draw: () => void): void => {
      pen.save();
      pen.translate(x, y);
      draw();
      pen.restore();
    };
    const onSquare = (cell: Cell, draw: () => void): void => {
      const { x, z } = squareCentre(cell);
      at(x * sense, z * sense, draw);
    };
    const fillSquare = (colour: string, half: number): void => {
      pen.fillStyle = colour;
      pen.fillRect(-half, -half, 2 * half, 2 * half);
    };
    // Lettering is drawn tall, as on a road, because it is seen at a slant.
    const letter = (text: string, x: number, y: number, stretch: number): void =>
      at(x, y, () => {
        pen.scale(0.01, 0.01 * stretch);
        pen.fillText(text, 0, 0);
      });

    fillSquare(PALETTE.steel, HALF_BOARD);
    fillSquare(RIM, HALF_BOARD - 0.03);
    for (let cell = 0; cell < 64; cell++) {
      onSquare(cell, () => fillSquare(isDark(cell) ? PALETTE.darkSquare : PALETTE.lightSquare, 0.5));
    }
    for (const cell of layout.stars) onSquare(cell, () => paintEmblem(pen, STAR));
    for (const cell of layout.kingSquares) onSquare(cell, () => paintEmblem(pen, KING_SQUARE));
    Object.assign(pen, { font: "700 26px system-ui, sans-serif", textAlign: "center" });
    for (let index = 0; index < 8; index++) {
      const offset = (index - 3.5) * sense;
      pen.fillStyle = "#eef1f8";
      for (const edge of [-4.14, 4.14]) letter(String(index + 1), edge, 0.14 - offset, 1.5);
      // The near rim is too thin for letters, so they go in the corners of the squares beside it.
      pen.fillStyle = isDark(cellAt(index, side === "white" ? 0 : 7)) ? PALETTE.whitePiece : "#3f6072";
      letter(fileName(index), offset + 0.39, 3.9, 1.4);
    }
  });
}
