import { cellAt, fileName, isDark } from "orrery-chess/cells";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import { PALETTE } from "../palette";
import type { ViewProps } from "../view";
import { shareWithControls, useFrame } from "./box";
import {
  arrangeDiscs,
  type Disc,
  type Discs,
  discDiameter,
  discGeometry,
  fileToward,
  nearerDisc,
  outerReach,
  pointOnDisc,
} from "./disc-geometry";
import { FlatBoard, HOME_ICON, type TurnButton, TurnButtons } from "./flat-board";
import { distance, EIGHT, filesBetween } from "./geometry";
import { useTurn } from "./motion";
import type { Pan } from "./pointing";
import { pathOf } from "./strokes";

const BUTTONS: readonly TurnButton[] = [
  {
    label: t("Turn the discs back"),
    icon: "M5 5v5h5M5.5 10a7 7 0 1 1 .5 5.5",
    press: (turn) => turn.step(-1),
  },
  { label: t("Straighten the discs"), icon: HOME_ICON, press: (turn) => turn.reset() },
  {
    label: t("Turn the discs forward"),
    icon: "M19 5v5h-5M18.5 10a7 7 0 1 0-.5 5.5",
    press: (turn) => turn.step(1),
  },
];
/** The room, in pixels, that the column of buttons takes in the bottom right corner. */
const CORNER = { width: 50, height: 148 };
const LETTERED_RIM = 10;

function DiscMarkings({ discs, disc }: { discs: Discs; disc: Disc }): JSX.Element {
  const at = (file: number, reach: number) => pointOnDisc(discs, disc, file, reach);
  const { radius, rim } = discs;
  const fontSize = Math.min(12, Math.max(8, radius * 0.06));
  const rankLabel = (ring: number): JSX.Element => {
    const rank = disc === discs.south ? ring : 7 - ring;
    const reach = outerReach(ring) - (0.75 * fontSize) / radius;
    const { x, y } = at(-0.5 + (0.95 * fontSize) / (reach * radius), reach);
    return (
      <text
        key={ring}
        x={x}
        y={y}
        font-size={fontSize}
        fill={isDark(cellAt(0, rank)) ? PALETTE.whitePiece : "#3f6072"}
      >
        {rank + 1}
      </text>
    );
  };
  const fileLabel = (file: number): JSX.Element => {
    const { x, y } = at(file, 1 + rim / 2 / radius);
    return (
      <text key={file} x={x} y={y - 0.5} font-size={Math.min(14, rim * 0.9)} fill={PALETTE.lightSquare}>
        {fileName(file)}
      </text>
    );
  };
  return (
    <>
      <path
        class="flat-seam"
        d={pathOf([at(-0.5, 0), at(-0.5, 1)])}
        stroke={PALETTE.brass}
        stroke-width={Math.max(1, radius / 90)}
      />
      <circle cx={disc.x} cy={disc.y} r={radius * 0.035} fill={PALETTE.brass} stroke={PALETTE.ink} />
      {rim >= LETTERED_RIM && [0, 1, 2, 3].map(rankLabel)}
      {rim >= LETTERED_RIM && <g>{EIGHT.map(fileLabel)}</g>}
    </>
  );
}

/** The sphere as two polar discs. */
export function DiscsView(props: ViewProps): JSX.Element {
  const frame = useFrame();
  const turn = useTurn();
  const { box } = frame;
  const { orientation } = props.scene;

  const full = arrangeDiscs(box, orientation, turn.files);
  const cornerIsFree = [full.south, full.north].every((disc) => {
    const nearest = { x: box.width - CORNER.width, y: Math.max(disc.y, box.height - CORNER.height) };
    return distance(disc, nearest) > full.radius + full.rim;
  });
  const { room, place } =
    cornerIsFree || !props.input
      ? { room: box, place: "corner" as const }
      : shareWithControls(box, discDiameter);
  const discs = arrangeDiscs(room, orientation, turn.files);
  const both = [discs.south, discs.north];

  const pan: Pan = {
    move(from, to, start) {
      const disc = nearerDisc(discs, start);
      turn.drag(filesBetween(fileToward(disc, from), fileToward(disc, to)));
    },
    end: turn.settle,
  };

  return (
    <FlatBoard
      {...props}
      name="discs"
      frame={frame}
      geometry={discGeometry(discs)}
      markings={both.map((disc) => <DiscMarkings key={disc.sense} discs={discs} disc={disc} />)}
      mount={(board) => (
        <>
          {both.map(({ x, y, sense }) => (
            <circle key={sense} class="flat-frame" cx={x} cy={y} r={discs.radius + discs.rim} />
          ))}
          {board}
        </>
      )}
      pan={pan}
      controls={{ place, buttons: <TurnButtons turn={turn} buttons={BUTTONS} /> }}
    />
  );
}
