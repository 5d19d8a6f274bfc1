// Routes as arrow-headed ribbons. Each kind has its own pattern as well as its own colour.
import {
  BufferGeometry,
  Color,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  Mesh,
  ShaderMaterial,
  Vector3,
} from "three";
import { PENS, type RouteKind } from "../../state/board/scene";
import { PALETTE } from "../palette";

export interface RouteLine {
  readonly kind: RouteKind;
  readonly points: readonly Vector3[];
  /** The way that the ribbon faces at each point. */
  readonly normals: readonly Vector3[];
  readonly width: number;
}

/** Where a ribbon is pale, as GLSL in `along` (in widths, back from the head) and `across` (-1 to 1). */
const PATTERNS: Readonly<Record<RouteKind, string>> = {
  last: "0.0",
  preview: "stripe(along / 1.8 - abs(across) * 0.25, 0.2)",
  check: "stripe(along / 1.1 + across * 0.3, 0.34)",
  hint: "1.0 - smoothstep(0.2, 0.28, length(vec2(mod(along, 1.2) - 0.6, across * 0.5)))",
  fault: "stripe(along / 1.8, 0.42)",
  best: "1.0 - smoothstep(0.1, 0.2, abs(across))",
  rival: "0.0",
  threat: "0.0",
  green: "0.0",
  red: "0.0",
  blue: "0.0",
  yellow: "0.0",
};
/** From the bottom up. */
const KINDS: readonly RouteKind[] = [
  "last",
  "rival",
  "best",
  ...PENS,
  "hint",
  "threat",
  "check",
  "fault",
  "preview",
];
const HEAD_LENGTH = 2.1;
const HEAD_WIDTH = 2.5;

const VERTEX = `
  attribute vec3 place;
  varying vec3 vPlace;
  void main() {
    vPlace = place;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const fragment = (pattern: string): string => `
  uniform vec3 colour;
  varying vec3 vPlace;
  float stripe(float phase, float share) {
    float blur = fwidth(phase);
    return 1.0 - smoothstep(share - blur, share + blur, abs(fract(phase) - 0.5) * 2.0);
  }
  void main() {
    float along = vPlace.x, across = vPlace.y;
    vec3 paint = mix(colour, vec3(1.0), 0.75 * step(0.0, along) * (${pattern}));
    float inset = vPlace.z - abs(across), blur = fwidth(across);
    gl_FragColor = vec4(mix(colour * 0.16, paint, smoothstep(0.24 - blur, 0.24 + blur, inset)), 0.95);
    #include <colorspace_fragment>
  }`;

/** A line across the ribbon. `reach` is its half length, in half widths. */
interface Rung {
  readonly point: Vector3;
  readonly side: Vector3;
  readonly along: number;
  readonly reach: number;
}

function rungsOf({ points, normals, width }: RouteLine): Rung[] {
  const legs = points.flatMap((start, index) => {
    const end = points[index + 1];
    const normal = normals[index];
    if (!end || !normal || start.distanceTo(end) < 1e-6) return [];
    const side = new Vector3().subVectors(end, start).cross(normal).normalize();
    return [{ start, end, side, length: start.distanceTo(end) }];
  });
  const total = legs.reduce((sum, { length }) => sum + length, 0);
  const head = Math.min(HEAD_LENGTH * width, total * 0.7);
  const rungs: Rung[] = [];
  const add = (point: Vector3, side: Vector3, left: number, inHead: boolean): void => {
    const reach = inHead ? (HEAD_WIDTH * Math.max(left, 0)) / head : 1;
    rungs.push({ point, side, along: (left - head) / width, reach });
  };
  let left = total;
  legs.forEach(({ start, end, side, length }, index) => {
    const mitre = (legs[index - 1]?.side ?? side).clone().add(side).normalize();
    add(start, mitre.divideScalar(Math.max(mitre.dot(side), 0.5)), left, left <= head);
    if (left > head && left - length <= head) {
      const neck = start.clone().lerp(end, (left - head) / length);
      add(neck, side, head, false);
      add(neck, side, head, true);
    }
    left -= length;
    if (index === legs.length - 1) add(end, side, 0, true);
  });
  return rungs;
}

function geometryOf(lines: readonly RouteLine[]): BufferGeometry {
  const positions: number[] = [];
  const places: number[] = [];
  const indices: number[] = [];
  for (const line of lines) {
    rungsOf(line).forEach(({ point, side, along, reach }, index) => {
      const first = positions.length / 3;
      if (index > 0) indices.push(first - 2, first - 1, first, first - 1, first + 1, first);
      for (const across of [-reach, reach]) {
        positions.push(...point.clone().addScaledVector(side, (across * line.width) / 2));
        places.push(along, across, reach);
      }
    });
  }
  return new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("place", new Float32BufferAttribute(places, 3))
    .setIndex(indices);
}

export class RouteLayer {
  readonly group = new Group();
  private readonly ribbons = KINDS.map((kind, order) => {
    const material = new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: fragment(PATTERNS[kind]),
      uniforms: { colour: { value: new Color(PALETTE.route[kind]) } },
      side: DoubleSide,
      forceSinglePass: true,
      transparent: true,
      depthWrite: false,
    });
    const mesh = new Mesh(new BufferGeometry(), material);
    mesh.renderOrder = 10 + order;
    mesh.frustumCulled = false;
    mesh.visible = false;
    this.group.add(mesh);
    return { kind, mesh };
  });

  set(lines: readonly RouteLine[]): void {
    for (const { kind, mesh } of this.ribbons) {
      const own = lines.filter((line) => line.kind === kind);
      mesh.visible = own.length > 0;
      if (!mesh.visible) continue;
      mesh.geometry.dispose();
      mesh.geometry = geometryOf(own);
    }
  }

  dispose(): void {
    for (const { mesh } of this.ribbons) {
      mesh.geometry.dispose();
      mesh.material.dispose();
    }
  }
}
