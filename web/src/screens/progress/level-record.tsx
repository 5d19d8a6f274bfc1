import type { Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { t, tc } from "../../core/messages";
import { ratingOfLevel } from "../../state/progress/rating";
import { resultsIn } from "../../state/progress/results";
import { LEVELS } from "../../state/settings";

/** Every level is listed, since the table is also the path ahead. */
export function LevelRecord({ variant }: { variant: Variant }): JSX.Element {
  const played = resultsIn(variant);
  const count = (level: number, score: number): number =>
    played.filter((result) => result.level === level && result.score === score).length;
  return (
    <table class="level-record">
      <thead>
        <tr>
          {[tc("computer's strength", "Level"), t("Rating"), t("Won"), t("Drawn"), t("Lost")].map(
            (heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {LEVELS.map((level) => (
          <tr key={level} data-beaten={count(level, 1) > 0}>
            <th scope="row">{level}</th>
            <td class="soft">{ratingOfLevel(variant, level) ?? t("unrated")}</td>
            {[1, 0.5, 0].map((score) => (
              <td key={score}>{count(level, score) || "–"}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
