// How far the player is with a game's lessons and endings. The courses and the endings must have been fetched.

import type { Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import { courses } from "../../state/learn/courses";
import { endings } from "../../state/learn/endings";
import { isDone } from "../../state/learn/progress";
import { isMastered } from "../../state/progress/endings";
import { linkTo } from "../../state/router";
import { ICONS } from "../parts/icons";
import { LinkRow } from "../parts/link-list";

export function LearnRows({ variant }: { variant: Variant }): JSX.Element {
  const [steps = [], mates = []] = [courses.of(variant), endings.of(variant)?.list];
  const done = steps.filter((step) => isDone(variant, step)).length;
  const mastered = mates.filter((ending) => isMastered(variant, ending)).length;
  return (
    <>
      {steps.length > 0 && (
        <LinkRow
          icon={ICONS.book}
          title={t("Lessons")}
          note={t("{done} of {total} steps done", { done, total: steps.length })}
          isDone={done === steps.length}
          to={linkTo("learn", variant)}
        />
      )}
      {mates.length > 0 && (
        <LinkRow
          icon={ICONS.crown}
          title={t("Practise mates")}
          note={t("{done} of {total} endings mastered", { done: mastered, total: mates.length })}
          isDone={mastered === mates.length}
          to={linkTo("practise")}
        />
      )}
    </>
  );
}
