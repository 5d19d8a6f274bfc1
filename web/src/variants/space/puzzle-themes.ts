import type { Move } from "orrery-chess/types";
import { t } from "../../core/messages";
import type { Theme } from "../../state/puzzles/themes";

/** A piece changes level, and checks there or captures with its next move. */
const arrives = ([move, , next]: readonly Move[]): boolean =>
  move !== undefined &&
  move.to !== move.landing &&
  (/[+#]$/.test(move.san) || (next?.from === move.to && next.captured !== null));

export const SPACE_THEMES: readonly Theme[] = [
  { name: "star", title: t("Star transfer"), about: t("A piece changes level by a star.") },
  {
    name: "arrival",
    title: t("Arrival on a level"),
    about: t("A piece attacks as it comes from another level."),
    isShownBy: arrives,
  },
];
