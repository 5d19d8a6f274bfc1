// What an online game has to say, and the one or two buttons that answer it.

import { opponentOf } from "orrery-chess/cells";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { momentWords } from "../../state/locale";
import { cannotSave, connection } from "../../state/online/connection";
import { ownOfferWords } from "../../state/online/offers";
import type { OnlineController } from "../../state/online/online-controller";
import type { OnlineGame } from "../../state/online/online-game";
import type { OnlineAction } from "../../state/online/protocol";
import { endingWords, isLong, minutesAndSeconds, premoveWords, seatedName } from "../../state/online/text";
import { previewLink } from "../../state/share/preview-link";
import { checkWords, claimWords, firstTip, playedWords } from "../../state/text";
import { titleOf } from "../../variants";
import { MovePrompt } from "../board/move-prompt";
import { CopyField, canShare, share } from "../parts/copy-field";
import { Dialog } from "../parts/dialog";

type Answer = readonly [label: string, answer: OnlineAction | "cancel-premove" | "nudge"];
type PromptContent = readonly [words: string, ...answers: Answer[]];

function question(game: OnlineGame): PromptContent | null {
  const { drawOffer, takeback, rematch, next, players } = game.snapshot.value;
  if (!game.side) return null;
  const them = opponentOf(game.side);
  if (rematch === them && !next)
    return [t("A rematch?"), [t("Accept"), "offer-rematch"], [t("Decline"), "decline-rematch"]];
  if (!game.playing.value) return null;
  if (takeback === them)
    return [
      t("They ask to take a move back."),
      [t("Allow"), "accept-takeback"],
      [t("Refuse"), "decline-takeback"],
    ];
  if (drawOffer === them)
    return [t("They offer a draw."), [t("Accept"), "accept-draw"], [t("Decline"), "decline-draw"]];
  const claimableAt = players[them]?.claimableAt ?? null;
  // It is set only on the absent player's turn.
  if (claimableAt === null) return null;
  const seconds = Math.ceil((claimableAt - game.serverNow.value) / 1000);
  if (seconds <= 0)
    return [
      t("Your opponent has left."),
      [t("Claim the win"), "claim-win"],
      [t("Draw"), "claim-absent-draw"],
    ];
  return [t("Your opponent is away. You may claim the game in {seconds} s.", { seconds })];
}

const sentences = (...all: string[]): string => all.filter(Boolean).join(" ");

function firstMoveWords(game: OnlineGame, due: number): string {
  const snapshot = game.snapshot.value;
  const time = minutesAndSeconds(due - game.serverNow.value);
  if (!game.ownTurn.value)
    return t("{name} has {time} for a first move.", { name: seatedName(snapshot, snapshot.turn), time });
  return snapshot.round
    ? t("Your move within {time}, or you lose.", { time })
    : t("Your move within {time}, or the game is aborted.", { time });
}

function turnWords(game: OnlineGame): string {
  const snapshot = game.snapshot.value;
  const moment = snapshot.deadline !== null && isLong(snapshot) ? momentWords(snapshot.deadline) : "";
  if (snapshot.firstMoveBy && !game.sending.value) return firstMoveWords(game, snapshot.firstMoveBy);
  // A game whose first move does not come is aborted, and nobody loses it.
  if (game.ownTurn.value && moment && snapshot.ply < 2)
    return t("Your move by {moment}, or the game is aborted.", { moment });
  if (game.ownTurn.value) return moment ? t("Your move by {moment}.", { moment }) : t("Your move.");
  const name = seatedName(snapshot, game.latest.value.turn);
  return moment ? t("{name} to move by {moment}.", { name, moment }) : t("{name} to move.", { name });
}

function progress(game: OnlineGame): PromptContent {
  const snapshot = game.snapshot.value;
  const last = game.lastShown.value;
  const played = playedWords(last);
  const check = checkWords(game.shown.value);
  const offered = (game.side && ownOfferWords(snapshot, game.side)) || game.refusal.value;
  if (!game.isLive.value) return [sentences(t("Looking back."), played || t("The starting position."))];
  if (snapshot.status === "over") return [sentences(`${endingWords(snapshot)}.`, offered || check)];
  if (game.isSendingSlowly.value) return [t("Sending your move…")];
  if (game.claimsNext.value) return [t("You will claim a draw if their move allows it.")];
  if (game.premove.value)
    return [premoveWords(game.premove.value, game.layout.variant), [t("Cancel"), "cancel-premove"]];
  const turn = turnWords(game);
  if (game.ownTurn.value)
    return [
      sentences(check || played, claimWords(game.drawingMove.value) || turn, last ? offered : firstTip()),
    ];
  if (!game.side) return [sentences(t("Watching."), check || played, turn)];
  const absent = !snapshot.players[opponentOf(game.side)]?.present;
  const words = sentences(turn, offered);
  return isLong(snapshot) && absent && !game.sending.value ? [words, [t("Tell them"), "nudge"]] : [words];
}

function outageWords(game: OnlineGame): string {
  const isSending = game.sending.value !== null;
  const hasClock = game.snapshot.value.clock !== null;
  if (connection.value !== "connected") {
    if (isSending) return t("No connection. Your move will be sent when it is back.");
    return hasClock
      ? t("No connection. The board and the clocks may be out of date.")
      : t("No connection. The board may be out of date.");
  }
  if (!cannotSave.value) return "";
  return sentences(
    t("The server cannot save just now."),
    hasClock ? t("The clocks wait.") : "",
    isSending ? t("Your move will be sent again.") : "",
  );
}

function promptContent(game: OnlineGame): PromptContent {
  const outage = game.snapshot.value.status === "over" ? "" : outageWords(game);
  if (outage) return [outage];
  const problem = game.subscription.problem.value;
  if (problem) return [sentences(problem, t("The board may be out of date."))];
  return question(game) ?? progress(game);
}

export function OnlinePrompt({
  controller: { game, moveInput },
}: {
  controller: OnlineController;
}): JSX.Element {
  const [nudging, setNudging] = useState(false);
  const [words, ...answers] = promptContent(game);
  // An offer lapses with the next move, so a selected piece must not hide it.
  const isQuestion = answers.length > 1;
  const link = previewLink("watch", game.subscription.id);
  const message = t("Your move, in our game of {game}:", { game: titleOf(game.layout.variant) });
  const answer = (chosen: Answer[1]): void => {
    if (chosen === "cancel-premove") game.premove.value = null;
    else if (chosen !== "nudge") game.subscription.act(chosen);
    else if (canShare()) void share(link, message);
    else setNudging(true);
  };
  return (
    <>
      <MovePrompt moveInput={moveInput} words={words} urgent={isQuestion ? words : undefined}>
        {(isQuestion || moveInput.selected.value === null) &&
          answers.map(([label, chosen], index) => (
            <button
              key={chosen}
              type="button"
              class={index === 0 && isQuestion ? "button primary" : "button"}
              onClick={() => answer(chosen)}
            >
              {label}
            </button>
          ))}
      </MovePrompt>
      <span class="unseen" role="status">
        {isQuestion && words}
      </span>
      {nudging && (
        <Dialog title={t("Tell your opponent")} onClose={() => setNudging(false)}>
          <CopyField label={t("Message")} text={`${message} ${link}`} />
        </Dialog>
      )}
    </>
  );
}
