// The marks that say where a piece may go. Each is drawn about the origin, for a cell one unit wide.

import { levelOf } from "orrery-chess/cells";
import type { JSX } from "preact";
import type { Target } from "../../state/board/scene";
import { circleIn, DANGERS } from "../emblems";
import { PALETTE } from "../palette";
import { EmblemShape } from "./emblem";
import type { Spot } from "./geometry";
import { isLooking, type LayerProps, outlines, targetColour } from "./squares";

const DOT = "M-.15 0a.15.15 0 1 0 .3 0a.15.15 0 1 0-.3 0z";
const RING = "M-.44 0a.44.44 0 1 0 .88 0a.44.44 0 1 0-.88 0z";
const DIAMOND = "M0-.19L.19 0 0 .19-.19 0z";
const BRACKETS = "M-.43-.2v-.23h.23M.2-.43h.23v.23M.43.2v.23h-.23M-.2.43h-.23v-.23";
const CHEVRON_UP = "M-.16-.28L0-.41.16-.28";
const CHEVRON_DOWN = "M-.16.28L0 .41.16.28";
const END = "M-.19-.19h.38v.38h-.38z";
const CASING = "#ffffffcc";

export const placedAt = ({ x, y, size }: Spot): string => `translate(${x} ${y}) scale(${size})`;

/** A line with a pale casing, which shows on both colours of square. */
function Cased({ path, fill = "none" }: { path: string; fill?: string }): JSX.Element {
  return (
    <g fill={fill}>
      <path d={path} stroke={CASING} stroke-width="0.13" />
      <path d={path} stroke="currentColor" stroke-width="0.08" />
    </g>
  );
}

/** Chevrons point to the levels on offer, and the mark is hollow when the piece cannot stay. */
function TargetMark({ target, looking }: { target: Target; looking: boolean }): JSX.Element {
  const climbs = target.ends.map((end) => levelOf(target.cell) - levelOf(end));
  const chevrons =
    (climbs.some((climb) => climb > 0) ? CHEVRON_UP : "") +
    (climbs.some((climb) => climb < 0) ? CHEVRON_DOWN : "");
  const quiet = looking ? DIAMOND : DOT;
  return (
    <>
      {target.captures ? (
        <Cased path={looking ? BRACKETS : RING} />
      ) : climbs.includes(0) ? (
        <path d={quiet} fill="currentColor" stroke={CASING} stroke-width="0.035" />
      ) : (
        <Cased path={quiet} fill="#fff" />
      )}
      {chevrons && <Cased path={chevrons} />}
    </>
  );
}

export function Targets({ scene, geometry }: LayerProps): JSX.Element {
  const ghosts = new Set(scene.ghosts.map((ghost) => ghost.cell));
  const ends = scene.targets.flatMap((target) => target.ends.filter((end) => end !== target.cell));
  return (
    <g style={{ color: targetColour(scene) }} stroke-linecap="round" stroke-linejoin="round">
      {scene.targets
        .filter((target) => target.captures || !ghosts.has(target.cell))
        .map((target) => (
          <g key={target.cell} transform={placedAt(geometry.spot(target.cell))}>
            <TargetMark target={target} looking={isLooking(scene)} />
          </g>
        ))}
      {ends
        .filter((end) => !ghosts.has(end))
        .map((end) => (
          <g key={`end ${end}`} transform={placedAt(geometry.spot(end))}>
            <Cased path={END} fill="#fff" />
          </g>
        ))}
    </g>
  );
}

export function Dangers({ scene, geometry }: LayerProps): JSX.Element {
  return (
    <>
      {[...scene.dangers].map(([cell, kind]) => (
        <g key={cell} class="flat-danger" data-kind={kind}>
          <EmblemShape emblem={DANGERS[kind]} transform={placedAt(geometry.spot(cell))} />
        </g>
      ))}
    </>
  );
}

export function Circles({ scene, geometry }: LayerProps): JSX.Element {
  return (
    <>
      {[...scene.circles].map(([cell, pen]) => (
        <g key={cell} class={`flat-circle-${pen}`}>
          <EmblemShape emblem={circleIn(pen)} transform={placedAt(geometry.spot(cell))} />
        </g>
      ))}
    </>
  );
}

export function Cursor({ scene, geometry }: LayerProps): JSX.Element {
  const path = outlines(geometry, [scene.cursor]);
  return (
    <g fill="none" stroke-linejoin="round">
      <path d={path} stroke={PALETTE.ink} stroke-width="6" />
      <path d={path} stroke="#fff" stroke-width="2.5" />
    </g>
  );
}
