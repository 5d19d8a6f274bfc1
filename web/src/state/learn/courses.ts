import { SPACE_COURSE } from "../../variants/space/course";
import { SPHERICAL_COURSE } from "../../variants/spherical/course";
import type { Course } from "./lesson";

export const COURSES = { spherical: SPHERICAL_COURSE, space: SPACE_COURSE } satisfies Record<string, Course>;

/** The games that have a course. */
export type Taught = keyof typeof COURSES;

export const TAUGHT = Object.keys(COURSES) as readonly Taught[];

export const isTaught = (name: string | undefined): name is Taught => TAUGHT.some((each) => each === name);
