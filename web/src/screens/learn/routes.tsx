import type { JSX } from "preact";
import { COURSES, isTaught } from "../../state/learn/courses";
import { Trouble } from "../parts/trouble";
import { LessonScreen } from "./lesson-screen";

function lessonAt(variant = "spherical", id = ""): JSX.Element {
  if (!isTaught(variant))
    return <Trouble title="No such course" detail="There are courses for Spherical Chess and Space Chess." />;
  const step = COURSES[variant].find((each) => each.id === id);
  if (id && !step) return <Trouble title="No such step" detail="The course has no step at this address." />;
  return <LessonScreen variant={variant} step={step} />;
}

/** Null for an address that belongs to another screen. */
export function learnScreen([name, variant, id]: readonly string[]): JSX.Element | null {
  return name === "learn" ? lessonAt(variant || undefined, id) : null;
}
