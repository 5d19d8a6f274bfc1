// A board whose files wrap, as an 8 × 8 map, which scrolls round the seam.

import { cellAt, fileName, squareName } from "orrery-chess/cells";
import type { Cell, Colour } from "orrery-chess/types";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import type { Scene } from "../../state/board/scene";
import { PALETTE } from "../palette";
import type { ViewProps } from "../view";
import { shareWithControls, useFrame } from "./box";
import { Coordinates, LEGIBLE_SQUARE } from "./coordinates";
import { FlatBoard, HOME_ICON, type Mount, type TurnButton, TurnButtons } from "./flat-board";
import { acrossPole, EIGHT, type Geometry, type Grid, mapGeometry, wrap } from "./geometry";
import { BAND, RIM, squareIn } from "./map-size";
import { useTurn } from "./motion";
import { squareColour } from "./squares";

/** How much of the next file round shows at each side, in squares, where the box is wide enough. */
const WING = { least: 0.2, most: 1 };
/** A route stops just past the edge, short of the label that says where it goes on. */
const OVERSHOOT = 0.02;

/** On smaller squares than this, in pixels, the seam's name would crowd the pieces beside it. */
const SEAM_LABEL_SQUARE = 42;

const BUTTONS: readonly TurnButton[] = [
  { label: t("Scroll the map left"), icon: "M14.5 6l-6 6 6 6", press: (turn) => turn.step(-1) },
  { label: t("Centre the map"), icon: HOME_ICON, press: (turn) => turn.reset() },
  { label: t("Scroll the map right"), icon: "M9.5 6l6 6-6 6", press: (turn) => turn.step(1) },
];

interface PartProps {
  geometry: Geometry;
  grid: Grid;
  orientation: Colour;
}

/** Each file tapers to the pole, where it is named. Where a route leaves by it, the label says where that goes on. */
function PoleBand({
  geometry,
  grid,
  rank,
  routes,
}: PartProps & Pick<Scene, "routes"> & { rank: number }): JSX.Element {
  const leadsTo = (from: Cell, to: Cell): boolean =>
    routes.some(({ route: { cells } }) =>
      cells.some((cell, step) => cell === from && cells[step + 1] === to),
    );
  const { square } = grid;
  const outward = Math.sign(geometry.spot(cellAt(0, rank)).y - grid.y - 4 * square);
  const edge = grid.y + (4 + 4 * outward) * square;
  const rise = outward * BAND * square;
  const fontSize = Math.min(15, Math.max(9, square * 0.33));
  return (
    <g font-size={fontSize}>
      {EIGHT.map((file) => {
        const { x } = geometry.spot(cellAt(file, rank));
        const opposite = cellAt(acrossPole(file), rank);
        const half = square / 2;
        const isExit = leadsTo(cellAt(file, rank), opposite);
        return (
          <g key={file}>
            <path
              d={`M${x - half} ${edge}q${half * 0.2} ${rise * 0.7} ${half} ${rise}q${half * 0.8} ${-rise * 0.3} ${half} ${-rise}z`}
              fill={squareColour(opposite)}
              opacity="0.3"
            />
            {square >= LEGIBLE_SQUARE && (
              <text x={x} y={edge + rise * 0.42} fill={isExit ? PALETTE.lastMove : PALETTE.whitePiece}>
                {isExit ? t("to {square}", { square: squareName(opposite) }) : fileName(file)}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}

const seamAt = ({ geometry, grid, orientation }: PartProps): number =>
  geometry.spot(cellAt(orientation === "white" ? 0 : 7, 0)).x - grid.square / 2;

function Seam(part: PartProps): JSX.Element {
  const { grid } = part;
  const x = seamAt(part);
  const line = (at: number): string => `M${at} ${grid.y}v${8 * grid.square}`;
  const path = line(x) + line(x + 8 * grid.square);
  const width = Math.min(4, Math.max(1.5, grid.square / 14));
  return (
    <>
      <path d={path} stroke={PALETTE.ink} stroke-width={width + 1} />
      <path
        d={path}
        stroke={PALETTE.brass}
        stroke-width={width}
        stroke-dasharray={`${grid.square / 6} ${grid.square / 12}`}
      />
    </>
  );
}

/** Names the seam along its line, inside the map wherever that has been scrolled to. */
function SeamLabel(part: PartProps): JSX.Element | null {
  const { grid } = part;
  if (grid.square < SEAM_LABEL_SQUARE) return null;
  const size = Math.min(13, Math.max(9, grid.square * 0.22));
  const seam = seamAt(part);
  const inset = 0.6 * size;
  const places = seam - grid.x < 1 ? [seam + inset, seam + 8 * grid.square - inset] : [seam];
  return (
    <g font-size={size}>
      {places.map((x) => (
        <g key={x} transform={`translate(${x} ${grid.y + 4 * grid.square}) rotate(-90)`}>
          <rect
            x={-1.9 * size}
            y={-inset}
            width={3.8 * size}
            height={2 * inset}
            rx="3"
            fill={PALETTE.brass}
          />
          <text y={-0.08 * size} fill={PALETTE.ink}>
            {t("seam")}
          </text>
        </g>
      ))}
    </g>
  );
}

/** A map that is `paired` with a globe has no buttons, and scrolls only by dragging. */
export function MapView(props: ViewProps & { paired?: boolean }): JSX.Element {
  const frame = useFrame();
  const turn = useTurn();
  const { orientation, layout } = props.scene;
  const { room, place } = shareWithControls(frame.box, squareIn);
  const { width, height } = props.input && !props.paired ? room : frame.box;
  const square = squareIn({ width, height });
  const side = 8 * square;
  const grid = { x: Math.round((width - side) / 2), y: Math.round((height - side) / 2), square };
  const spare = Math.min(grid.x - RIM - 1, WING.most * square);
  const wing = props.input && spare > WING.least * square ? spare : 0;
  const band = layout.poles ? Math.ceil(BAND * square) : 0;
  const port = { x: grid.x - wing, y: grid.y - band, width: side + 2 * wing, height: side + 2 * band };

  // Whole columns rearrange the cells; the fraction that is left slides the drawing, with a copy at each side.
  const columns = Math.round(turn.files);
  const slide = (turn.files - columns) * square;
  const laps = [-1, 1, 0].filter((lap) => lap === 0 || wing > 0 || lap * slide < 0);
  const drawn = mapGeometry(grid, orientation, columns, OVERSHOOT);
  const geometry: Geometry = {
    ...drawn,
    cellUnder: ({ x, y }) =>
      x < port.x || x > port.x + port.width
        ? null
        : drawn.cellUnder({ x: grid.x + wrap(x - slide - grid.x, side), y }),
  };
  const part = { geometry, grid, orientation };

  // SVG's own copies would be rebuilt whole at every change, which a slow phone feels.
  const isInPort =
    (lap: number) =>
    (cell: Cell): boolean =>
      Math.abs(geometry.spot(cell).x + slide + lap * side - grid.x - side / 2) < (port.width + square) / 2;
  const mount: Mount = (board, copy) => (
    <>
      <rect
        class="flat-frame"
        x={port.x - RIM + 0.5}
        y={port.y - RIM}
        width={port.width + 2 * RIM - 1}
        height={port.height + 2 * RIM}
        rx={Math.min(2 * RIM, band)}
      />
      <svg {...port} viewBox={`${port.x} ${port.y} ${port.width} ${port.height}`} aria-hidden="true">
        {laps.map((lap) => (
          <g
            key={lap}
            class={lap === 0 ? undefined : "flat-copy"}
            transform={`translate(${slide + lap * side} 0)`}
          >
            {layout.poles &&
              [0, 7].map((rank) => <PoleBand key={rank} {...part} routes={props.scene.routes} rank={rank} />)}
            {lap === 0 ? board : copy(isInPort(lap))}
          </g>
        ))}
        {[port.x, grid.x + side].map((x, index) => (
          <rect key={index} {...port} x={x} width={wing} class="flat-wing" />
        ))}
      </svg>
    </>
  );

  return (
    <FlatBoard
      {...props}
      name="map"
      frame={frame}
      geometry={geometry}
      markings={
        <>
          <Seam {...part} />
          <Coordinates geometry={geometry} orientation={orientation} ranksOnly={layout.poles} />
          <SeamLabel {...part} />
        </>
      }
      mount={mount}
      pan={{ move: (from, to) => turn.drag((to.x - from.x) / square), end: turn.settle }}
      controls={
        props.paired
          ? undefined
          : {
              place,
              inset: Math.max(0, (place === "below" ? port.y : port.x) - 3 * RIM),
              buttons: <TurnButtons turn={turn} buttons={BUTTONS} />,
            }
      }
    />
  );
}
