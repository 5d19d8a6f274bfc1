import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Colour, Standing } from "../../core/types";
import { capitalised, resultWords } from "../../state/text";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";

interface Props {
  readonly outcome: Pick<Standing, "winner" | "sentence" | "result">;
  readonly own: Colour | null;
  /** What a winning opponent is called, if not by colour. */
  readonly opponent?: string;
  readonly hidden: boolean;
  readonly children: ComponentChildren;
}

/** Shown over the prompt when a game ends, until it is closed or the player looks back. */
export function ResultCard({ outcome, own, opponent, hidden, children }: Props): JSX.Element | null {
  const [closed, setClosed] = useState(false);
  const { winner, sentence, result } = outcome;
  if (closed || hidden) return null;
  const decided = result !== "*";
  const headline = !winner
    ? decided
      ? "A draw"
      : "No result"
    : winner === own
      ? "You win"
      : `${opponent ?? capitalised(winner)} wins`;
  // The headline may have named the winner already.
  const reason = capitalised(sentence.replace(`${headline} `, ""));
  return (
    <section class="result" aria-label="Result">
      <div>
        <h2>{headline}</h2>
        <p class="soft">
          {reason}
          {decided && [" · ", <span key="score">{resultWords(result)}</span>]}
        </p>
      </div>
      {children}
      <IconButton icon={ICONS.close} label="Close the result" onClick={() => setClosed(true)} />
    </section>
  );
}
