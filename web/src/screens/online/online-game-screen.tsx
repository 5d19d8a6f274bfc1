import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { opponentOf } from "../../core/cells";
import type { Colour } from "../../core/types";
import { playSound } from "../../state/browser/sounds";
import { offerTitle } from "../../state/online/offers";
import { OnlineController } from "../../state/online/online-controller";
import { OnlineGame } from "../../state/online/online-game";
import { GameSubscription, type Report } from "../../state/online/subscription";
import { isLong, occupantName } from "../../state/online/text";
import { Board } from "../board/board";
import { MoveEntry } from "../board/move-entry";
import { ViewSwitch } from "../board/view-switch";
import { GameBar } from "../game/game-bar";
import { MoveList } from "../game/move-list";
import { Clock, Player } from "../game/player";
import { ResultCard } from "../game/result";
import { Bar } from "../parts/bar";
import { ErrorScreen } from "../parts/error-screen";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";
import { ConnectionBadge, ServerWait } from "./connection-badge";
import { LinksDialog } from "./links-dialog";
import { OnlineActions } from "./online-actions";
import { OnlinePrompt } from "./online-prompt";
import { WaitingRoom } from "./waiting-room";

/** By itself, so that its ticks redraw nothing else. */
function OnlineClock({ game, colour }: { game: OnlineGame; colour: Colour }): JSX.Element | null {
  const ms = game.clockMs(colour);
  return ms === null ? null : (
    <Clock ms={ms} colour={colour} ticking={game.report.value.ticking === colour} />
  );
}

function OnlinePlayer({
  game,
  colour,
  place,
}: {
  game: OnlineGame;
  colour: Colour;
  place: "near" | "far";
}): JSX.Element {
  const report = game.report.value;
  const playing = report.status === "playing";
  const own = colour === game.side;
  const name = own ? (report.players[colour]?.name ?? "You") : occupantName(report, colour);
  const away = playing && !own && !report.players[colour]?.present;
  return (
    <Player
      sheet={game}
      colour={colour}
      place={place}
      name={name}
      note={away ? "away" : undefined}
      playing={playing}
    >
      <OnlineClock game={game} colour={colour} />
    </Player>
  );
}

function Result({ game }: { game: OnlineGame }): JSX.Element {
  const { visit, side } = game;
  const report = game.report.value;
  // The prompt says what becomes of an offer, and the card would cover it.
  const negotiating = side !== undefined && !report.next && Boolean(report.rematch || game.refusal.value);
  return (
    <ResultCard outcome={report} own={side ?? null} hidden={!game.isLive.value || negotiating}>
      {side && !report.next && (
        <button type="button" class="button primary" onClick={() => visit.act("offer-rematch")}>
          Play again
        </button>
      )}
    </ResultCard>
  );
}

function KeepSeat({ game, onKeep }: { game: OnlineGame; onKeep: () => void }): JSX.Element | null {
  const { visit, side } = game;
  const [dismissed, setDismissed] = useState(false);
  const report = game.report.value;
  if (report.status === "over" || dismissed || !isLong(report) || visit.seat.value?.linkKept) return null;
  return (
    <div class="keep-seat">
      {side ? (
        <>
          <span>A browser can forget your seat.</span>
          <button type="button" class="button" onClick={onKeep}>
            Keep my seat
          </button>
        </>
      ) : (
        <span>Is this your game? Open your private link, or use the browser in which you began.</span>
      )}
      <IconButton icon={ICONS.close} label="Not now" onClick={() => setDismissed(true)} />
    </div>
  );
}

function AtTable({
  visit,
  first,
  side,
}: {
  visit: GameSubscription;
  first: Report;
  side?: Colour;
}): JSX.Element {
  const [table] = useState(() => new OnlineController(new OnlineGame(visit, first, side)));
  const [links, setLinks] = useState<"all" | "keeping" | null>(null);
  useLayoutEffect(() => () => table.close(), [table]);
  const { game } = table;
  const near = table.orientation.value;
  return (
    <main class="game online-game">
      <GameBar
        variant={game.layout.variant}
        alert={game.ownTurn.value ? "Your move" : side && offerTitle(game.report.value, side)}
        status={<ConnectionBadge />}
      />
      <OnlinePlayer game={game} colour={opponentOf(near)} place="far" />
      <Board controller={table}>
        <KeepSeat game={game} onKeep={() => setLinks("keeping")} />
      </Board>
      <OnlinePlayer game={game} colour={near} place="near" />
      <OnlinePrompt table={table} />
      {game.report.value.status === "over" && <Result game={game} />}
      {side && <MoveEntry layout={table.layout} onMove={(text) => table.type(text)} />}
      <MoveList sheet={game} />
      <ViewSwitch controller={table} />
      <OnlineActions table={table} onLinks={() => setLinks("all")} />
      {links && <LinksDialog visit={visit} keeping={links === "keeping"} onClose={() => setLinks(null)} />}
    </main>
  );
}

/** `invitation` and `secret` are what the link brought. */
export function OnlineGameScreen({
  id,
  invitation,
  secret,
}: {
  id: string;
  invitation?: string;
  secret?: string;
}): JSX.Element {
  const visit = useMemo(() => new GameSubscription(id, secret), [id, secret]);
  // A plain effect waits for a frame, and is never cleaned up if the screen is left before that.
  useLayoutEffect(() => () => visit.close(), [visit]);
  const [report, problem, side] = [visit.report.value, visit.problem.value, visit.seat.value?.colour];
  const waiting = report?.status === "waiting";
  useEffect(
    () =>
      waiting ? () => void (visit.report.peek()?.status === "playing" && playSound("begin")) : undefined,
    [waiting, visit],
  );

  if (problem && (!report || visit.isGone.value))
    return <ErrorScreen title="No game to open" detail={problem} />;
  if (!report) {
    return (
      <main class="sheet online-sheet">
        <Bar title="Online game" status={<ConnectionBadge />} />
        <ServerWait />
      </main>
    );
  }
  if (waiting) return <WaitingRoom visit={visit} report={report} invitation={invitation} />;
  if (!report.players.white || !report.players.black)
    return <ErrorScreen title="This game never began" detail={`${report.sentence}.`} />;
  return <AtTable key={side} visit={visit} first={report} side={side} />;
}
