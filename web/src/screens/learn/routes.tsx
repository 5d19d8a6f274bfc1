import type { JSX } from "preact";
import { t } from "../../core/messages";
import { EXPLORER } from "../../state/analysis/explorer";
import { hasOpenings } from "../../state/analysis/openings";
import { courseOf, courses, hasCourse } from "../../state/learn/courses";
import { endings } from "../../state/learn/endings";
import { linkTo } from "../../state/router";
import { DEFAULT_VARIANT, isVariant, titleOf } from "../../variants";
import { ErrorScreen } from "../parts/error-screen";
import { ICONS } from "../parts/icons";
import { LinkList, LinkRow } from "../parts/link-list";
import { TabScreen } from "../parts/tabs";
import { LearnRows } from "./learn-rows";
import { LessonScreen } from "./lesson-screen";
import { EndingsScreen, PracticeScreen } from "./practice-screen";

function LearnScreen(): JSX.Element {
  return (
    <TabScreen tab="lessons">
      {courses.variants.map((variant) => (
        <LinkList key={variant} title={titleOf(variant)}>
          <LearnRows variant={variant} />
          {hasOpenings(variant) && (
            <LinkRow icon={ICONS.signpost} title={t("Openings")} to={linkTo("analyse", variant, EXPLORER)} />
          )}
          <LinkRow icon={ICONS.rules} title={t("Rules")} to={linkTo("rules", variant)} />
        </LinkList>
      ))}
    </TabScreen>
  );
}

function lessonAt(variant: string = DEFAULT_VARIANT, id = ""): JSX.Element {
  if (!hasCourse(variant))
    return <ErrorScreen title={t("No such course")} detail={t("No course has this address.")} />;
  const step = courseOf(variant).find((each) => each.id === id);
  if (id && !step)
    return <ErrorScreen title={t("No such step")} detail={t("The course has no step at this address.")} />;
  return <LessonScreen variant={variant} step={step} />;
}

export function screenAt([name, variant, id]: readonly string[]): JSX.Element {
  if (name === "lessons") return <LearnScreen />;
  if (name === "learn") return lessonAt(variant || undefined, id);
  if (!isVariant(variant)) return <EndingsScreen />;
  const ending = endings.of(variant)?.list.find((each) => each.id === id);
  return ending ? <PracticeScreen variant={variant} ending={ending} /> : <EndingsScreen />;
}

export const prepare = (): Promise<unknown> => Promise.all([courses.fetch(), endings.fetch()]);
