// The first screen's ways into the courses.
import "./lesson-links.css";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../core/messages";
import type { Variant } from "../../core/types";
import { gameIds } from "../../state/game/saved-games";
import { courses } from "../../state/learn/courses";
import { declineLessons, hasStarted, isDone, progress } from "../../state/learn/progress";
import { linkTo } from "../../state/router";
import { descriptorOf, titleOf } from "../../variants";
import { Icon } from "../../views/icon";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";

export function LearnLink({ variant }: { variant: Variant }): JSX.Element {
  const started = hasStarted(variant);
  // Only a count of steps needs the course, and the link works without one.
  useEffect(() => {
    if (started) courses.fetch().catch(() => undefined);
  }, [started]);
  const course = courses.of(variant) ?? [];
  const total = course.length;
  const done = course.filter((step) => isDone(variant, step)).length;
  const label = done > 0 ? t("Learn, {done} of {total} steps done", { done, total }) : undefined;
  return (
    <a class="button quiet learn-link" href={linkTo("learn", variant)} aria-label={label}>
      {t("Learn")}
      {done > 0 && (done === total ? <Icon path={ICONS.tick} /> : <small>{`${done}/${total}`}</small>)}
    </a>
  );
}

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
