// Choosing the opponent for a rated game.

import type { Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t, tc } from "../core/messages";
import { startAgainst, unfinishedRatedGame } from "../state/game/new-game";
import { RATED_VARIANTS, ratedLevelFor, ratingIn, ratingOfLevel, ratingText } from "../state/progress/rating";
import { resultsIn } from "../state/progress/results";
import { linkTo } from "../state/router";
import { LEVELS, settings } from "../state/settings";
import { levelNote } from "../state/text";
import { titleOf } from "../variants";
import { Bar } from "./parts/bar";
import { Choice } from "./parts/choice";

function NewRatedGame({ variant }: { variant: Variant }): JSX.Element {
  const rating = ratingIn(variant);
  const levels = LEVELS.filter((each) => ratingOfLevel(variant, each));
  const suggested = ratedLevelFor(resultsIn(variant)) ?? Math.min(settings.peek().level, levels.length);
  const [level, setLevel] = useState(suggested);
  return (
    <>
      <p>
        {rating
          ? t("With a rating of {rating} you should find level {level} a good match.", {
              rating: ratingText(rating),
              level: suggested,
            })
          : t(
              "Choose the level that you think is your match. Your rating starts from there, and soon finds its place.",
            )}
      </p>
      <Choice
        label={tc("computer's strength", "Level")}
        options={levels.map((each) => [
          each,
          [each, " ", <small key="rating">({ratingOfLevel(variant, each)})</small>],
        ])}
        value={level}
        note={levelNote(level)}
        onChange={setLevel}
      />
      <button
        type="button"
        class="button primary"
        onClick={() => startAgainst(variant, { level, rated: true })}
      >
        {t("Start the rated game")}
      </button>
      <p class="soft small">
        {t(
          "It has the usual start and no clock, and you get no undo, hint or help with danger. You can stop and come back, but once you have moved it counts as a loss until you finish it.",
        )}
      </p>
      <p class="soft small">
        {t(
          "The scale is Orrery's own, and cannot be compared with a chess rating. Level 10 is unrated, since its strength depends on your device.",
        )}
      </p>
    </>
  );
}

function RatedScreen({ variant }: { variant: Variant }): JSX.Element {
  const unfinished = unfinishedRatedGame(variant);
  return (
    <main class="sheet">
      <Bar title={t("Play rated")} status={<span class="soft">{titleOf(variant)}</span>} />
      {unfinished ? (
        <>
          <p>
            {t(
              "Your last rated game counts as a loss until you finish it. Play it out, or resign, before the next.",
            )}
          </p>
          <a class="button primary" href={linkTo("game", unfinished)}>
            {t("Continue the rated game")}
          </a>
        </>
      ) : (
        <NewRatedGame variant={variant} />
      )}
    </main>
  );
}

export const screenAt = ([, variant = ""]: readonly string[]): JSX.Element | null =>
  RATED_VARIANTS.includes(variant) ? <RatedScreen variant={variant} /> : null;
