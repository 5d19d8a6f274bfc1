import { t } from "../../core/messages";
import type { Descriptor } from "../descriptor";

export const CHESS: Descriptor = {
  name: "chess",
  title: t("Orthodox chess"),
  shortTitle: t("Orthodox"),
  icon: "board",
  views: ["board"],
  flatView: "board",
  rulesSheet: async () => (await import("./rules-sheet")).OrthodoxRules,
};
