import type { JSX } from "preact";
import { t } from "../../core/messages";
import { courseOf, courses, hasCourse } from "../../state/learn/courses";
import { endings } from "../../state/learn/endings";
import { DEFAULT_VARIANT, isVariant } from "../../variants";
import { ErrorScreen } from "../parts/error-screen";
import { LessonScreen } from "./lesson-screen";
import { EndingsScreen, PracticeScreen } from "./practice-screen";

function lessonAt(variant: string = DEFAULT_VARIANT, id = ""): JSX.Element {
  if (!hasCourse(variant))
    return <ErrorScreen title={t("No such course")} detail={t("No course has this address.")} />;
  const step = courseOf(variant).find((each) => each.id === id);
  if (id && !step)
    return <ErrorScreen title={t("No such step")} detail={t("The course has no step at this address.")} />;
  return <LessonScreen variant={variant} step={step} />;
}

export function screenAt([name, variant, id]: readonly string[]): JSX.Element {
  if (name === "learn") return lessonAt(variant || undefined, id);
  if (!isVariant(variant)) return <EndingsScreen />;
  const ending = endings.of(variant)?.list.find((each) => each.id === id);
  return ending ? <PracticeScreen variant={variant} ending={ending} /> : <EndingsScreen />;
}

export const prepare = (): Promise<unknown> => Promise.all([courses.fetch(), endings.fetch()]);
