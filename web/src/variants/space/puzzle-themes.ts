import { t } from "../../core/messages";
import type { Theme } from "../../state/puzzles/themes";

export const SPACE_THEMES: readonly Theme[] = [
  { name: "star", title: t("Star transfer"), about: t("A piece changes level by a star.") },
  {
    name: "arrival",
    title: t("Arrival on a level"),
    about: t("A piece attacks as it comes from another level."),
  },
];
