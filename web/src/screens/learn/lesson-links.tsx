// The first screen's ways into the courses.
import "./lesson-links.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../core/messages";
import { gameIds } from "../../state/game/saved-games";
import { COURSES, TAUGHT, type Taught } from "../../state/learn/courses";
import { declineLessons, progress, stepsLeft } from "../../state/learn/progress";
import { linkTo } from "../../state/router";
import { capitalised, TITLES } from "../../state/text";
import { Icon } from "../../views/icon";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";

export function LearnLink({ variant }: { variant: Taught }): JSX.Element {
  const total = COURSES[variant].length;
  const done = total - stepsLeft(variant).length;
  const label = done > 0 ? t("Learn, {done} of {total} steps done", { done, total }) : undefined;
  return (
    <a class="button quiet learn-link" href={linkTo("learn", variant)} aria-label={label}>
      {t("Learn")}
      {done === total ? <Icon path={ICONS.tick} /> : done > 0 && <small>{`${done}/${total}`}</small>}
    </a>
  );
}

/** Until the visitor has played a game, done a step or said no. */
export function LessonOffer(): JSX.Element | null {
  const hasPlayed = useMemo(() => gameIds().length > 0, []);
  const { done, declined } = progress.value;
  if (hasPlayed || declined || TAUGHT.some((variant) => done[variant].length > 0)) return null;
  return (
    <aside class="offer" aria-label={t("Lessons")}>
      <p>
        <strong>{t("New here?")}</strong> <span>{t("Learn in five minutes.")}</span>
      </p>
      {TAUGHT.map((variant) => (
        <a
          key={variant}
          class="button"
          href={linkTo("learn", variant)}
          aria-label={t("Learn {game}", { game: TITLES[variant] })}
        >
          {capitalised(variant)}
        </a>
      ))}
      <IconButton icon={ICONS.close} label={t("Skip the lessons")} onClick={declineLessons} />
    </aside>
  );
}
