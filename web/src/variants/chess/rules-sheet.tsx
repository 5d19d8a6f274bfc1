import type { JSX } from "preact";
import { t } from "../../core/messages";
import { EndingRuling, Sheet } from "../../screens/rules/parts";

export function OrthodoxRules(): JSX.Element {
  return (
    <Sheet variant="chess">
      <p class="rules-lead">
        {t(
          "This is ordinary chess. You may claim a draw after a threefold repetition or fifty moves without a capture or a pawn move; fivefold repetition or seventy-five such moves end the game unasked.",
        )}
      </p>
      <EndingRuling />
    </Sheet>
  );
}
