import type { JSX } from "preact";
import { t } from "../../core/messages";
import { COURSES, isTaught } from "../../state/learn/courses";
import { ENDINGS } from "../../state/learn/endings";
import { ErrorScreen } from "../parts/error-screen";
import { LessonScreen } from "./lesson-screen";
import { EndingsScreen, PracticeScreen } from "./practice-screen";

function lessonAt(variant = "spherical", id = ""): JSX.Element {
  if (!isTaught(variant))
    return (
      <ErrorScreen
        title={t("No such course")}
        detail={t("There are courses for Spherical Chess and Space Chess.")}
      />
    );
  const step = COURSES[variant].find((each) => each.id === id);
  if (id && !step)
    return <ErrorScreen title={t("No such step")} detail={t("The course has no step at this address.")} />;
  return <LessonScreen variant={variant} step={step} />;
}

export function screenAt([name, variant, id]: readonly string[]): JSX.Element {
  if (name === "learn") return lessonAt(variant || undefined, id);
  const ending = ENDINGS.find((each) => each.variant === variant && each.id === id);
  return ending ? <PracticeScreen ending={ending} /> : <EndingsScreen />;
}
