import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { opponentOf } from "../../core/cells";
import { downloadGames } from "../../state/export";
import { startRematch } from "../../state/new-game";
import { goTo } from "../../state/router";
import type { Table } from "../../state/table";
import { capitalised } from "../../state/words";
import { Action } from "../parts/action";
import { Confirm } from "../parts/dialog";
import { ICONS } from "../parts/icons";

function WhilePlaying({ table: { match, computer } }: { table: Table }): JSX.Element {
  const [asking, setAsking] = useState<"resign" | "draw" | null>(null);
  const machine = match.record.value.computer;
  const { claimable } = match.standing.value;
  // At a shared screen it is the player to move who resigns or offers.
  const player = machine ? opponentOf(machine.colour) : match.latest.value.turn;
  const [name, otherName] = [capitalised(player), capitalised(opponentOf(player))];
  const waiting = !match.humanToMove.value;
  const close = (): void => setAsking(null);
  const agree = (): void => {
    match.act(player, "offer-draw");
    if (!match.standing.peek().over) match.act(opponentOf(player), "accept-draw");
  };
  return (
    <>
      <Action icon={ICONS.hint} label="Hint" disabled={waiting} onClick={() => computer.suggest()} />
      {claimable ? (
        <Action icon={ICONS.draw} label="Claim draw" onClick={() => match.act(player, "claim-draw")} />
      ) : (
        <Action
          icon={ICONS.draw}
          label="Draw"
          disabled={waiting}
          onClick={() => (machine ? computer.weighDraw() : setAsking("draw"))}
        />
      )}
      <Action icon={ICONS.resign} label="Resign" onClick={() => setAsking("resign")} />
      {asking === "resign" && (
        <Confirm
          title={machine ? "Resign this game?" : `Does ${name} resign?`}
          detail={`${otherName} will win.`}
          yes="Resign"
          no="Play on"
          onYes={() => match.act(player, "resign")}
          onClose={close}
        />
      )}
      {asking === "draw" && (
        <Confirm
          title={`${name} offers a draw`}
          detail={`${otherName}, do you accept?`}
          yes="Accept"
          no="Decline"
          onYes={agree}
          onClose={close}
        />
      )}
    </>
  );
}

export function Actions({ table }: { table: Table }): JSX.Element {
  const { match } = table;
  const record = match.record.value;
  return (
    <div class="actions">
      <Action icon={ICONS.undo} label="Undo" disabled={match.undoPlies === 0} onClick={() => match.undo()} />
      {match.standing.value.over ? (
        <>
          <Action icon={ICONS.rematch} label="Rematch" onClick={() => startRematch(record)} />
          <Action icon={ICONS.plus} label="New game" onClick={() => goTo("new", record.setup.variant)} />
        </>
      ) : (
        <WhilePlaying table={table} />
      )}
      <Action icon={ICONS.download} label="PGN" onClick={() => downloadGames([record])} />
    </div>
  );
}
