import type { Colour, Standing } from "orrery-chess/types";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { resultWords } from "../../state/text";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";

interface Props {
  readonly outcome: Pick<Standing, "winner" | "sentence" | "result">;
  readonly own: Colour | null;
  readonly againstComputer?: boolean;
  /** "+12", after a rated game. */
  readonly ratingChange?: string;
  readonly hidden: boolean;
  readonly children: ComponentChildren;
}

function headlineOf(
  { winner, result }: Props["outcome"],
  own: Colour | null,
  againstComputer: boolean,
): string {
  if (!winner) return result === "*" ? t("No result") : t("A draw");
  if (winner === own) return t("You win");
  return againstComputer
    ? t("The computer wins")
    : t("{colour, select, white {White} other {Black}} wins", { colour: winner });
}

/** Shown over the prompt when a game ends, until it is closed or the player looks back. */
export function ResultCard({
  outcome,
  own,
  againstComputer = false,
  ratingChange,
  hidden,
  children,
}: Props): JSX.Element | null {
  const [closed, setClosed] = useState(false);
  const { sentence, result } = outcome;
  if (closed || hidden) return null;
  const decided = result !== "*";
  // Beside a rating there is room only for few words.
  const isRatedLoss = ratingChange && outcome.winner && outcome.winner !== own;
  const headline = isRatedLoss ? t("You lose") : headlineOf(outcome, own, againstComputer);
  return (
    <section class="result" aria-label={t("Result")}>
      <div>
        <h2>
          {headline}
          {ratingChange && [
            " ",
            <span key="change" class="result-change">
              <span class="unseen">{t("Rating")} </span>
              {ratingChange}
            </span>,
          ]}
        </h2>
        <p class="soft">
          {sentence}
          {decided && [" · ", <span key="score">{resultWords(result)}</span>]}
        </p>
      </div>
      {children}
      <IconButton icon={ICONS.close} label={t("Close the result")} onClick={() => setClosed(true)} />
    </section>
  );
}
