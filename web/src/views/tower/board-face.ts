// The face that the three boards share: squares, coordinates, stars and king squares.
import { CanvasTexture, SRGBColorSpace } from "three";
import { fileName, isDark } from "../../core/cells";
import type { Cell, Colour, Layout } from "../../core/types";
import { PALETTE } from "../palette";
import { HALF_BOARD, squareCentre } from "./pose";

export type Pen = CanvasRenderingContext2D;

const FACE_PIXELS = 1536;
const RIM = "#354667";
const CROWN = "M-.3 .22L-.36 -.2L-.16 -.02L0 -.3L.16 -.02L.36 -.2L.3 .22Z";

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

function star(): Path2D {
  const path = new Path2D();
  for (let point = 0; point < 10; point++) {
    const radius = point % 2 === 0 ? 0.33 : 0.138;
    path.lineTo(radius * Math.sin((point * Math.PI) / 5), 0.03 - radius * Math.cos((point * Math.PI) / 5));
  }
  path.closePath();
  return path;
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
    const inlay = (path: Path2D, fill: string, edge: string): void => {
      Object.assign(pen, { fillStyle: fill, strokeStyle: edge, lineWidth: 0.06 });
      pen.stroke(path);
      pen.fill(path);
    };
    // Lettering is drawn tall, as on a road, because it is seen at a slant.
    const letter = (text: string, x: number, y: number, stretch: number): void =>
      at(x, y, () => {
        pen.scale(0.01, 0.01 * stretch);
        pen.fillText(text, 0, 0);
      });

    fillSquare(PALETTE.brass, HALF_BOARD);
    fillSquare(RIM, HALF_BOARD - 0.045);
    fillSquare(PALETTE.brass, 4.03);
    for (let cell = 0; cell < 64; cell++) {
      onSquare(cell, () => fillSquare(isDark(cell) ? PALETTE.darkSquare : PALETTE.lightSquare, 0.5));
    }
    for (const cell of layout.kingSquares) {
      const size = layout.stars.includes(cell) ? 1.25 : 1;
      onSquare(cell, () => {
        pen.scale(size, size);
        inlay(new Path2D(CROWN), "#8f4452", "#e9dcc0");
      });
    }
    for (const cell of layout.stars) {
      const size = layout.kingSquares.includes(cell) ? 0.6 : 1;
      onSquare(cell, () => {
        pen.scale(size, size);
        inlay(star(), "#e3b852", "#6b4d12");
      });
    }
    Object.assign(pen, { fillStyle: "#f3e3b8", font: "700 40px system-ui, sans-serif", textAlign: "center" });
    for (let index = 0; index < 8; index++) {
      const offset = (index - 3.5) * sense;
      letter(fileName(index), offset, 4.39, 1.1);
      for (const edge of [-4.27, 4.27]) letter(String(index + 1), edge, 0.2 - offset, 1.4);
    }
  });
}
