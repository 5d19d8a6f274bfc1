import type { JSX } from "preact";
import { t } from "../../core/messages";
import type { Variant } from "../../core/types";
import { isVariant, TITLES } from "../../state/text";
import { SpaceRules } from "../../variants/space/rules-sheet";
import { SphericalRules } from "../../variants/spherical/rules-sheet";
import { Bar } from "../parts/bar";
import { Legend } from "./legend";
import { EndingRuling } from "./parts";
import "./rules-sheet.css";

function OrthodoxRules(): JSX.Element {
  return (
    <>
      <p class="rules-lead">
        {t(
          "This is ordinary chess. You may claim a draw after a threefold repetition or fifty moves without a capture or a pawn move; fivefold repetition or seventy-five such moves end the game unasked.",
        )}
      </p>
      <EndingRuling />
    </>
  );
}

const SHEETS: Readonly<Record<Variant, () => JSX.Element>> = {
  spherical: SphericalRules,
  space: SpaceRules,
  chess: OrthodoxRules,
};

/** The rules in brief, for someone who knows chess. */
export function RulesSheet({ variant }: { variant: Variant }): JSX.Element {
  const Sheet = SHEETS[variant];
  return (
    <div class="rules-sheet">
      <Sheet />
      <Legend variant={variant} />
    </div>
  );
}

export const screenAt = ([, variant]: readonly string[]): JSX.Element | null =>
  isVariant(variant) ? (
    <main class="sheet">
      <Bar title={TITLES[variant]} />
      <RulesSheet variant={variant} />
    </main>
  ) : null;
