// The globe's skin is computed for each pixel, so that squares, inlay and marks stay sharp at any zoom.
// Colours are mixed as they are written, in sRGB, to match the flat views.
import { PENS } from "../../state/board/scene";
import { PALETTE } from "../palette";
import { RANK_EDGES, RANK_MIDDLES } from "./sphere";

/** The bits of a square's marks, of which the texture's red holds the low byte and its green the high. */
export const MARK = {
  piece: 1,
  target: 2,
  capture: 4,
  enemy: 8,
  selected: 16,
  check: 32,
  lit: 64,
  cursor: 128,
  attackedByWhite: 256,
  attackedByBlack: 512,
  threatened: 1024,
};

/** The bits above the marks hold a circle's pen, counted from 1. */
export const PEN_UNIT = 2048;

export const channelsOf = (hex: string): number[] =>
  [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));

const colour = (hex: string): string => `(vec3(${channelsOf(hex).join(",")}) / 255.)`;
const floats = (values: readonly number[]): string => `float[](${values.map((value) => value.toFixed(6))})`;

export const VERTEX_SHADER = `
varying vec3 place;
void main() {
  place = position;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.);
}`;

export const FRAGMENT_SHADER = `
uniform sampler2D tints, marks, names;
varying vec3 place;

const float FILE_ANGLE = .78539816;
const float EDGES[9] = ${floats(RANK_EDGES)};
const float MIDDLES[8] = ${floats(RANK_MIDDLES)};
const vec3 LIGHT = ${colour(PALETTE.lightSquare)}, DARK = ${colour(PALETTE.darkSquare)};
const vec3 BRASS = ${colour(PALETTE.brass)}, INK = ${colour(PALETTE.ink)}, WHITE = vec3(1., .99, .95);
const vec3 PENS[${PENS.length}] = vec3[](${PENS.map((pen) => colour(PALETTE.route[pen]))});

vec3 paint;
float blur;

vec3 pointAt(float longitude, float latitude) {
  return vec3(cos(latitude) * sin(longitude), sin(latitude), cos(latitude) * cos(longitude));
}

// Distances are negative inside a shape.
void fill(float away, vec3 colour, float opacity) {
  paint = mix(paint, colour, opacity * (1. - smoothstep(-blur, blur, away)));
}

void inlay(float away, float gleam) {
  fill(away - .003, BRASS * .45, .75);
  fill(away, BRASS * (.95 + .4 * gleam), 1.);
}

// East and north of a point on the surface.
vec2 offsetFrom(float longitude, float latitude, vec3 p) {
  vec3 east = vec3(cos(longitude), 0., -sin(longitude));
  return vec2(dot(p, east), dot(p, cross(pointAt(longitude, latitude), east)));
}

// A square's name, at the end nearer the camera and turned whichever way up is easier to read.
float lettering(int file, int rank, vec3 p) {
  bool polar = rank == 0 || rank == 7;
  float middle = (float(file) + .5) * FILE_ANGLE;
  float nearEnd = dot(cameraPosition, vec3(cos(middle), 0., -sin(middle))) > .3 ? 1. : -1.;
  float longitude = middle + nearEnd * (polar ? .32 : .34) * FILE_ANGLE;
  float latitude = MIDDLES[rank] * (polar ? .905 : 1.);
  vec3 east = mat3(viewMatrix) * vec3(cos(longitude), 0., -sin(longitude));
  vec3 north = cross(mat3(viewMatrix) * pointAt(longitude, latitude), east);
  vec2 at = offsetFrom(longitude, latitude, p) * (east.x + north.y < 0. ? -1. : 1.) / (polar ? .125 : .17);
  float ink = texture(names, (vec2(file, rank) + .5 + vec2(at.x, -at.y)) / 8., -.6).a;
  return ink * step(max(abs(at.x), abs(at.y)), .48);
}

// A player's targets are round and an enemy's are diamonds. A capture surrounds its victim.
void target(int bits, vec2 at) {
  bool enemy = (bits & ${MARK.enemy}) != 0;
  float reach = enemy ? (abs(at.x) + abs(at.y)) * .8 : length(at);
  float away = (bits & ${MARK.capture}) != 0 ? abs(reach - .128) - .014 : reach - .052;
  fill(away - .009, WHITE, .95);
  fill(away, enemy ? ${colour(PALETTE.enemyTarget)} : ${colour(PALETTE.target)}, 1.);
}

void main() {
  vec3 p = normalize(place);
  blur = .5 * length(fwidth(p));
  float girth = length(p.xz), latitude = atan(p.y, girth);
  float files = mod(atan(p.x, p.z) / FILE_ANGLE, 8.);
  int file = min(int(files), 7), rank = 0;
  for (int edge = 1; edge < 8; edge++) if (latitude >= EDGES[edge]) rank = edge;
  float toMeridian = (.5 - abs(fract(files) - .5)) * FILE_ANGLE * girth;
  float toEdge = min(toMeridian, min(latitude - EDGES[rank], EDGES[rank + 1] - latitude));
  vec2 at = offsetFrom((float(file) + .5) * FILE_ANGLE, MIDDLES[rank], p);

  vec3 normal = mat3(viewMatrix) * p, lamp = normalize(vec3(-.5, .62, .9));
  float facing = max(dot(p, normalize(cameraPosition - p)), 0.);
  float gleam = max(dot(normal, normalize(lamp + vec3(0., 0., 1.))), 0.);

  bool dark = (file + rank) % 2 == 0;
  vec4 tint = texelFetch(tints, ivec2(file, rank), 0);
  ivec2 bytes = ivec2(texelFetch(marks, ivec2(file, rank), 0).rg * 255. + .5);
  int bits = bytes.x + 256 * bytes.y;
  paint = mix(dark ? DARK : LIGHT, tint.rgb, tint.a);
  paint *= .95 + .05 * smoothstep(0., .05, toEdge);
  if ((bits & ${MARK.attackedByBlack}) != 0) {
    fill(abs(mod(at.x - at.y, .1) - .05) - .01, ${colour(PALETTE.attack.black)}, .55);
  }
  if ((bits & ${MARK.attackedByWhite}) != 0) {
    float toDot = length(mod(at, .1) - .05) - .015;
    fill(toDot - .005, INK, .7);
    fill(toDot, ${colour(PALETTE.attack.white)}, 1.);
  }
  if ((bits & ${MARK.lit}) != 0) {
    fill(min(abs(mod(at.x + at.y, .08) - .04) - .01, toEdge - .018), ${colour(PALETTE.route.fault)}, .85);
  }
  if ((bits & ${MARK.check}) != 0) {
    paint = mix(paint, ${colour(PALETTE.route.check)}, 1. - .75 * smoothstep(.1, .3, length(at)));
    fill(abs(length(at) - .135) - .005, WHITE, .9);
  }
  paint = mix(paint, dark && tint.a < .3 ? WHITE : INK, .8 * lettering(file, rank, p));
  if ((bits & ${MARK.piece}) != 0) paint *= .68 + .32 * smoothstep(.04, .15, length(at));
  if ((bits & ${MARK.threatened}) != 0) fill(toEdge - .022, ${colour(PALETTE.danger)}, 1.);
  if (bits >= ${PEN_UNIT}) {
    fill(abs(length(at) - .135) - .022, WHITE, .8);
    fill(abs(length(at) - .135) - .015, PENS[bits / ${PEN_UNIT} - 1], 1.);
  }
  if ((bits & ${MARK.selected}) != 0) fill(toEdge - .016, WHITE, .9);
  fill(toEdge - .0022, BRASS * .8, .8);
  if (file == 0 && fract(files) < .5 || file == 7 && fract(files) > .5) inlay(toMeridian - .011, gleam);
  inlay(abs(girth - .085) - .004, gleam);
  inlay(girth - .052, gleam);
  fill(girth - .03, p.y > 0. ? ${colour(PALETTE.blackPiece)} : WHITE, 1.);
  if ((bits & ${MARK.target}) != 0) target(bits, at);
  if ((bits & ${MARK.cursor}) != 0) {
    fill(toEdge - .036, WHITE, 1.);
    fill(toEdge - .024, INK, 1.);
  }

  float daylight = smoothstep(-.7, .95, dot(normal, lamp));
  paint *= mix(vec3(.58, .6, .68), vec3(1.04, 1.03, 1.), daylight) * (.8 + .2 * sqrt(facing));
  paint += .09 * pow(gleam, 36.) + vec3(.16, .19, .24) * pow(1. - facing, 4.);
  gl_FragColor = vec4(paint, 1.);
}`;
