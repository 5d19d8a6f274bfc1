// What an online game has to say, and the one or two buttons that answer it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { opponentOf } from "../../core/cells";
import { connection } from "../../state/online/connection";
import { ownOfferWords } from "../../state/online/offers";
import type { OnlineController } from "../../state/online/online-controller";
import type { OnlineGame } from "../../state/online/online-game";
import type { OnlineAction } from "../../state/online/protocol";
import { isLong, momentWords, seatedName } from "../../state/online/text";
import { fullLink } from "../../state/share/link";
import { capitalised, checkWords, firstTip, moveWords, TITLES } from "../../state/text";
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
    return ["A rematch?", ["Accept", "offer-rematch"], ["Decline", "decline-rematch"]];
  if (!game.playing.value) return null;
  if (takeback === them)
    return ["They ask to take a move back.", ["Allow", "accept-takeback"], ["Refuse", "decline-takeback"]];
  if (drawOffer === them)
    return ["They offer a draw.", ["Accept", "accept-draw"], ["Decline", "decline-draw"]];
  const claimableAt = players[them]?.claimableAt ?? null;
  if (claimableAt === null) return null;
  const seconds = Math.ceil((claimableAt - game.serverNow.value) / 1000);
  if (seconds <= 0)
    return ["Your opponent has left.", ["Claim the win", "claim-win"], ["Draw", "claim-absent-draw"]];
  return game.ownTurn.value ? null : [`Your opponent is away. You may claim the game in ${seconds} s.`];
}

function progress(game: OnlineGame): PromptContent {
  const snapshot = game.snapshot.value;
  const { variant } = game.layout;
  const last = game.lastShown.value;
  const played = last ? `${capitalised(last.piece.colour)}: ${moveWords(last, variant)}.` : "";
  const check = checkWords(game.shown.value, variant);
  const offered = (game.side && ownOfferWords(snapshot, game.side)) || game.refusal.value;
  const due = snapshot.deadline !== null && isLong(snapshot) ? ` by ${momentWords(snapshot.deadline)}` : "";
  if (!game.isLive.value) return [`Looking back. ${played || "The starting position."}`];
  if (snapshot.status === "over") {
    return [`${snapshot.sentence}. ${offered || check}`];
  }
  if (game.isSendingSlowly.value) return ["Sending your move…"];
  // What a premove takes depends on the reply.
  if (game.premove.value)
    return [
      `Premove: ${moveWords({ ...game.premove.value, captured: null }, variant)}.`,
      ["Cancel", "cancel-premove"],
    ];
  const asked = offered && ` ${offered}`;
  if (game.ownTurn.value) return [`${check || played} Your move${due}.${last ? asked : ` ${firstTip()}`}`];
  const waiting = `${seatedName(snapshot, game.latest.value.turn)} to move${due}.`;
  if (!game.side) return [`Watching. ${check || played} ${waiting}`];
  const absent = !snapshot.players[opponentOf(game.side)]?.present;
  return isLong(snapshot) && absent && !game.sending.value
    ? [waiting + asked, ["Tell them", "nudge"]]
    : [waiting + asked];
}

function promptContent(game: OnlineGame): PromptContent {
  const problem = game.subscription.problem.value;
  if (problem) return [`${problem} The board may be out of date.`];
  if (connection.value === "connected" || game.snapshot.value.status === "over")
    return question(game) ?? progress(game);
  return [
    game.sending.value
      ? "No connection. Your move will be sent when it is back."
      : "No connection. The board may be out of date.",
  ];
}

export function OnlinePrompt({
  controller: { game, moveInput },
}: {
  controller: OnlineController;
}): JSX.Element {
  const [nudging, setNudging] = useState(false);
  const [words, ...answers] = promptContent(game);
  // An offer lapses with the next move, so a piece in the hand must not hide it.
  const isQuestion = answers.length > 1;
  const link = fullLink("online", game.subscription.id);
  const message = `Your move, in our game of ${TITLES[game.layout.variant]}:`;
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
        <Dialog title="Tell your opponent" onClose={() => setNudging(false)}>
          <CopyField label="Message" text={`${message} ${link}`} />
        </Dialog>
      )}
    </>
  );
}
