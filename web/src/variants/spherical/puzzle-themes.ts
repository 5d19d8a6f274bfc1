import type { Move } from "orrery-chess/types";
import { t } from "../../core/messages";
import type { Theme } from "../../state/puzzles/themes";

/** A capture, a check or a mate that cannot be made without the crossing. */
const strikesAcross =
  (edge: "pole" | "seam") =>
  ([move]: readonly Move[]): boolean =>
    move !== undefined && /[x+#]/.test(move.san) && move.routes.every(({ crosses }) => crosses?.[edge]);

export const SPHERICAL_THEMES: readonly Theme[] = [
  {
    name: "pole",
    title: t("Over the pole"),
    about: t("A move or a check crosses a pole."),
    isShownBy: strikesAcross("pole"),
  },
  {
    name: "seam",
    title: t("Round the seam"),
    about: t("A move or a check passes from file h to a, or back."),
    isShownBy: strikesAcross("seam"),
  },
  { name: "two-routes", title: t("Two routes"), about: t("One piece checks by two ways at once.") },
];
