// What the marks on the board mean.

import type { JSX } from "preact";
import { t } from "../../core/messages";
import { boxPath, circlePath, DANGERS, type Emblem } from "../../views/emblems";
import { EmblemShape } from "../../views/flat/emblem";
import { PALETTE } from "../../views/palette";

const { target, enemyTarget, route } = PALETTE;
export const DIAMOND = "M0-.22L.22 0 0 .22-.22 0z";
const ROUTE = "M-.35.35L.3-.3M0-.3h.3v.3";

export const solid = (path: string, fill: string): Emblem => [{ path, fill }];
export const hollow = (path: string, stroke: string): Emblem => [{ path, stroke, width: 0.09 }];

export type Mark = readonly [Emblem, meaning: string];

/** The marks that only one game has. */
export interface OwnMarks {
  /** Those of where a piece may go, which are listed near the top. */
  readonly moves?: readonly Mark[];
  readonly others?: readonly Mark[];
}

const MOVE_MARKS: readonly Mark[] = [
  [solid(circlePath(0.17), target), t("A green dot: the chosen piece can move here.")],
  [hollow(circlePath(0.37), target), t("A green ring, or green corners: it can capture here.")],
];

const OTHER_MARKS: readonly Mark[] = [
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
];

export function Legend({ moves = [], others = [] }: OwnMarks): JSX.Element {
  return (
    <div class="rules-marks">
      <h2>{t("Marks on the board")}</h2>
      <ul class="rules-legend">
        {[...MOVE_MARKS, ...moves, ...OTHER_MARKS, ...others].map(([emblem, meaning]) => (
          <li key={meaning}>
            <svg viewBox="-.5 -.5 1 1" aria-hidden="true">
              <path d={boxPath(0.5)} fill={PALETTE.lightSquare} />
              <EmblemShape emblem={emblem} />
            </svg>
            {meaning}
          </li>
        ))}
      </ul>
    </div>
  );
}
