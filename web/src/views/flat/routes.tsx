import type { JSX } from "preact";
import type { RouteKind, ShownRoute } from "../../state/board/scene";
import { PALETTE } from "../palette";
import type { Geometry, Stroke } from "./geometry";
import type { LayerProps } from "./squares";
import { pathOf, shortened, transferArc } from "./strokes";

const DRAWN = { width: 0.14, dashes: [] };
/** Widths are in squares, and dashes in widths. Each kind has its own pattern as well as its own colour. */
const STYLES: Readonly<Record<RouteKind, { width: number; dashes: readonly number[] }>> = {
  preview: { width: 0.1, dashes: [] },
  check: { width: 0.1, dashes: [1.6, 2] },
  last: { width: 0.08, dashes: [0, 2.1] },
  hint: { width: 0.1, dashes: [4, 2, 0, 2] },
  fault: { width: 0.09, dashes: [0.4, 1.7, 0.4, 3.4] },
  best: { width: 0.15, dashes: [] },
  rival: { width: 0.065, dashes: [] },
  threat: { width: 0.09, dashes: [] },
  green: DRAWN,
  red: DRAWN,
  blue: DRAWN,
  yellow: DRAWN,
};
const CASING = `${PALETTE.ink}99`;
/** In squares: how far a line keeps from the middle of a piece at either end. */
const CLEARANCE = 0.3;
/** In widths: how far an arrowhead reaches past its line. */
const HEAD_TIP = 1.2;

function arrowhead(stroke: Stroke, width: number): string {
  const tip = stroke.at(-1);
  const tail = shortened(stroke, 0, width).at(-1);
  if (!tip || !tail) return "";
  const angle = Math.atan2(tip.y - tail.y, tip.x - tail.x);
  const corner = (turn: number, reach: number): string =>
    `${tip.x + width * reach * Math.cos(angle + turn)} ${tip.y + width * reach * Math.sin(angle + turn)}`;
  return `M${corner(0, HEAD_TIP)}L${corner(2.2, 2)}L${corner(-2.2, 2)}z`;
}

function RouteLine({ shown, geometry }: { shown: ShownRoute; geometry: Geometry }): JSX.Element | null {
  const arc = transferArc(shown.route, geometry);
  const whole = [...geometry.trace(shown.route.cells), ...(arc ? [arc] : [])];
  const size = whole[0]?.[0]?.size;
  if (size === undefined) return null;
  const endSize = whole.at(-1)?.at(-1)?.size ?? size;
  const style = STYLES[shown.kind];
  const width = Math.max(2.2, style.width * size);
  const strokes = whole.map((stroke, index) =>
    shortened(
      stroke,
      index === 0 ? CLEARANCE * size : 0,
      index === whole.length - 1 ? CLEARANCE * endSize : HEAD_TIP * width,
    ),
  );
  const line = strokes.map(pathOf).join("");
  // Every stroke ends in a head, which shows where the route leaves the drawing.
  const heads = strokes.map((stroke) => arrowhead(stroke, width)).join("");
  const dashes = style.dashes.map((dash) => dash * width).join(" ") || "none";
  const colour = PALETTE.route[shown.kind];
  return (
    <g class={`flat-route-${shown.kind}`} fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d={line} stroke={CASING} stroke-width={width + 1.6} stroke-dasharray={dashes} />
      <path d={heads} stroke={CASING} stroke-width="1.6" />
      <path d={line} stroke={colour} stroke-width={width} stroke-dasharray={dashes} />
      <path d={heads} fill={colour} />
    </g>
  );
}

/** The last move's route is history and lies under the pieces; the others lie over them. */
export function Routes({ scene, geometry, past }: LayerProps & { past: boolean }): JSX.Element {
  return (
    <g>
      {scene.routes
        .filter((shown) => (shown.kind === "last") === past)
        .map((shown, index) => (
          <RouteLine key={index} shown={shown} geometry={geometry} />
        ))}
    </g>
  );
}
