import type { JSX } from "preact";
import { opponentOf } from "../../core/cells";
import { webGlLost } from "../../state/board/view-choice";
import { DECLINED } from "../../state/game/computer";
import { threatWords } from "../../state/game/danger";
import type { LocalController } from "../../state/game/local-controller";
import { ownColour } from "../../state/game/record";
import { capitalised, checkWords, firstTip, hintWords, isMate, playedWords } from "../../state/text";
import { descriptorOf } from "../../variants";
import { MovePrompt } from "../board/move-prompt";
import { LinkGamePrompt } from "../share/link-game-prompt";

function turnWords({ match, computer, danger }: LocalController): string {
  const { variant } = match.layout;
  const last = match.lastShown.value;
  const played = playedWords(last, variant);
  const check = checkWords(match.shown.value, variant);
  if (!match.isLive.value) return `Looking back. ${played || "The starting position."}`;
  if (match.standing.value.over)
    return `${match.standing.value.sentence}. ${last && isMate(last) ? check : ""}`;
  if (computer.task.value)
    return computer.task.value === "hint" ? "Looking for a good move…" : "The computer is thinking…";
  if (computer.hint.value) return hintWords(computer.hint.value, variant);
  if (computer.declinedDraw.value) return `${DECLINED} Your move.`;
  const own = ownColour(match.record.value);
  const offered = own && match.standing.value.drawOffer === opponentOf(own);
  const turn = own
    ? offered
      ? "Your friend offers a draw."
      : "Your move."
    : `${capitalised(match.latest.value.turn)} to move.`;
  const explanation = danger.explanation.value;
  if (last) return `${check || (explanation ? "" : played)} ${turn} ${explanation}`.trim();
  const flat =
    webGlLost.value && descriptorOf(variant).solidView
      ? " 3D is not available here, so the board is flat."
      : "";
  return `${turn} ${firstTip()}${flat || (explanation && ` ${explanation}`)}`;
}

export function Prompt({ table }: { table: LocalController }): JSX.Element {
  const { match, moveInput, computer } = table;
  if (match.record.value.post) return <LinkGamePrompt table={table} words={turnWords(table)} />;
  if (!computer.failure.value || moveInput.question.value)
    return (
      <MovePrompt
        moveInput={moveInput}
        words={turnWords(table)}
        urgent={threatWords(table.threats.value, table.layout.variant)}
      />
    );
  return (
    <div class="prompt" data-tone="fault" role="alert">
      <p>The computer has stopped. {computer.failure.value}</p>
      <button type="button" class="button" onClick={() => computer.resume()}>
        Try again
      </button>
    </div>
  );
}
