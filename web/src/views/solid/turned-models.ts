// The five pieces that come off a lathe. Each has a brass emblem that names it from straight above.
import { Matrix4, Vector3 } from "three";
import { around, ball, bar, type Face, gilded, lathe, loft, moved, type Profile, polar } from "./modelling";

/** Reads "radius height, radius height", which keeps an outline short enough to take in. */
const outline = (text: string): Profile =>
  text.split(",").map((pair) => {
    const [radius = 0, height = 0] = pair.trim().split(/\s+/).map(Number);
    return [radius, height];
  });

const FOOT = outline("0 0, .97 0, 1 .03, 1 .075, .9 .095, .9 .13, .8 .175, .64 .205");

export const foot = (radius: number): Profile => FOOT.map(([share, height]) => [share * radius, height]);

const turned = (radius: number, body: string): Face[] => lathe([...foot(radius), ...outline(body)]);
const onAxis = (height: number): Vector3 => new Vector3(0, height, 0);
const quarterTurns = (faces: readonly Face[]): Face[] =>
  around(4, (angle) => moved(faces, new Matrix4().makeRotationY(angle))).flat();

export const pawn = (): Face[] => [
  ...turned(0.3, ".14 .26, .1 .35, .085 .44, .175 .465, .175 .495, .07 .53"),
  ...ball(onAxis(0.63), 0.155, 18),
];

function merlon(middle: number): Face[] {
  const section = (angle: number, inner: number, outer: number, top: number, bottom: number): Vector3[] => [
    polar(inner, bottom, angle),
    polar(inner, top, angle),
    polar(outer, top, angle),
    polar(outer, bottom, angle),
  ];
  const [first, last] = [middle - 0.34, middle + 0.34];
  const faces = loft([
    section(first, 0.23, 0.23, 0.84, 0.84),
    ...[first, middle, last].map((angle) => section(angle, 0.175, 0.28, 0.9, 0.78)),
    section(last, 0.23, 0.23, 0.84, 0.84),
  ]);
  return faces.map((face) => ({ ...face, brass: face.corners.every(({ y }) => y > 0.89) }));
}

export const rook = (): Face[] => [
  ...turned(0.35, ".205 .27, .18 .42, .175 .58, .21 .62, .275 .66, .28 .79, .175 .79, .175 .74, 0 .74"),
  ...around(6, merlon).flat(),
];

const MITRE = outline(".09 .655, .15 .7, .185 .77, .18 .84, .145 .92, .085 1, .03 1.05");

/** A brass band that lies on the mitre where a slanting saw cut would open it. */
function slit(): Face[] {
  const radiusAt = (height: number): number => {
    const above = MITRE.findIndex(([, y]) => y >= height);
    const [low, high] = [MITRE[above - 1], MITRE[above]];
    return low && high ? low[0] + ((high[0] - low[0]) * (height - low[1])) / (high[1] - low[1]) : 0;
  };
  const ring = (lift: number, proud: number): Vector3[] =>
    around(26, (angle) => {
      const height = 0.865 + lift + 0.1 * Math.sin(angle);
      return polar(radiusAt(height) + proud, height, angle);
    });
  return gilded(loft([ring(-0.028, -0.01), ring(-0.024, 0.014), ring(0.024, 0.014), ring(0.028, -0.01)]));
}

export const bishop = (): Face[] => [
  ...lathe([...foot(0.34), ...outline(".15 .28, .105 .41, .09 .56, .2 .585, .2 .615"), ...MITRE]),
  ...slit(),
  ...gilded(ball(onAxis(1.08), 0.052, 10)),
];

function coronet(): Face[] {
  const ring = (point: readonly [number, number], notch: readonly [number, number]): Vector3[] =>
    around(16, (angle, index) => (index % 2 === 0 ? polar(...point, angle) : polar(...notch, angle)));
  return gilded([
    ...loft([
      ring([0.175, 0.97], [0.175, 0.97]),
      ring([0.3, 1.14], [0.185, 1.04]),
      ring([0.12, 1.03], [0.12, 1.02]),
    ]),
    ...around(8, (angle) => ball(polar(0.295, 1.14, angle), 0.034, 6)).flat(),
  ]);
}

export const queen = (): Face[] => [
  ...turned(
    0.36,
    `.17 .28, .12 .45, .095 .7, .215 .73, .215 .76, .115 .8, .125 .88, .175 .97,
     .145 1.05, .11 1.11, .03 1.15`,
  ),
  ...coronet(),
  ...ball(onAxis(1.18), 0.052, 10),
];

/** An arm of a cross that widens outwards, lying along +Y. */
const arm = (length: number, width: number, depth: number): Face[] =>
  bar([
    [0, 0, 0],
    [width * 0.5, depth, 0],
    [width * 0.55, depth, length * 0.5],
    [width, depth, length],
    [0, 0, length],
  ]);

export function king(): Face[] {
  const lying = new Matrix4().makeRotationX(Math.PI / 2 + 0.16).setPosition(0, 1.085, 0);
  const standing = around(4, (angle) =>
    moved(arm(0.135, 0.062, 0.036), new Matrix4().makeRotationZ(angle).setPosition(0, 1.235, 0)),
  );
  return [
    ...turned(
      0.37,
      ".18 .28, .13 .45, .105 .71, .23 .74, .23 .77, .125 .81, .155 .89, .26 1.01, .235 1.045, 0 1.085",
    ),
    ...gilded([...quarterTurns(moved(arm(0.27, 0.075, 0.022), lying)), ...standing.flat()]),
  ];
}
