// The first screen's way into the courses.
import "./lesson-offer.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../core/messages";
import { gameIds } from "../../state/game/saved-games";
import { courses } from "../../state/learn/courses";
import { declineLessons, hasStarted, progress } from "../../state/learn/progress";
import { linkTo } from "../../state/router";
import { descriptorOf, titleOf } from "../../variants";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";

/** Until the visitor has played a game, done a step or said no. */
export function LessonOffer(): JSX.Element | null {
  const hasPlayed = useMemo(() => gameIds().length > 0, []);
  if (hasPlayed || progress.value.declined || courses.variants.some(hasStarted)) return null;
  return (
    <aside class="offer" aria-label={t("Lessons")}>
      <p>
        <strong>{t("New here?")}</strong> <span>{t("Learn in five minutes.")}</span>
      </p>
      {courses.variants.map((variant) => (
        <a
          key={variant}
          class="button"
          href={linkTo("learn", variant)}
          aria-label={t("Learn {game}", { game: titleOf(variant) })}
        >
          {descriptorOf(variant).shortTitle}
        </a>
      ))}
      <IconButton icon={ICONS.close} label={t("Skip the lessons")} onClick={declineLessons} />
    </aside>
  );
}
