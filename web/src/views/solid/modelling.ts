// The tools with which the pieces are modelled: surfaces through rings of points, joined into one geometry.
import { BufferGeometry, Float32BufferAttribute, type Matrix4, Vector3 } from "three";

export interface Face {
  readonly corners: readonly [Vector3, Vector3, Vector3];
  readonly brass: boolean;
}

/** An outline to be turned on the lathe, as [radius, height], from the bottom up. */
export type Profile = readonly (readonly [number, number])[];

/** Faces that meet at less than about 50° are shaded as one smooth surface. */
const SMOOTH_COSINE = 0.64;

/** Skins closed rings of equal length. Each runs anticlockwise as seen from the next. */
export function loft(rings: readonly (readonly Vector3[])[]): Face[] {
  return rings.flatMap((ring, row) =>
    ring.flatMap((a, column) => {
      const next = (column + 1) % ring.length;
      const [b, c, d] = [ring[next], rings[row + 1]?.[next], rings[row + 1]?.[column]];
      if (!b || !c || !d) return [];
      const halves: Face[] = [
        { corners: [a, b, c], brass: false },
        { corners: [a, c, d], brass: false },
      ];
      return halves.filter((face) => areaNormal(face).lengthSq() > 1e-14);
    }),
  );
}

export const around = <T>(count: number, make: (angle: number, index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make((index / count) * 2 * Math.PI, index));

export const polar = (radius: number, height: number, angle: number): Vector3 =>
  new Vector3(radius * Math.sin(angle), height, radius * Math.cos(angle));

export const lathe = (profile: Profile, sides = 26): Face[] =>
  loft(profile.map(([radius, height]) => around(sides, (angle) => polar(radius, height, angle))));

export function ball(centre: Vector3, radius: number, sides = 8): Face[] {
  const rows = Math.ceil(sides / 2);
  return loft(
    Array.from({ length: rows + 1 }, (_, row) => {
      const latitude = (row / rows) * Math.PI;
      return around(sides, (angle) =>
        polar(radius * Math.sin(latitude), -radius * Math.cos(latitude), angle).add(centre),
      );
    }),
  );
}

/** An upright bar of rectangular section, given as [half width, half depth, height] from the bottom up. */
export const bar = (sections: readonly (readonly [number, number, number])[]): Face[] =>
  loft(
    sections.map(([x, z, y]) => [
      new Vector3(x, y, z),
      new Vector3(x, y, -z),
      new Vector3(-x, y, -z),
      new Vector3(-x, y, z),
    ]),
  );

export const gilded = (faces: readonly Face[]): Face[] => faces.map((face) => ({ ...face, brass: true }));

export const moved = (faces: readonly Face[], matrix: Matrix4): Face[] =>
  faces.map(({ corners: [a, b, c], brass }) => ({
    corners: [a.clone().applyMatrix4(matrix), b.clone().applyMatrix4(matrix), c.clone().applyMatrix4(matrix)],
    brass,
  }));

function areaNormal({ corners: [a, b, c] }: Face): Vector3 {
  return b.clone().sub(a).cross(c.clone().sub(a));
}

/**
 * Besides positions and normals, the geometry has `brass` (0 or 1) and `swell`: the direction in which to
 * push a corner out for the outline, which ignores creases so that the outline does not tear at them.
 */
export function assemble(faces: readonly Face[]): BufferGeometry {
  const keyOf = ({ x, y, z }: Vector3): string =>
    `${Math.round(x * 4096)},${Math.round(y * 4096)},${Math.round(z * 4096)}`;
  const meeting = new Map<string, Vector3[]>();
  const corners = faces.flatMap((face) => {
    const facing = areaNormal(face).normalize();
    return face.corners.map((point) => {
      const key = keyOf(point);
      const neighbours = meeting.get(key) ?? [];
      meeting.set(key, neighbours);
      if (!neighbours.some((other) => other.dot(facing) > 0.9999)) neighbours.push(facing);
      return { point, facing, neighbours, brass: face.brass };
    });
  });
  const mean = (directions: readonly Vector3[]): number[] =>
    directions
      .reduce((sum, direction) => sum.add(direction), new Vector3())
      .normalize()
      .toArray();
  const geometry = new BufferGeometry();
  const add = (name: string, size: number, values: (corner: (typeof corners)[number]) => number[]) =>
    geometry.setAttribute(name, new Float32BufferAttribute(corners.flatMap(values), size));
  add("position", 3, ({ point }) => point.toArray());
  add("normal", 3, ({ facing, neighbours }) => mean(neighbours.filter((n) => n.dot(facing) > SMOOTH_COSINE)));
  add("swell", 3, ({ neighbours }) => mean(neighbours));
  add("brass", 1, ({ brass }) => [brass ? 1 : 0]);
  return geometry;
}
