import { t } from "../../core/messages";
import type { Descriptor } from "../descriptor";
import { ratings } from "./levels.json";

export const SPHERICAL: Descriptor = {
  name: "spherical",
  title: t("Spherical Chess"),
  shortTitle: t("Spherical"),
  icon: "globe",
  views: ["both", "globe", "map", "discs"],
  flatView: "map",
  solidView: "globe",
  viewSetting: "sphericalView",
  card: { pitch: t("A globe with no edges. Lines wrap round it and cross the poles.") },
  inLobby: true,
  levelRatings: ratings,
  rulesSheet: async () => (await import("./rules-sheet")).SphericalRules,
  course: async () => (await import("./course")).SPHERICAL_COURSE,
  endings: async () => (await import("./endings")).SPHERICAL_ENDINGS,
  puzzleThemes: async () => (await import("./puzzle-themes")).SPHERICAL_THEMES,
  squareGuide: async () => (await import("./globe-guide")).GlobeGuideButton,
};
