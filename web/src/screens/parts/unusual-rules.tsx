// Tells whoever meets a game that its options are not the usual ones.
import "./unusual-rules.css";
import type { Setup } from "orrery-chess/types";
import { isUnusual } from "orrery-chess/unusual-options";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import { optionWords } from "../../variants";

/** `brief` is for a bar, where the rules sheet is at hand to say the rest. */
export function UnusualRules({ setup, brief }: { setup: Setup; brief?: boolean }): JSX.Element | null {
  if (!isUnusual(setup)) return null;
  return <small class="unusual-rules">{brief ? t("Unusual rules") : optionWords(setup)}</small>;
}
