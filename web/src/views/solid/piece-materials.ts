// The pieces carry their own studio light, fixed to the camera, so that they read alike wherever they stand.

import type { Colour } from "orrery-chess/types";
import { BackSide, Color, type Material, ShaderMaterial } from "three";
import { PALETTE } from "../palette";

const VERTEX = `
  attribute float brass;
  attribute vec3 swell;
  uniform float thickness;
  varying vec3 vNormal;
  varying float vBrass;
  varying float vHeight;
  void main() {
    mat3 turn = mat3(instanceMatrix);
    mat3 cofactors = mat3(cross(turn[1], turn[2]), cross(turn[2], turn[0]), cross(turn[0], turn[1]));
    vNormal = normalize(normalMatrix * cofactors * normal);
    vBrass = brass;
    vHeight = position.y;
    vec3 point = position + swell * thickness;
    point.y = max(point.y, 0.004);
    gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(point, 1.0);
  }`;

const BODY = `
  uniform vec3 lit, shade, rim, metal;
  uniform float opacity;
  varying vec3 vNormal;
  varying float vBrass;
  varying float vHeight;
  void main() {
    vec3 n = normalize(vNormal);
    float key = smoothstep(-0.25, 1.0, dot(n, normalize(vec3(-0.55, 0.6, 0.58))));
    float gloss = max(dot(n, normalize(vec3(-0.36, 0.36, 0.86))), 0.0);
    float edge = pow(1.0 - min(abs(n.z), 1.0), 2.0) * smoothstep(-0.5, 0.8, n.x);
    vec3 body = mix(shade, lit, key * mix(0.8, 1.0, smoothstep(0.0, 0.6, vHeight)));
    body += rim * edge + 0.3 * pow(gloss, 42.0) + 0.035 * pow(gloss, 7.0);
    vec3 gilt = metal * (0.3 + 0.95 * key + 0.5 * edge) + vec3(0.5, 0.42, 0.24) * pow(gloss, 16.0);
    gl_FragColor = vec4(mix(body, gilt, vBrass), opacity);
    #include <colorspace_fragment>
  }`;

const FLAT = `
  uniform vec3 ink;
  void main() {
    gl_FragColor = vec4(ink, 1.0);
    #include <colorspace_fragment>
  }`;

/** White's brass is darker than Black's, so that each stands out from its piece. */
const FINISH = {
  white: { lit: PALETTE.whitePiece, shade: "#a8946f", rim: "#5a5648", metal: "#b9862b", ink: "#3b3022" },
  black: { lit: "#484756", shade: "#101016", rim: "#8e9bbd", metal: "#d6ac55", ink: "#0a0a10" },
} as const;

const tint = (colour: string): { value: Color } => ({ value: new Color(colour) });

function body(colour: Colour, opacity: number): ShaderMaterial {
  const { lit, shade, rim, metal } = FINISH[colour];
  return new ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: BODY,
    transparent: opacity < 1,
    uniforms: {
      lit: tint(lit),
      shade: tint(shade),
      rim: tint(rim),
      metal: tint(metal),
      opacity: { value: opacity },
      thickness: { value: 0 },
    },
  });
}

/** The back of a slightly swollen copy, which shows only round the silhouette. */
const outline = (ink: string, thickness: number, transparent: boolean): ShaderMaterial =>
  new ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: FLAT,
    side: BackSide,
    transparent,
    uniforms: { ink: tint(ink), thickness: { value: thickness } },
  });

/** The passes that draw a piece, in order. A ghost lays down its depth first, so only its near skin shows. */
export function piecePasses(colour: Colour, ghost: boolean): Material[] {
  if (!ghost) return [body(colour, 1), outline(FINISH[colour].ink, 0.017, false)];
  const depth = body(colour, 0);
  depth.colorWrite = false;
  return [depth, body(colour, 0.72), outline(PALETTE.target, 0.026, true)];
}
