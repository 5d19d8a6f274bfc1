import { opponentOf } from "orrery-chess/cells";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import { webGlLost } from "../../state/board/view-choice";
import { tapOrClick } from "../../state/board/view-input";
import { DECLINED } from "../../state/game/computer";
import { threatWords } from "../../state/game/danger";
import type { LocalController } from "../../state/game/local-controller";
import { ownColour } from "../../state/game/record";
import { checkWords, claimWords, firstTip, hintWords, isMate, playedWords } from "../../state/text";
import { descriptorOf } from "../../variants";
import { MovePrompt } from "../board/move-prompt";
import { LinkGamePrompt } from "../share/link-game-prompt";

function turnWords({ game, computer, danger }: LocalController): string {
  const { variant } = game.layout;
  const last = game.lastShown.value;
  const played = playedWords(last);
  const check = checkWords(game.shown.value);
  if (!game.isLive.value) return `${t("Looking back.")} ${played || t("The starting position.")}`;
  if (game.standing.value.over)
    return `${game.standing.value.sentence}. ${last && isMate(last) ? check : ""}`;
  if (game.standing.value.ticking && !game.driver.isHere.value)
    return tapOrClick(
      t("This game was last used in another tab. Tap to play on here."),
      t("This game was last used in another tab. Click to play on here."),
    );
  if (computer.task.value || (game.record.value.computer && !game.ownTurn.value))
    return computer.task.value === "hint" ? t("Looking for a good move…") : t("The computer is thinking…");
  if (computer.hint.value) return hintWords(computer.hint.value);
  if (computer.declinedDraw.value) return `${DECLINED} ${t("Your move.")}`;
  const own = ownColour(game.record.value);
  const offered = own && game.standing.value.drawOffer === opponentOf(own);
  const turn = own
    ? offered
      ? t("Your friend offers a draw.")
      : t("Your move.")
    : t("{colour, select, white {White} other {Black}} to move.", { colour: game.latest.value.turn });
  const explanation = danger.explanation.value;
  const advice = claimWords(game.drawingMove.value) || explanation;
  if (last) return `${check || (advice ? "" : played)} ${turn} ${advice}`.trim();
  const flat =
    webGlLost.value && descriptorOf(variant).solidView
      ? ` ${t("3D is not available here, so the board is flat.")}`
      : "";
  return `${turn} ${firstTip()}${flat || (explanation && ` ${explanation}`)}`;
}

export function Prompt({ controller }: { controller: LocalController }): JSX.Element {
  const { game, moveInput, computer } = controller;
  if (game.record.value.post) return <LinkGamePrompt controller={controller} words={turnWords(controller)} />;
  if (!computer.failure.value || moveInput.question.value)
    return (
      <MovePrompt
        moveInput={moveInput}
        words={turnWords(controller)}
        urgent={threatWords(controller.threats.value, controller.layout.variant)}
      />
    );
  return (
    <div class="prompt" data-tone="fault" role="alert">
      <p>
        {t("The computer has stopped.")} {computer.failure.value}
      </p>
      <button type="button" class="button" onClick={() => computer.resume()}>
        {t("Try again")}
      </button>
    </div>
  );
}
