// What the marks on the board mean.

import type { JSX } from "preact";
import { t } from "../../core/messages";
import type { Variant } from "../../core/types";
import { boxPath, circlePath, DANGERS, type Emblem, KING_SQUARE, STAR, UNMOVED } from "../../views/emblems";
import { EmblemShape } from "../../views/flat/emblem";
import { PALETTE } from "../../views/palette";

const { target, enemyTarget, route } = PALETTE;
const DIAMOND = "M0-.22L.22 0 0 .22-.22 0z";
const ROUTE = "M-.35.35L.3-.3M0-.3h.3v.3";

const solid = (path: string, fill: string): Emblem => [{ path, fill }];
const hollow = (path: string, stroke: string): Emblem => [{ path, stroke, width: 0.09 }];

const MARKS: readonly (readonly [Emblem, meaning: string, only?: Variant])[] = [
  [solid(circlePath(0.17), target), t("A green dot: the chosen piece can move here.")],
  [hollow(circlePath(0.37), target), t("A green ring, or green corners: it can capture here.")],
  [
    solid("M0-.37L.3.02H.11v.3h-.22v-.3H-.3z", target),
    t("An arrow or a chevron: after moving here it must, or may, change level."),
    "space",
  ],
  [hollow(DIAMOND, target), t("A small hollow diamond or square: it can end here, by a transfer."), "space"],
  [STAR, t("A gold star: a star square."), "space"],
  [KING_SQUARE, t("Two purple arrows: a king square."), "space"],
  [UNMOVED, t("A white dot in the corner: this piece has not moved yet."), "space"],
  [solid(DIAMOND, enemyTarget), t("Purple marks: where the enemy piece that you chose can go.")],
  [solid(boxPath(0.5), PALETTE.lastMove), t("Turquoise squares: the last move.")],
  [hollow(ROUTE, route.check), t("A red route to a king: a check.")],
  [hollow(ROUTE, route.hint), t("A blue route or ring: the hint you asked for.")],
  [hollow(boxPath(0.4), route.fault), t("Orange squares: why a move was refused.")],
  [
    DANGERS.loose,
    t("With Danger on, a pink square: this piece is loose, and the enemy can win it. Choose it to see how."),
  ],
  [DANGERS.prize, t("A green badge or tint: you can win this piece.")],
  [DANGERS.attacked, t("Pink corners or edges: this piece is attacked, but guarded well enough.")],
  [DANGERS.arrival, t("A pink triangle: an enemy piece can arrive here from another level."), "space"],
  [DANGERS.checkingArrival, t("A pink plus: it can arrive here with check."), "space"],
  [
    hollow("M0 .42L-.23.07a.28.28 0 1 1 .46 0z", PALETTE.ink),
    t("A marker at the globe’s rim: something on the far side. Choose it to turn there."),
    "spherical",
  ],
];

export function Legend({ variant }: { variant: Variant }): JSX.Element {
  return (
    <>
      <h2>{t("Marks on the board")}</h2>
      <ul class="rules-legend">
        {MARKS.filter(([, , only = variant]) => only === variant).map(([emblem, meaning]) => (
          <li key={meaning}>
            <svg viewBox="-.5 -.5 1 1" aria-hidden="true">
              <path d={boxPath(0.5)} fill={PALETTE.lightSquare} />
              <EmblemShape emblem={emblem} />
            </svg>
            {meaning}
          </li>
        ))}
      </ul>
    </>
  );
}
