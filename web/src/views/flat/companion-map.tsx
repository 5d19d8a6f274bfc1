import { cellAt, fileName } from "orrery-chess/cells";
import type { Cell } from "orrery-chess/types";
import type { JSX } from "preact";
import type { Scene } from "../../state/board/scene";
import { PALETTE } from "../palette";
import { EIGHT, filesBetween, type Geometry, gridGeometry, wrap } from "./geometry";
import { Cursor, Dangers, Targets } from "./marks";
import { PieceShape } from "./piece-icon";
import { Squares, Washes } from "./squares";
import "./flat.css";

const SIDE = 360;
const GRID = { x: 20, y: 6, square: 40 };
const FOOT = GRID.y + 8 * GRID.square;

interface CompanionProps {
  scene: Scene;
  /** May lie between two files. */
  facingFile: number;
  onPick: (cell: Cell) => void;
}

/** The whole sphere at a glance. It repeats what the globe says, so screen readers skip it. */
export function CompanionMap({ scene, facingFile, onPick }: CompanionProps): JSX.Element {
  const geometry = gridGeometry(GRID, scene.orientation);
  // At this scale a dot of the usual size would be lost; a capture's ring already fills its square.
  const emphatic: Geometry = {
    ...geometry,
    spot: (cell) => ({ ...geometry.spot(cell), size: GRID.square * (scene.pieces.has(cell) ? 1.15 : 1.7) }),
  };
  const facing = wrap(Math.round(facingFile));
  const fileX = (file: number): number => geometry.spot(cellAt(file, 0)).x;
  const pick = (event: MouseEvent & { currentTarget: SVGSVGElement }): void => {
    const toMap = event.currentTarget.getScreenCTM()?.inverse();
    const cell = geometry.cellUnder(new DOMPoint(event.clientX, event.clientY).matrixTransform(toMap));
    if (cell !== null) onPick(cell);
  };
  return (
    <svg class="flat-companion" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true" onClick={pick}>
      <rect width={SIDE} height={SIDE} rx="18" fill={PALETTE.ink} />
      <Squares geometry={geometry} />
      {EIGHT.map((file) => (
        <rect
          key={file}
          x={fileX(file) - 20}
          y={GRID.y}
          width="40"
          height="320"
          fill={PALETTE.ink}
          opacity={Math.abs(filesBetween(facingFile, file)) > 2 ? 0.25 : 0}
        />
      ))}
      <Washes scene={scene} geometry={geometry} />
      <Dangers scene={scene} geometry={geometry} />
      <rect x={fileX(facing) - 20} y={GRID.y} width="40" height="330" class="flat-companion-facing" />
      <rect x={fileX(facing) - 22} y={FOOT} width="44" height="31" rx="6" fill={PALETTE.brass} />
      {[...scene.pieces].map(([cell, piece]) => {
        const { x, y } = geometry.spot(cell);
        return (
          <g key={cell} transform={`translate(${x - 22} ${y - 21}) scale(0.44)`}>
            <PieceShape colour={piece.colour} role={piece.role} bold />
          </g>
        );
      })}
      <Targets scene={scene} geometry={emphatic} />
      <Cursor scene={scene} geometry={geometry} />
      {EIGHT.map((file) => (
        <text
          key={file}
          x={fileX(file)}
          y={FOOT + 15}
          font-size="27"
          fill={file === facing ? PALETTE.ink : PALETTE.lightSquare}
        >
          {fileName(file)}
        </text>
      ))}
    </svg>
  );
}
