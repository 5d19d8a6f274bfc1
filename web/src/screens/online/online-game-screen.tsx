import { opponentOf } from "orrery-chess/cells";
import type { Colour } from "orrery-chess/types";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { playSound } from "../../state/browser/sounds";
import { notify } from "../../state/notices";
import { mayOfferAlerts, turnAlertsOn } from "../../state/online/alerts";
import { hasMoved } from "../../state/online/challenges";
import { cannotSave } from "../../state/online/connection";
import { finishedOnScreen } from "../../state/online/mine";
import { offerTitle } from "../../state/online/offers";
import { OnlineController } from "../../state/online/online-controller";
import { OnlineGame } from "../../state/online/online-game";
import { failureWords } from "../../state/online/refusals";
import { GameSubscription, type Snapshot } from "../../state/online/subscription";
import { endingWords, isLong, seatedName } from "../../state/online/text";
import { linkTo } from "../../state/router";
import { changeSettings } from "../../state/settings";
import { signed } from "../../state/text";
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
import { Mark, ratingWords } from "./name";
import { OnlineActions } from "./online-actions";
import { OnlinePrompt } from "./online-prompt";
import { WaitingRoom } from "./waiting-room";

/** By itself, so that its ticks redraw nothing else. */
function OnlineClock({ game, colour }: { game: OnlineGame; colour: Colour }): JSX.Element | null {
  const ms = game.clockMs(colour);
  return ms === null ? null : (
    <Clock
      ms={ms}
      colour={colour}
      ticking={game.snapshot.value.ticking === colour && game.subscription.areClocksKnown.value}
    />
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
  const snapshot = game.snapshot.value;
  const playing = snapshot.status === "playing";
  const own = colour === game.side;
  const player = snapshot.players[colour];
  const name = own ? (player?.name ?? t("You")) : seatedName(snapshot, colour);
  // Nodes tell each other who is there through the database.
  const away = playing && !own && !cannotSave.value && !player?.present;
  return (
    <Player
      history={game}
      colour={colour}
      place={place}
      name={name}
      mark={player?.name && <Mark account={player.account} />}
      rating={player ? ratingWords(player) : undefined}
      note={away ? t("away") : undefined}
      playing={playing}
    >
      <OnlineClock game={game} colour={colour} />
    </Player>
  );
}

function Result({ game }: { game: OnlineGame }): JSX.Element {
  const { subscription, side } = game;
  const snapshot = game.snapshot.value;
  const change = side && snapshot.players[side]?.change;
  // The prompt says what becomes of an offer, and the card would cover it.
  const negotiating = side !== undefined && !snapshot.next && Boolean(snapshot.rematch || game.refusal.value);
  return (
    <ResultCard
      outcome={{ ...snapshot, sentence: endingWords(snapshot) }}
      own={side ?? null}
      ratingChange={change === undefined ? undefined : signed(change)}
      hidden={!game.isLive.value || negotiating}
    >
      {snapshot.event && (
        <a class="button primary" href={linkTo("event", snapshot.event)}>
          {t("Standings")}
        </a>
      )}
      {side && !snapshot.next && !snapshot.event && (
        <button type="button" class="button primary" onClick={() => subscription.act("offer-rematch")}>
          {t("Play again")}
        </button>
      )}
    </ResultCard>
  );
}

/** In a slow game, once the player has moved and so has a reply to wait for. */
function AlertBar(): JSX.Element | null {
  if (!mayOfferAlerts()) return null;
  return (
    <div class="keep-seat">
      <span>{t("Be told when it is your move?")}</span>
      <button
        type="button"
        class="button"
        onClick={() => turnAlertsOn().catch((error: unknown) => notify(failureWords(error)))}
      >
        {t("Turn on alerts")}
      </button>
      <IconButton
        icon={ICONS.close}
        label={t("No, thanks")}
        onClick={() => changeSettings({ alerts: false })}
      />
    </div>
  );
}

function KeepSeat({ game, onKeep }: { game: OnlineGame; onKeep: () => void }): JSX.Element | null {
  const { subscription, side } = game;
  const [dismissed, setDismissed] = useState(false);
  const snapshot = game.snapshot.value;
  if (snapshot.status === "over" || !isLong(snapshot)) return null;
  if (dismissed || subscription.seat.value?.linkKept)
    return side && hasMoved(snapshot, side) ? <AlertBar /> : null;
  return (
    <div class="keep-seat">
      {side ? (
        <>
          <span>{t("A browser can forget your seat.")}</span>
          <button type="button" class="button" onClick={onKeep}>
            {t("Keep my seat")}
          </button>
        </>
      ) : (
        <span>{t("Is this your game? Open your private link, or use the browser in which you began.")}</span>
      )}
      <IconButton icon={ICONS.close} label={t("Not now")} onClick={() => setDismissed(true)} />
    </div>
  );
}

function GameInProgress({
  subscription,
  first,
  side,
}: {
  subscription: GameSubscription;
  first: Snapshot;
  side?: Colour;
}): JSX.Element {
  const [controller] = useState(() => new OnlineController(new OnlineGame(subscription, first, side)));
  const [links, setLinks] = useState<"all" | "keeping" | null>(null);
  useLayoutEffect(() => () => controller.close(), [controller]);
  const { game } = controller;
  const near = controller.orientation.value;
  const { status, event } = game.snapshot.value;
  useLayoutEffect(() => {
    finishedOnScreen.value = status === "over" && event ? subscription.id : null;
  }, [status]);
  return (
    <main class="game online-game">
      <GameBar
        setup={first.setup}
        alert={game.ownTurn.value ? t("Your move") : side && offerTitle(game.snapshot.value, side)}
        status={<ConnectionBadge />}
      />
      <OnlinePlayer game={game} colour={opponentOf(near)} place="far" />
      <Board controller={controller}>
        <KeepSeat game={game} onKeep={() => setLinks("keeping")} />
      </Board>
      <OnlinePlayer game={game} colour={near} place="near" />
      <OnlinePrompt controller={controller} />
      {status === "over" && <Result game={game} />}
      {side && <MoveEntry layout={controller.layout} onMove={(text) => controller.type(text)} />}
      <MoveList history={game} />
      <ViewSwitch controller={controller} />
      <OnlineActions controller={controller} onLinks={() => setLinks("all")} />
      {links && (
        <LinksDialog
          subscription={subscription}
          keeping={links === "keeping"}
          onClose={() => setLinks(null)}
        />
      )}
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
  const subscription = useMemo(
    () => new GameSubscription(id, secret, Boolean(invitation)),
    [id, secret, invitation],
  );
  // A plain effect waits for a frame, and is never cleaned up if the screen is left before that.
  useLayoutEffect(() => () => subscription.close(), [subscription]);
  const [snapshot, problem, side] = [
    subscription.snapshot.value,
    subscription.problem.value,
    subscription.seat.value?.colour,
  ];
  const waiting = snapshot?.status === "waiting";
  useEffect(
    () =>
      waiting
        ? () => void (subscription.snapshot.peek()?.status === "playing" && playSound("begin"))
        : undefined,
    [waiting, subscription],
  );

  if (problem && subscription.isGone.value)
    return <ErrorScreen title={t("No game to open")} detail={problem} />;
  if (problem && !snapshot) {
    const detail = `${problem} ${t("Orrery keeps trying, and carries on by itself.")}`;
    return <ErrorScreen title={t("Online game")} detail={detail} />;
  }
  if (!snapshot) {
    return (
      <main class="sheet online-sheet">
        <Bar title={t("Online game")} status={<ConnectionBadge />} />
        <ServerWait />
      </main>
    );
  }
  if (waiting) return <WaitingRoom subscription={subscription} snapshot={snapshot} invitation={invitation} />;
  if (!snapshot.players.white || !snapshot.players.black)
    return <ErrorScreen title={t("This game never began")} detail={`${endingWords(snapshot)}.`} />;
  return <GameInProgress key={side} subscription={subscription} first={snapshot} side={side} />;
}
