// The end of a game on this device: what it did to the rating, and whom to play next.
import type { JSX } from "preact";
import { t } from "../../core/messages";
import { hasUnsent } from "../../state/game/by-link";
import type { LocalGame } from "../../state/game/local-game";
import { startAgainst, startRematch } from "../../state/game/new-game";
import { type GameRecord, ownColour } from "../../state/game/record";
import { changeText, nextOpponent, ratingStepOf } from "../../state/progress/rating";
import { resultIdOf, resultsIn } from "../../state/progress/results";
import { changeSettings } from "../../state/settings";
import { ResultCard } from "./result";

function PlayOn({ record }: { record: GameRecord }): JSX.Element {
  const { setup, computer, rated } = record;
  const played = resultsIn(setup.variant);
  const next = computer && played.at(-1)?.id === resultIdOf(record) ? nextOpponent(played) : null;
  const isAnother = next && computer && (next.rated || next.level !== computer.level);
  const play = (): void => {
    if (!isAnother) startRematch(record);
    else if (rated || next.rated) startAgainst(setup.variant, next);
    else {
      // A casual player keeps their clock.
      changeSettings({ level: next.level });
      startRematch({ ...record, computer: { ...computer, level: next.level } });
    }
  };
  return (
    <button type="button" class="button primary" onClick={play}>
      {isAnother ? t("Play level {level}", { level: next.level }) : t("Play again")}
    </button>
  );
}

export function LocalResult({ game }: { game: LocalGame }): JSX.Element {
  const record = game.record.value;
  const step = ratingStepOf(record);
  return (
    <ResultCard
      outcome={game.standing.value}
      own={ownColour(record)}
      againstComputer={record.computer !== null}
      ratingChange={step && changeText(step)}
      // The prompt, which it would cover, asks for the last move to be sent.
      hidden={!game.isLive.value || hasUnsent(record)}
    >
      <PlayOn record={record} />
    </ResultCard>
  );
}
