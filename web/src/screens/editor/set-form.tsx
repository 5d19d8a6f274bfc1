// Which set a position is judged on: the player's own, or the one that it came with.
import "../parts/unusual-rules.css";
import type { Setup, Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import { OptionsForm } from "../parts/variant-parts";

interface Props {
  readonly variant: Variant;
  /** Null while the position follows the player's set, which the form then changes. */
  readonly ownRules: Setup | null;
  readonly onOwnRules: (rules: Setup | null) => void;
  readonly open?: boolean;
}

export function SetForm({ variant, ownRules, onOwnRules, open }: Props): JSX.Element {
  if (!ownRules) return <OptionsForm variant={variant} open={open} />;
  return (
    <>
      <p>{t("This position came with another set than yours. Changes here leave your set as it is.")}</p>
      <button type="button" class="button" onClick={() => onOwnRules(null)}>
        {t("Use your set")}
      </button>
      <OptionsForm variant={variant} open={open} own={{ rules: ownRules, onChange: onOwnRules }} />
    </>
  );
}

export const NotYourSet = (): JSX.Element => <small class="unusual-rules">{t("Not your set")}</small>;
