import { t } from "../../core/messages";
import type { Descriptor } from "../descriptor";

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
  rulesSheet: async () => (await import("./rules-sheet")).SpaceRules,
  course: async () => (await import("./course")).SPACE_COURSE,
  endings: async () => (await import("./endings")).SPACE_ENDINGS,
  puzzleThemes: async () => (await import("./puzzle-themes")).SPACE_THEMES,
  optionsForm: async () => (await import("./options-form")).SpaceOptions,
};
