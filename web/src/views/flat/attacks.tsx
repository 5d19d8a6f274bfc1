import { cellAt, levelOf } from "orrery-chess/cells";
import type { Cell } from "orrery-chess/types";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { PALETTE } from "../palette";
import { type LayerProps, outlines } from "./squares";

function LevelAttacks({ scene, geometry, level }: LayerProps & { level: number }): JSX.Element | null {
  const id = useId();
  const onLevel = (cell: Cell): boolean => levelOf(cell) === level;
  const [white, black] = [scene.attacked.white.filter(onLevel), scene.attacked.black.filter(onLevel)];
  if (white.length + black.length === 0) return null;
  // A square in the middle of the board, where none is squeezed by a pole.
  const { x, y, size } = geometry.spot(cellAt(3, 3, level));
  const pitch = size / 3;
  const tile = { width: 1, height: 1, patternUnits: "userSpaceOnUse" };
  const placed = `translate(${x - size / 2} ${y - size / 2}) scale(${pitch})`;
  return (
    <g class="flat-attacks">
      <pattern id={`${id}stripes`} {...tile} patternTransform={`${placed} rotate(45) scale(${Math.SQRT1_2})`}>
        <rect width="0.26" height="1" fill={PALETTE.attack.black} opacity="0.55" />
      </pattern>
      <pattern id={`${id}dots`} {...tile} patternTransform={placed}>
        <circle
          cx="0.5"
          cy="0.5"
          r="0.18"
          fill={PALETTE.attack.white}
          stroke={`${PALETTE.ink}b0`}
          stroke-width="0.06"
        />
      </pattern>
      <path data-by="black" d={outlines(geometry, black)} fill={`url(#${id}stripes)`} />
      <path data-by="white" d={outlines(geometry, white)} fill={`url(#${id}dots)`} />
    </g>
  );
}

/**
 * Patterns, unlike marks in a corner, fit a cell of any shape and show round its piece. Each level has its own,
 * since the boards may differ in size.
 */
export function Attacks(layer: LayerProps): JSX.Element {
  return (
    <>
      {Array.from({ length: layer.scene.layout.levels }, (_, level) => (
        <LevelAttacks key={level} {...layer} level={level} />
      ))}
    </>
  );
}
