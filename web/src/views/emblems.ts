// Marks that look the same in the flat views, on the tower and in the legend. Each is a stack of SVG paths,
// drawn about the origin for a square one unit wide.
import type { DangerMark, Pen } from "../state/board/scene";
import { PALETTE } from "./palette";

export interface Layer {
  readonly path: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
}

export type Emblem = readonly Layer[];

export const circlePath = (r: number, x = 0, y = 0): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

export const boxPath = (half: number): string => `M${-half} ${-half}H${half}V${half}H${-half}z`;

/** With its first point upward. */
export function starPath(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const radius = index % 2 === 0 ? outer : inner;
    const angle = (index * Math.PI) / points;
    return `${(radius * Math.sin(angle)).toFixed(3)} ${(-radius * Math.cos(angle)).toFixed(3)}`;
  });
  return `M${corners.join("L")}z`;
}

const { ink, danger, star, kingSquare } = PALETTE;
const PALE = "#fffdf5";
const CORNERS = "M-.45-.22v-.23h.23M.22-.45h.23v.23M.45.22v.23h-.23M-.22.45h-.23v-.23";

// The borders still show when a piece stands on the emblem.
export const STAR: Emblem = [
  { path: boxPath(0.46), stroke: star, width: 0.03 },
  { path: starPath(5, 0.27, 0.115), fill: star, stroke: "#7d5a12", width: 0.03 },
];

/** A lift's two arrows. Anything like a crown would pass for a piece. */
export const KING_SQUARE: Emblem = [
  { path: boxPath(0.41), fill: "#e6cdf055", stroke: kingSquare, width: 0.05 },
  { path: "M0-.31L.2-.05h-.4zM0 .31L.2.05h-.4z", fill: kingSquare, stroke: PALE, width: 0.025 },
];

export const UNMOVED: Emblem = [
  { path: circlePath(0.075, 0.38, -0.34), fill: "#fff", stroke: ink, width: 0.035 },
];

export const DANGERS: Readonly<Record<DangerMark, Emblem>> = {
  attacked: [
    { path: CORNERS, stroke: PALE, width: 0.1 },
    { path: CORNERS, stroke: danger, width: 0.06 },
  ],
  loose: [
    { path: boxPath(0.45), fill: "#ff9fbcb0", stroke: danger, width: 0.08 },
    { path: circlePath(0.17, -0.33, -0.33), fill: danger },
    { path: "M-.33-.42v.09M-.33-.24v.001", stroke: PALE, width: 0.06 },
  ],
  prize: [
    { path: circlePath(0.18, -0.32, -0.32), fill: PALETTE.target, stroke: PALE, width: 0.03 },
    { path: "M-.32-.41v.09M-.32-.23v.001", stroke: PALE, width: 0.06 },
  ],
  arrival: [{ path: "M-.48.48v-.36l.36.36z", fill: danger }],
  checkingArrival: [
    { path: circlePath(0.19, -0.27, 0.26), fill: danger, stroke: PALE, width: 0.03 },
    { path: "M-.27.15v.22M-.38.26h.22", stroke: PALE, width: 0.06 },
  ],
};

export const circleIn = (pen: Pen): Emblem => [
  { path: circlePath(0.43), stroke: `${PALE}cc`, width: 0.13 },
  { path: circlePath(0.43), stroke: PALETTE.route[pen], width: 0.085 },
];
