// The layers under the pieces: the squares themselves, and the colours washed over them.

import { isDark } from "orrery-chess/cells";
import type { Cell } from "orrery-chess/types";
import type { JSX } from "preact";
import type { Scene } from "../../state/board/scene";
import { starPath } from "../emblems";
import { PALETTE } from "../palette";
import type { Geometry } from "./geometry";

export interface LayerProps {
  scene: Scene;
  geometry: Geometry;
}

export const squareColour = (cell: Cell): string => (isDark(cell) ? PALETTE.darkSquare : PALETTE.lightSquare);

export const outlines = (geometry: Geometry, cells: readonly (Cell | null)[]): string =>
  cells.map((cell) => (cell === null ? "" : geometry.outline(cell))).join("");

/** Whether the selected piece is only being looked at. */
export const isLooking = (scene: Scene): boolean =>
  scene.selected !== null && !scene.movable.has(scene.selected);

export const targetColour = (scene: Scene): string =>
  isLooking(scene) ? PALETTE.enemyTarget : PALETTE.target;

export function Squares({ geometry }: { geometry: Geometry }): JSX.Element {
  return (
    <>
      <path class="flat-light" d={outlines(geometry, geometry.cells)} fill={PALETTE.lightSquare} />
      <path
        class="flat-dark"
        d={outlines(geometry, geometry.cells.filter(isDark))}
        fill={PALETTE.darkSquare}
      />
    </>
  );
}

export function Washes({ scene, geometry }: LayerProps): JSX.Element {
  const { lastMove, check } = scene;
  const moved = outlines(geometry, lastMove ? [lastMove.from, lastMove.to] : []);
  const king = check === null ? null : geometry.spot(check);
  return (
    <>
      <path d={moved} fill={PALETTE.lastMove} opacity="0.72" />
      <path
        d={outlines(geometry, [scene.selected])}
        fill={isLooking(scene) ? PALETTE.enemyTarget : PALETTE.selected}
        opacity="0.65"
      />
      <path
        d={outlines(geometry, scene.lit)}
        fill={PALETTE.route.fault}
        fill-opacity="0.45"
        stroke={PALETTE.route.fault}
        stroke-width="2"
        stroke-dasharray="5 3"
      />
      {king && (
        <g fill={PALETTE.route.check}>
          <path d={outlines(geometry, [check])} opacity="0.4" />
          <path d={BURST} transform={`translate(${king.x} ${king.y}) scale(${king.size})`} />
        </g>
      )}
    </>
  );
}

const BURST = starPath(12, 0.54, 0.4);
