import { array, fallback, pipe, transform, unknown } from "valibot";

/** A stored list of strings. One damaged item does not cost the rest. */
export const TextList = fallback(
  pipe(
    array(unknown()),
    transform((items) => items.filter((item) => typeof item === "string")),
  ),
  [],
);
