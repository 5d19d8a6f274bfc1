import type { UnusualOptions } from "orrery-chess/unusual-options";
import { t } from "../../core/messages";
import type { Descriptor } from "../descriptor";
import { ratings } from "./levels.json";

function describeOptions({ stars, kingSquares, enPassant }: UnusualOptions): string[] {
  const listed = (squares: string) => ({ squares: squares.replaceAll(",", ", ") });
  return [
    stars &&
      (stars === "-"
        ? t("This game has no stars.")
        : t("This game has other stars: {squares}.", listed(stars))),
    kingSquares &&
      (kingSquares === "-"
        ? t("This game has no king squares.")
        : t("This game has other king squares: {squares}.", listed(kingSquares))),
    enPassant && t("En passant is played on the level where the double step was made."),
  ].flatMap((sentence) => sentence ?? []);
}

export const SPACE: Descriptor = {
  name: "space",
  title: t("Space Chess"),
  // Translators: short for Space Chess.
  shortTitle: t("Space"),
  icon: "tower",
  views: ["tower", "levels"],
  flatView: "levels",
  solidView: "tower",
  viewSetting: "spaceView",
  card: { pitch: t("Three stacked boards. Move as usual, then rise or sink a level.") },
  inLobby: true,
  levelRatings: ratings,
  rulesSheet: async () => (await import("./rules-sheet")).SpaceRules,
  course: async () => (await import("./course")).SPACE_COURSE,
  endings: async () => (await import("./endings")).SPACE_ENDINGS,
  puzzleThemes: async () => (await import("./puzzle-themes")).SPACE_THEMES,
  optionsForm: async () => (await import("./options-form")).SpaceOptions,
  describeOptions,
};
