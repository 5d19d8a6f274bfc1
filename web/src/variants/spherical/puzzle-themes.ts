import { t } from "../../core/messages";
import type { Theme } from "../../state/puzzles/themes";

export const SPHERICAL_THEMES: readonly Theme[] = [
  { name: "pole", title: t("Over the pole"), about: t("A move or a check crosses a pole.") },
  {
    name: "seam",
    title: t("Round the seam"),
    about: t("A move or a check passes from file h to a, or back."),
  },
  { name: "two-routes", title: t("Two routes"), about: t("One piece checks by two ways at once.") },
];
