import type { Variant } from "orrery-chess/types";
import { LazyPart } from "../../variants/lazy-part";
import type { Course } from "./lesson";

export const courses = new LazyPart(({ course }) => course);

export const hasCourse = (name: string): name is Variant => courses.variants.some((each) => each === name);

/** Once the courses have been fetched. */
export function courseOf(variant: Variant): Course {
  const course = courses.of(variant);
  if (!course) throw new RangeError(`No course for ${variant}`);
  return course;
}
