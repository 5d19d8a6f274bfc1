import { opponentOf } from "orrery-chess/cells";
import type { Study } from "orrery-chess/study";
import type { Colour, Action as GameAction } from "orrery-chess/types";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { hasUnsent } from "../../state/game/by-link";
import type { LocalController } from "../../state/game/local-controller";
import { startRematch } from "../../state/game/new-game";
import { ownColour } from "../../state/game/record";
import { goTo } from "../../state/router";
import { reviewGame, studyOfRecord } from "../../state/share/export";
import { Action } from "../board/action";
import { Confirm, Dialog } from "../parts/dialog";
import { ICONS } from "../parts/icons";
import { lazy } from "../parts/lazy";
import { SendDialog } from "../share/link-game-prompt";

const ShareDialog = lazy(
  async () => (await import("../share/share-dialog")).ShareDialog,
  (words, { onClose }) => (
    <Dialog title={t("Export")} onClose={onClose}>
      {words}
    </Dialog>
  ),
);

function DrawAction({ controller, player }: { controller: LocalController; player: Colour }): JSX.Element {
  const { game } = controller;
  const [asking, setAsking] = useState(false);
  const record = game.record.value;
  const { claimable, drawOffer } = game.standing.value;
  const act = (action: GameAction) => (): void => void game.act(player, action);
  // By link, an offer or a claim goes with a move, or it might cross the friend's reply.
  const inTurn = !record.post || game.ownTurn.value || hasUnsent(record);
  if ((claimable && inTurn) || game.drawingMove.value)
    return <Action icon={ICONS.draw} label={t("Claim draw")} onClick={() => game.claimDraw(player)} />;
  if (drawOffer === opponentOf(player))
    return <Action icon={ICONS.draw} label={t("Accept draw")} onClick={act("accept-draw")} />;
  if (record.post) {
    return (
      <Action
        icon={ICONS.draw}
        label={drawOffer ? t("Draw offered") : t("Draw")}
        disabled={drawOffer !== null || !inTurn}
        onClick={act("offer-draw")}
      />
    );
  }
  const agree = (): void => {
    if (game.act(player, "offer-draw") && !game.standing.peek().over)
      game.act(opponentOf(player), "accept-draw");
  };
  return (
    <>
      <Action
        icon={ICONS.draw}
        label={t("Draw")}
        disabled={!game.ownTurn.value}
        onClick={() => (record.computer ? controller.askComputer("weighDraw") : setAsking(true))}
      />
      {asking && (
        <Confirm
          title={t("{colour, select, white {White} other {Black}} offers a draw", { colour: player })}
          detail={t("{colour, select, white {White} other {Black}}, do you accept?", {
            colour: opponentOf(player),
          })}
          yes={t("Accept")}
          no={t("Decline")}
          onYes={agree}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function WhilePlaying({ controller }: { controller: LocalController }): JSX.Element {
  const { game, danger } = controller;
  const [resigning, setResigning] = useState(false);
  const { post, rated } = game.record.value;
  const own = ownColour(game.record.value);
  // At a shared screen it is the player to move who resigns or offers.
  const player = own ?? game.latest.value.turn;
  return (
    <>
      {!post && !rated && (
        <Action
          icon={ICONS.hint}
          label={t("Hint")}
          disabled={!game.ownTurn.value}
          onClick={() => controller.askComputer("suggest")}
        />
      )}
      {danger.isOffered && (
        <Action
          icon={ICONS.danger}
          label={t("Danger")}
          pressed={danger.isOn.value}
          onClick={() => danger.toggle()}
        />
      )}
      <DrawAction controller={controller} player={player} />
      <Action icon={ICONS.resign} label={t("Resign")} onClick={() => setResigning(true)} />
      {resigning && (
        <Confirm
          title={
            own
              ? t("Resign this game?")
              : t("Does {colour, select, white {White} other {Black}} resign?", { colour: player })
          }
          detail={t("{colour, select, white {White} other {Black}} will win.", {
            colour: opponentOf(player),
          })}
          yes={t("Resign")}
          no={t("Play on")}
          onYes={() => game.act(player, "resign")}
          onClose={() => setResigning(false)}
        />
      )}
    </>
  );
}

function AfterPlaying({ controller: { game } }: { controller: LocalController }): JSX.Element {
  const [leave, setLeave] = useState<(() => void) | null>(null);
  const record = game.record.value;
  const onceSent = (go: () => void) => (): void => (hasUnsent(record) ? setLeave(() => go) : go());
  return (
    <>
      <Action icon={ICONS.review} label={t("Review")} onClick={() => reviewGame(record)} />
      <Action icon={ICONS.rematch} label={t("Rematch")} onClick={onceSent(() => startRematch(record))} />
      <Action
        icon={ICONS.plus}
        label={t("New game")}
        onClick={onceSent(() => goTo("new", record.setup.variant))}
      />
      {leave && <SendDialog game={game} onLeave={leave} onClose={() => setLeave(null)} />}
    </>
  );
}

/** The result hides the prompt's Share, so once nothing can be undone, Share takes Undo's place. */
function UndoOrShare({ controller: { game } }: { controller: LocalController }): JSX.Element {
  const [sending, setSending] = useState(false);
  const record = game.record.value;
  if (!record.post || !game.standing.value.over || hasUnsent(record))
    return (
      <Action
        icon={ICONS.undo}
        label={t("Undo")}
        disabled={game.undoPlies === 0}
        onClick={() => game.undo()}
      />
    );
  return (
    <>
      <Action icon={ICONS.share} label={t("Share")} onClick={() => setSending(true)} />
      {sending && <SendDialog game={game} onClose={() => setSending(false)} />}
    </>
  );
}

export function Actions({ controller }: { controller: LocalController }): JSX.Element {
  const { game } = controller;
  const [shared, setShared] = useState<Study | null>(null);
  const record = game.record.value;
  // Export leads to the analysis board, which would be a hint.
  const mayExport = !record.rated || game.standing.value.over;
  return (
    <div class="actions">
      {!record.rated && <UndoOrShare controller={controller} />}
      {game.standing.value.over ? (
        <AfterPlaying controller={controller} />
      ) : (
        <WhilePlaying controller={controller} />
      )}
      {mayExport && (
        <Action icon={ICONS.download} label={t("Export")} onClick={() => setShared(studyOfRecord(record))} />
      )}
      {shared && (
        <ShareDialog
          study={shared}
          line={game.moves.value.slice(0, game.shownPly.value)}
          orientation={controller.orientation.value}
          onClose={() => setShared(null)}
        />
      )}
    </div>
  );
}
