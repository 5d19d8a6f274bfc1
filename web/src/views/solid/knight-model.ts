// The knight: a horse's neck and head, skinned over slices that fan round from the chest to the muzzle.
import { Matrix4, Vector3 } from "three";
import { around, ball, type Face, gilded, lathe, loft, moved } from "./modelling";
import { foot } from "./turned-models";

/** A slice runs from the crest (z, y) to the throat (z, y), and has a half width near each. */
type Slice = readonly [number, number, number, number, number, number];

const SLICES: readonly Slice[] = [
  [-0.22, 0.18, 0.22, 0.18, 0.17, 0.18],
  [-0.24, 0.29, 0.27, 0.29, 0.15, 0.2],
  [-0.265, 0.43, 0.255, 0.4, 0.125, 0.19],
  [-0.275, 0.58, 0.17, 0.51, 0.105, 0.16],
  [-0.25, 0.74, 0.075, 0.61, 0.095, 0.13],
  [-0.18, 0.89, 0.035, 0.68, 0.095, 0.11],
  [-0.07, 0.99, 0.05, 0.69, 0.11, 0.125],
  [0.05, 1.02, 0.09, 0.655, 0.125, 0.155],
  [0.16, 0.98, 0.155, 0.64, 0.135, 0.145],
  [0.25, 0.9, 0.215, 0.66, 0.105, 0.095],
  [0.33, 0.815, 0.255, 0.645, 0.08, 0.07],
  [0.41, 0.745, 0.29, 0.59, 0.09, 0.075],
  [0.455, 0.68, 0.335, 0.55, 0.09, 0.075],
  [0.45, 0.62, 0.385, 0.555, 0.055, 0.05],
  [0.425, 0.585, 0.425, 0.585, 0, 0],
];

/** Squarer than an ellipse, which gives the neck and cheeks their flat carved sides. */
const squared = (value: number): number => Math.sign(value) * Math.abs(value) ** 0.8;

function ring([crestZ, crestY, throatZ, throatY, crestWidth, throatWidth]: Slice): Vector3[] {
  return around(16, (angle) => {
    const share = (1 + squared(Math.cos(angle))) / 2;
    const between = (crest: number, throat: number): number => crest + (throat - crest) * share;
    const x = squared(Math.sin(angle)) * between(crestWidth, throatWidth);
    return new Vector3(x, between(crestY, throatY), between(crestZ, throatZ));
  });
}

/** A ridge of locks up the crest, which ends in a forelock between the ears. */
function mane(): Face[] {
  const crest = SLICES.slice(1, 9).map(([z, y, throatZ, throatY]) => ({
    root: new Vector3(0, y, z),
    out: new Vector3(0, y - throatY, z - throatZ).normalize(),
  }));
  const section = (root: Vector3, out: Vector3, height: number, width: number): Vector3[] => {
    const at = (x: number, rise: number): Vector3 => root.clone().addScaledVector(out, rise).setX(x);
    return [at(width, -0.03), at(width * 0.55, height), at(-width * 0.55, height), at(-width, -0.03)];
  };
  return loft(
    crest.flatMap(({ root, out }, index) => {
      const next = crest[index + 1];
      if (!next) return [section(root, out, -0.03, 0)];
      const lock = section(root.clone().lerp(next.root, 0.3), out, index < 6 ? 0.095 : 0.05, 0.066);
      return [index === 0 ? section(root, out, -0.03, 0) : section(root, out, 0.05, 0.058), lock];
    }),
  );
}

function ear(side: number): Face[] {
  const leaf = lathe(
    [
      [0.04, 0],
      [0.05, 0.07],
      [0.032, 0.135],
      [0, 0.2],
    ],
    7,
  );
  return moved(leaf, new Matrix4().makeRotationZ(-side * 0.26).setPosition(side * 0.072, 0.94, 0.02));
}

export const knight = (): Face[] => [
  ...lathe([...foot(0.35), [0, 0.205]]),
  ...loft(SLICES.map(ring)),
  ...gilded(mane()),
  ...[-1, 1].flatMap((side) => [
    ...ear(side),
    ...gilded(ball(new Vector3(side * 0.112, 0.88, 0.18), 0.03, 8)),
    ...gilded(ball(new Vector3(side * 0.058, 0.675, 0.42), 0.022, 6)),
  ]),
];
