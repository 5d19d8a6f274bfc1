// What the marks on the board mean.
import type { JSX } from "preact";
import type { Variant } from "../../core/types";
import { PALETTE } from "../../views/palette";

interface Mark {
  /** Drawn about the origin, on a square 20 wide. */
  readonly path: string;
  readonly colour: string;
  readonly hollow?: boolean;
  readonly meaning: string;
  readonly only?: Variant;
}

const circle = (r: number): string => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const DIAMOND = "M0-4.5L4.5 0 0 4.5-4.5 0z";
const ROUTE = "M-7 7L6-6M0-6h6v6";
const { target, enemyTarget, route } = PALETTE;

const MARKS: readonly Mark[] = [
  { path: circle(3.5), colour: target, meaning: "A green dot: the chosen piece can move here." },
  {
    path: circle(7.5),
    colour: target,
    hollow: true,
    meaning: "A green ring, or green corners: it can capture here.",
  },
  {
    path: "M0-7.5L6 .5H2.2v6h-4.4v-6H-6z",
    colour: target,
    only: "space",
    meaning: "An arrow or a chevron: after moving here it must, or may, change level.",
  },
  {
    path: DIAMOND,
    colour: target,
    hollow: true,
    only: "space",
    meaning: "A small hollow diamond or square: it can end here, by a transfer.",
  },
  {
    path: "M4 6a2 2 0 1 0 4 0a2 2 0 1 0-4 0z",
    colour: PALETTE.brass,
    only: "space",
    meaning: "A gold pip in the corner: this piece has not moved yet.",
  },
  { path: DIAMOND, colour: enemyTarget, meaning: "Purple marks: where the enemy piece you tapped can go." },
  { path: "M-10-10h20v20h-20z", colour: route.last, meaning: "Gold squares: the last move." },
  { path: ROUTE, colour: route.check, hollow: true, meaning: "A red route to a king: a check." },
  { path: ROUTE, colour: route.hint, hollow: true, meaning: "A blue route: the hint you asked for." },
  {
    path: "M-8-8H8V8H-8z",
    colour: route.fault,
    hollow: true,
    meaning: "Orange squares: why a move was refused.",
  },
  {
    path: "M0 8.5L-4.6 1.5a5.6 5.6 0 1 1 9.2 0z",
    colour: PALETTE.ink,
    hollow: true,
    only: "spherical",
    meaning: "A pin at the globe’s rim: a mark on the far side. Tap it to turn there.",
  },
];

export function Legend({ variant }: { variant: Variant }): JSX.Element {
  return (
    <>
      <h2>Marks on the board</h2>
      <ul class="rules-legend">
        {MARKS.filter(({ only = variant }) => only === variant).map(({ path, colour, hollow, meaning }) => (
          <li key={meaning}>
            <svg viewBox="-10 -10 20 20" aria-hidden="true">
              <rect x="-10" y="-10" width="20" height="20" fill={PALETTE.lightSquare} />
              <path
                d={path}
                fill={hollow ? "none" : colour}
                stroke={hollow ? colour : "none"}
                stroke-width="1.8"
                stroke-linejoin="round"
                stroke-linecap="round"
              />
            </svg>
            {meaning}
          </li>
        ))}
      </ul>
    </>
  );
}
