import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { opponentOf } from "../../core/cells";
import type { Study } from "../../core/study";
import type { Colour, Action as GameAction } from "../../core/types";
import type { LocalController } from "../../state/game/local-controller";
import { startRematch } from "../../state/game/new-game";
import { ownColour } from "../../state/game/record";
import { goTo } from "../../state/router";
import { reviewGame, studyOfRecord } from "../../state/share/export";
import { hasUnsent } from "../../state/share/play-by-link";
import { capitalised } from "../../state/text";
import { Action } from "../board/action";
import { Confirm, Dialog } from "../parts/dialog";
import { ICONS } from "../parts/icons";
import { lazy } from "../parts/lazy";

const ShareDialog = lazy(
  async () => (await import("../share/share-dialog")).ShareDialog,
  (words, { onClose }) => (
    <Dialog title="Export" onClose={onClose}>
      {words}
    </Dialog>
  ),
);

function DrawAction({ table, player }: { table: LocalController; player: Colour }): JSX.Element {
  const { match } = table;
  const [asking, setAsking] = useState(false);
  const record = match.record.value;
  const { claimable, drawOffer } = match.standing.value;
  const act = (action: GameAction) => (): void => match.act(player, action);
  if (claimable) return <Action icon={ICONS.draw} label="Claim draw" onClick={act("claim-draw")} />;
  if (drawOffer === opponentOf(player))
    return <Action icon={ICONS.draw} label="Accept draw" onClick={act("accept-draw")} />;
  if (record.post) {
    // The offer goes with a move, or it might cross the friend's reply.
    const may = !drawOffer && (match.ownTurn.value || hasUnsent(record));
    return (
      <Action
        icon={ICONS.draw}
        label={drawOffer ? "Draw offered" : "Draw"}
        disabled={!may}
        onClick={act("offer-draw")}
      />
    );
  }
  const agree = (): void => {
    match.act(player, "offer-draw");
    if (!match.standing.peek().over) match.act(opponentOf(player), "accept-draw");
  };
  return (
    <>
      <Action
        icon={ICONS.draw}
        label="Draw"
        disabled={!match.ownTurn.value}
        onClick={() => (record.computer ? table.askComputer("weighDraw") : setAsking(true))}
      />
      {asking && (
        <Confirm
          title={`${capitalised(player)} offers a draw`}
          detail={`${capitalised(opponentOf(player))}, do you accept?`}
          yes="Accept"
          no="Decline"
          onYes={agree}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function WhilePlaying({ table }: { table: LocalController }): JSX.Element {
  const { match, danger } = table;
  const [resigning, setResigning] = useState(false);
  const own = ownColour(match.record.value);
  // At a shared screen it is the player to move who resigns or offers.
  const player = own ?? match.latest.value.turn;
  return (
    <>
      {!match.record.value.post && (
        <Action
          icon={ICONS.hint}
          label="Hint"
          disabled={!match.ownTurn.value}
          onClick={() => table.askComputer("suggest")}
        />
      )}
      {danger.isOffered && (
        <Action
          icon={ICONS.danger}
          label="Danger"
          pressed={danger.isOn.value}
          onClick={() => danger.toggle()}
        />
      )}
      <DrawAction table={table} player={player} />
      <Action icon={ICONS.resign} label="Resign" onClick={() => setResigning(true)} />
      {resigning && (
        <Confirm
          title={own ? "Resign this game?" : `Does ${capitalised(player)} resign?`}
          detail={`${capitalised(opponentOf(player))} will win.`}
          yes="Resign"
          no="Play on"
          onYes={() => match.act(player, "resign")}
          onClose={() => setResigning(false)}
        />
      )}
    </>
  );
}

export function Actions({ table }: { table: LocalController }): JSX.Element {
  const { match } = table;
  const [shared, setShared] = useState<Study | null>(null);
  const record = match.record.value;
  return (
    <div class="actions">
      <Action icon={ICONS.undo} label="Undo" disabled={match.undoPlies === 0} onClick={() => match.undo()} />
      {match.standing.value.over ? (
        <>
          <Action icon={ICONS.review} label="Review" onClick={() => reviewGame(record)} />
          <Action icon={ICONS.rematch} label="Rematch" onClick={() => startRematch(record)} />
          <Action icon={ICONS.plus} label="New game" onClick={() => goTo("new", record.setup.variant)} />
        </>
      ) : (
        <WhilePlaying table={table} />
      )}
      <Action icon={ICONS.download} label="Export" onClick={() => setShared(studyOfRecord(record))} />
      {shared && (
        <ShareDialog
          study={shared}
          line={match.moves.value.slice(0, match.shownPly.value)}
          orientation={table.orientation.value}
          onClose={() => setShared(null)}
        />
      )}
    </div>
  );
}
