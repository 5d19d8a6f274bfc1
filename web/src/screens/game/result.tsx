import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Match } from "../../state/match";
import { startRematch } from "../../state/new-game";
import { ownColour } from "../../state/record";
import { capitalised, resultWords } from "../../state/words";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";

/** Shown over the board when a game ends, until it is closed or the player looks back. */
export function Result({ match }: { match: Match }): JSX.Element | null {
  const [closed, setClosed] = useState(false);
  const { winner, sentence, result } = match.standing.value;
  const record = match.record.value;
  if (closed || !match.isLive.value) return null;
  const headline = !winner
    ? "A draw"
    : winner === ownColour(record)
      ? "You win"
      : `${record.computer ? "The computer" : capitalised(winner)} wins`;
  // Between two people the headline already names the winner.
  const reason = capitalised(sentence.replace(`${headline} `, ""));
  return (
    <section class="result" aria-label="Result">
      <div>
        <h2>{headline}</h2>
        <p class="soft">
          {reason} · <span>{resultWords(result)}</span>
        </p>
      </div>
      <button type="button" class="button primary" onClick={() => startRematch(record)}>
        Play again
      </button>
      <IconButton icon={ICONS.close} label="Close the result" onClick={() => setClosed(true)} />
    </section>
  );
}
