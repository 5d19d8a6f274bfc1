// What the server holds for this player: games, a request for one, and entries. While any of them may call the
// player, it is followed on every screen.
import { effect, signal, untracked } from "@preact/signals";
import { opponentOf } from "orrery-chess/cells";
import { t, tc } from "../../core/messages";
import { titleOf } from "../../variants";
import { playSound } from "../browser/sounds";
import { dismiss, notify } from "../notices";
import { goTo, linkTo, path } from "../router";
import { claimGuestGames } from "./account";
import { renewAlerts } from "./alerts";
import { hasMoved } from "./challenges";
import { followTopic } from "./feed";
import { changeIdentity, identity, isMember } from "./identity";
import { loadSeat } from "./seats";
import type { GameSummary, Mine } from "./site-protocol";
import { isLong, personWords } from "./text";

/** Null until the server has answered. */
export const mine = signal<Mine | null>(null);

/** The screens that show it. */
const readers = signal(0);
/** The games of which this tab has told. */
const told = new Set<string>();
const toldAbsent = new Set<string>();
/** The last game of an event whose screen showed that it was over. */
export const finishedOnScreen = signal<string | null>(null);

export function keepMine(): () => void {
  readers.value++;
  return (): void => void readers.value--;
}

const isChallengeToUs = ({ status, players, colour }: GameSummary): boolean =>
  status === "waiting" && !!colour && !players[colour];

function callWords(game: GameSummary): string {
  const opponent = game.colour && game.players[opponentOf(game.colour)];
  const args = { name: personWords(opponent ?? { name: null }), game: titleOf(game.setup.variant) };
  if (isChallengeToUs(game)) return t("{name} challenges you to a game of {game}.", args);
  return game.round
    ? t("Round {round} has begun. You play {name}, and must move soon.", { ...args, round: game.round })
    : t("Your game of {game} against {name} has begun.", args);
}

/** Someone who is only waiting is taken to the board. Anyone else is doing something, and is told. */
function isWaitingFor(game: GameSummary): boolean {
  const [screen, id, part] = path.peek();
  if (
    game.status !== "playing" ||
    isLong(game) ||
    (game.event && !game.round) ||
    document.querySelector("dialog[open] :focus:is(input)")
  )
    return false;
  if (screen === "online") return !id || id === finishedOnScreen.peek();
  return screen === "event" && id === game.event && !part;
}

function call(game: GameSummary): void {
  told.add(game.game);
  if (path.peek()[1] === game.game) return;
  playSound("begin");
  if (isWaitingFor(game)) goTo("online", game.game);
  else
    notify(callWords(game), "every-screen", {
      label: tc("a game", "Open"),
      address: linkTo("online", game.game),
    });
}

/** A slow game that began while the page was closed waits in the lists. */
function needsCall(game: GameSummary, isNews: boolean): boolean {
  if (!game.colour || loadSeat(game.game)) return false;
  if (game.status === "waiting") return isChallengeToUs(game);
  return !hasMoved(game, game.colour) && (isNews || !isLong(game));
}

const expectsCall = ({ games, seek, events }: Mine): boolean =>
  seek !== null ||
  games.some(({ status, challenged }) => status === "waiting" && challenged) ||
  events.some(
    ({ status, entry }) => entry?.state === "active" && (status === "upcoming" || status === "running"),
  );

/** A player who was elsewhere would not know that they must act to be paired again. */
function tellOfAbsence({ event, name, status, entry }: Mine["events"][number]): void {
  const address = linkTo("event", event);
  if (status !== "running" || entry?.state !== "absent") {
    if (toldAbsent.delete(event)) dismiss(address);
    return;
  }
  if (!toldAbsent.has(event) && path.peek()[1] !== event)
    notify(
      t("You missed a game in {name}, and are not paired until you come back.", { name }),
      "every-screen",
      {
        label: tc("an event", "Open"),
        address,
      },
    );
  toldAbsent.add(event);
}

function receive(message: Mine): void {
  const before = mine.peek();
  mine.value = message;
  const calling = message.games.filter((game) => needsCall(game, before !== null));
  for (const game of calling) if (!told.has(game.game)) call(game);
  for (const game of told) if (!calling.some((each) => each.game === game)) dismiss(linkTo("online", game));
  for (const event of message.events) tellOfAbsence(event);
  if (isMember() && identity.peek().claims) claimGuestGames().catch(() => undefined);
  if (!isMember()) changeIdentity({ isWaiting: expectsCall(message) || calling.length > 0 });
  void renewAlerts();
}

let stopFollowing: (() => void) | undefined;
let member = identity.peek().member;

effect(() => {
  const { member: now, isWaiting } = identity.value;
  const isWanted = readers.value > 0 || now !== null || isWaiting;
  untracked(() => {
    // What was known of someone else is dropped, so it must be asked for afresh.
    if (!isWanted || now !== member) {
      stopFollowing?.();
      stopFollowing = undefined;
      mine.value = null;
    }
    member = now;
    if (isWanted) stopFollowing ??= followTopic("mine", {}, receive);
  });
});
