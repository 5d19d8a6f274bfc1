// How each mark looks, on a square from -0.5 to 0.5 with the player at +y. Later ones are drawn on top.
import { boxPath, circleIn, circlePath, DANGERS, type Emblem, UNMOVED } from "../emblems";
import { PALETTE } from "../palette";
import { type Pen, paintEmblem } from "./board-face";

type Art = (pen: Pen) => void;

const HALO = "#fffdf5";
const SQUARE = "M-.5 -.5H.5V.5H-.5Z";
const WEDGES =
  "M-.48 -.48h.36l-.36 .36ZM.48 -.48v.36l-.36 -.36ZM.48 .48h-.36l.36 -.36ZM-.48 .48v-.36l.36 .36Z";
const BRACKETS = "M-.43 -.18V-.43H-.18M.18 -.43H.43V-.18M.43 .18V.43H.18M-.18 .43H-.43V.18";
const DIAMOND = "M0 -.21L.18 0L0 .21L-.18 0Z";
const ARROW = "M0 -.38L.29 .02H.11V.32H-.11V.02H-.29Z";
const CHEVRON = "M0 -.47L.19 -.26H-.19Z";

const wash =
  (colour: string, opacity: number): Art =>
  (pen) => {
    Object.assign(pen, { fillStyle: colour, globalAlpha: opacity });
    pen.fill(new Path2D(SQUARE));
    pen.globalAlpha = 1;
  };

const line =
  (path: string, colour: string, width: number, halo = HALO): Art =>
  (pen) => {
    Object.assign(pen, { strokeStyle: halo, lineWidth: width + 0.06 }).stroke(new Path2D(path));
    Object.assign(pen, { strokeStyle: colour, lineWidth: width }).stroke(new Path2D(path));
  };

const solid =
  (path: string, colour: string): Art =>
  (pen) => {
    Object.assign(pen, { strokeStyle: HALO, lineWidth: 0.08 }).stroke(new Path2D(path));
    Object.assign(pen, { fillStyle: colour }).fill(new Path2D(path));
  };

const hollow =
  (path: string, colour: string): Art =>
  (pen) => {
    Object.assign(pen, { fillStyle: HALO }).fill(new Path2D(path));
    Object.assign(pen, { strokeStyle: colour, lineWidth: 0.07 }).stroke(new Path2D(path));
  };

const both =
  (under: Art, over: Art): Art =>
  (pen) => {
    under(pen);
    over(pen);
  };

const shadow: Art = (pen) => {
  const fade = pen.createRadialGradient(0.03, 0.18, 0.12, 0.03, 0.18, 0.32);
  fade.addColorStop(0, "rgba(10, 14, 30, 0.55)");
  fade.addColorStop(1, "rgba(10, 14, 30, 0)");
  Object.assign(pen, { fillStyle: fade }).fill(new Path2D(SQUARE));
};

const { target, enemyTarget, selected, route, ink } = PALETTE;

const emblem =
  (layers: Emblem): Art =>
  (pen) =>
    paintEmblem(pen, layers);

const stripes: Art = (pen) => {
  Object.assign(pen, { strokeStyle: PALETTE.attack.black, lineWidth: 0.07, globalAlpha: 0.6 });
  for (let x = -1.5; x <= 0.5; x += 1 / 3) pen.stroke(new Path2D(`M${x - 0.5} 1l2 -2`));
};

const dots: Art = (pen) => {
  Object.assign(pen, { fillStyle: PALETTE.attack.white, strokeStyle: ink, lineWidth: 0.025 });
  for (const x of [-1 / 3, 0, 1 / 3]) {
    for (const y of [-1 / 3, 0, 1 / 3]) {
      pen.beginPath();
      pen.arc(x, y, 0.075, 0, 2 * Math.PI);
      pen.fill();
      pen.stroke();
    }
  }
};

export const MARK_ART = {
  last: wash(PALETTE.lastMove, 0.72),
  attackedByBlack: stripes,
  attackedByWhite: dots,
  lit: both(wash(route.fault, 0.68), line(`${boxPath(0.45)}M-.45 .45L.45 -.45`, route.fault, 0.06)),
  check: both(wash(route.check, 0.75), line(circlePath(0.43), route.check, 0.06)),
  selected: both(wash(selected, 0.75), line(boxPath(0.45), target, 0.06)),
  inspected: both(wash(enemyTarget, 0.55), line(boxPath(0.45), enemyTarget, 0.06)),
  pointed: wash(selected, 0.45),
  shadow,
  unmoved: emblem(UNMOVED),
  attacked: emblem(DANGERS.attacked),
  loose: emblem(DANGERS.loose),
  prize: emblem(DANGERS.prize),
  arrival: emblem(DANGERS.arrival),
  checkingArrival: emblem(DANGERS.checkingArrival),
  green: emblem(circleIn("green")),
  red: emblem(circleIn("red")),
  blue: emblem(circleIn("blue")),
  yellow: emblem(circleIn("yellow")),
  capture: solid(WEDGES, target),
  enemyCapture: line(BRACKETS, enemyTarget, 0.1),
  ghost: both(wash(HALO, 0.55), line(boxPath(0.44), target, 0.08)),
  end: hollow(DIAMOND, target),
  enemyEnd: hollow(DIAMOND, enemyTarget),
  quiet: solid(circlePath(0.2), target),
  enemyQuiet: line("M-.14 -.14L.14 .14M.14 -.14L-.14 .14", enemyTarget, 0.11),
  must: solid(ARROW, target),
  enemyMust: hollow(ARROW, enemyTarget),
  may: solid(CHEVRON, target),
  enemyMay: solid(CHEVRON, enemyTarget),
  cursor: line(boxPath(0.44), ink, 0.07),
} satisfies Record<string, Art>;

export type MarkKind = keyof typeof MARK_ART;
