import { type Study, studyOf } from "orrery-chess/study";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t, tc } from "../../core/messages";
import { openAnalysis } from "../../state/analysis/open";
import { showsGlobe } from "../../state/board/view-choice";
import { me } from "../../state/online/identity";
import type { OnlineController } from "../../state/online/online-controller";
import type { OnlineGame } from "../../state/online/online-game";
import { goTo } from "../../state/router";
import { localDate } from "../../state/share/export";
import { previewLink } from "../../state/share/preview-link";
import { Action } from "../board/action";
import { ChatAction } from "../chat/chat";
import { Confirm } from "../parts/dialog";
import { ICONS } from "../parts/icons";
import { ShareDialog } from "../share/share-dialog";

function studyOfGame(game: OnlineGame): Study {
  const { setup, players, result, ending, created } = game.snapshot.peek();
  // Verbatim: PGN tags are exported.
  const tags = new Map([
    ["Event", "Online game"],
    ["Site", previewLink("watch", game.subscription.id)],
    ["Date", localDate(created, ".")],
    ["White", players.white?.name ?? "?"],
    ["Black", players.black?.name ?? "?"],
    ["Result", result],
  ]);
  // Verbatim: the standard's words.
  const termination = ending === "timeout" ? "time forfeit" : ending === "abandonment" ? "abandoned" : null;
  // Verbatim: a tag's name.
  if (termination) tags.set("Termination", termination);
  return studyOf(setup, game.moves.peek(), tags);
}

/** No hint, and no way to the analysis board, until the game is over. */
function WhilePlaying({ game }: { game: OnlineGame }): JSX.Element {
  const [resigning, setResigning] = useState(false);
  const { subscription, side } = game;
  const { ply, drawOffer, takeback, rated, event, round } = game.snapshot.value;
  const hasMoved = game.moves.value.slice(0, 2).some((move) => move.piece.colour === side);
  return (
    <>
      {!rated && !event && (
        <Action
          icon={ICONS.undo}
          label={t("Take back")}
          disabled={!hasMoved || takeback !== null || game.sending.value !== null}
          onClick={() => subscription.act("ask-takeback")}
        />
      )}
      {game.mayClaim.value ? (
        <Action
          icon={ICONS.draw}
          label={t("Claim draw")}
          pressed={game.claimsNext.value || undefined}
          onClick={() => game.claimDraw()}
        />
      ) : (
        <Action
          icon={ICONS.draw}
          label={drawOffer === side ? tc("a draw", "Offered") : t("Draw")}
          disabled={drawOffer !== null || ply < 2}
          onClick={() => subscription.act("offer-draw")}
        />
      )}
      {ply < 2 && !round ? (
        <Action icon={ICONS.close} label={t("Abort")} onClick={() => subscription.act("abort")} />
      ) : (
        <Action icon={ICONS.resign} label={t("Resign")} onClick={() => setResigning(true)} />
      )}
      {resigning && (
        <Confirm
          title={t("Resign this game?")}
          detail={t("Your opponent will win.")}
          yes={t("Resign")}
          no={t("Play on")}
          onYes={() => subscription.act("resign")}
          onClose={() => setResigning(false)}
        />
      )}
    </>
  );
}

function Afterwards({ controller }: { controller: OnlineController }): JSX.Element {
  const { game } = controller;
  const [shared, setShared] = useState<Study | null>(null);
  const { rematch, next, ply, players, event } = game.snapshot.value;
  const review = (): void =>
    openAnalysis(studyOfGame(game), { review: true, orientation: controller.orientation.peek() });
  return (
    <>
      <Action icon={ICONS.review} label={t("Review")} disabled={ply === 0} onClick={review} />
      {next && (
        <Action icon={ICONS.rematch} label={t("Next game")} onClick={() => game.subscription.goToRematch()} />
      )}
      {!next && !event && game.side && players.white && players.black && (
        <Action
          icon={ICONS.rematch}
          label={t("Rematch")}
          disabled={rematch === game.side}
          onClick={() => game.subscription.act("offer-rematch")}
        />
      )}
      <Action icon={ICONS.download} label={t("Export")} onClick={() => setShared(studyOfGame(game))} />
      {shared && (
        <ShareDialog
          study={shared}
          line={game.moves.value.slice(0, game.shownPly.value)}
          orientation={controller.orientation.value}
          onClose={() => setShared(null)}
        />
      )}
    </>
  );
}

export function OnlineActions({
  controller,
  onLinks,
}: {
  controller: OnlineController;
  onLinks: () => void;
}): JSX.Element {
  const { game, follows } = controller;
  const { event } = game.snapshot.value;
  const over = game.snapshot.value.status === "over";
  const toggle = (): void => {
    follows.value = !follows.peek();
  };
  return (
    <div class="actions">
      {game.playing.value && <WhilePlaying game={game} />}
      {over && <Afterwards controller={controller} />}
      {!over && showsGlobe(game.layout.variant) && (
        <Action
          icon={ICONS.eye}
          label={game.side ? t("Their view") : t("Mover's view")}
          pressed={follows.value}
          onClick={toggle}
        />
      )}
      {event && <Action icon={ICONS.cup} label={t("Event")} onClick={() => goTo("event", event)} />}
      {me.value?.chat && (
        <ChatAction
          room={game.subscription.id}
          secret={game.subscription.seat.value?.secret || undefined}
          isPlayer={game.side !== undefined}
        />
      )}
      <Action icon={ICONS.share} label={t("Links")} onClick={onLinks} />
    </div>
  );
}
