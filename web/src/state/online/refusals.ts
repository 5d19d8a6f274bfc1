// Why the server refused a request.
import { language, t, tc } from "../../core/messages";
import { messageOf } from "../notices";
import { capitalised } from "../text";
import { ServerError } from "./protocol";

/** By the error's `reason`. */
const REASONS = new Map([
  ["name-taken", t("That name is taken.")],
  ["name-length", t("A member's name has 2 to 20 characters.")],
  ["name-characters", t("A member's name may have only letters, digits, _ and -.")],
  ["name-alphabets", t("A member's name may not mix Latin, Greek and Cyrillic letters.")],
  ["name-needed", t("Give a name, so that the others know who you are.")],
  ["no-member", t("No member has that name.")],
  ["password-length", t("A password has 8 to 256 characters.")],
  ["password-common", t("That password is common, or easy to guess. Try a few unrelated words.")],
  ["wrong-password", t("The password is wrong.")],
  ["wrong-code", t("The recovery code is wrong, or has been used.")],
  ["registration-closed", t("This server takes no new members.")],
  ["banned", t("The host has banned this account.")],
  ["banned-opponent", t("The host has banned that member.")],
  ["members-only", t("That is for members. Sign in first.")],
  ["rated-for-members", t("Rated games are for members. Sign in first.")],
  ["rated-set-up", t("A rated game has the usual start and settings.")],
  ["yourself", t("That is you.")],
  ["blocked", t("One of you has blocked the other.")],
  ["seek-gone", t("That request has been taken or withdrawn.")],
  ["challenge-for-another", t("This challenge is for someone else.")],
  ["no-event", t("This server has no such event. The link may be cut short.")],
  ["event-name", t("An event needs a name.")],
  ["event-over", t("The event is over.")],
  ["event-full", t("The event is full.")],
  ["event-begun", t("The event has begun, so its game and clock can no longer change.")],
  ["entry-closed", t("It is too late to enter.")],
  ["not-entered", t("You have not entered this event.")],
  ["not-organiser", t("Only the organiser may do that.")],
  ["not-active", t("One of you has paused, or has left the league.")],
  ["removed", t("The organiser has removed you from this event.")],
  ["too-far-ahead", t("An event's start and deadline must be within a year.")],
  ["deadline", t("A league needs a deadline that is after its start.")],
  ["guests-entered", t("Guests have entered, so the event cannot be rated.")],
  ["too-few-players", t("It needs at least two players who are ready, and have not yet played each other.")],
  ["round-under-way", t("Games are still to be played.")],
  ["game-played", t("That game has been played, or both players have moved in it.")],
  ["muted", t("The host has muted you.")],
  ["chat-off", t("The host has turned chat off.")],
  ["chat-while-playing", t("An event's chat is closed to you while you play.")],
  ["push-service", t("This server does not send alerts to your browser's push service.")],
  ["busy", t("The server is busy. Try again in a moment.")],
  ["no-league-game", t("You have no game left to play against that entrant.")],
  ["break-length", t("The break between rounds may be up to an hour.")],
  ["first-move-time", t("The time for a first move is from a second to 30 days.")],
  ["event-clock", t("An event needs a clock, and only a league's may be of days.")],
  ["cannot-pause", t("Only an event with rounds, once it has begun, can be paused.")],
  ["no-entrant", t("There is no such entrant.")],
  ["no-pairing", t("There is no such pairing.")],
  ["too-much", t("This page has asked for too much at once. Wait a few seconds.")],
  ["position-over", t("The game is already over in that position.")],
  ["no-opponent", t("The game still waits for an opponent.")],
  ["game-over", t("The game had already ended.")],
  ["damaged", t("The server's record of this game is damaged.")],
  ["server-full", t("The server has as many open games as it may. Try again later.")],
  ["seek-terms", t("That request does not offer this game and clock.")],
  ["challenge-closed", t("The challenge is no longer open.")],
  ["control-characters", t("The text may not have control characters, or marks that reorder it.")],
  ["absence-untimed", t("Absence counts only in a timed game, once both have moved.")],
  ["absence-own-turn", t("It is your move. Absence counts only on your opponent's turn.")],
  ["opponent-here", t("Your opponent is here.")],
  ["abort-in-round", t("A game in a round of an event cannot be aborted. Resign it.")],
  ["abort-too-late", t("Both players have moved. Resign, or offer a draw.")],
  ["no-takebacks", t("Moves cannot be taken back in a rated game or an event.")],
  ["answer-first", t("Answer your opponent's request first.")],
  ["nothing-to-take-back", t("You have no move to take back.")],
  ["no-takeback-asked", t("Your opponent has not asked to take a move back.")],
  ["game-not-over", t("The game is not over.")],
  ["event-rematch", t("A game of an event has no rematch.")],
  ["nobody-joined", t("Nobody took the other seat.")],
  ["no-rematch", t("No rematch is on offer.")],
]);

function waitWords(seconds: number): string {
  const [minutes, hours] = [Math.ceil(seconds / 60), Math.ceil(seconds / 3600)];
  // Translators: each of these three follows "Try again in".
  if (seconds < 120) return tc("wait", "{seconds, plural, one {# second} other {# seconds}}", { seconds });
  return minutes < 120
    ? tc("wait", "{minutes, plural, one {# minute} other {# minutes}}", { minutes })
    : tc("wait", "{hours, plural, one {# hour} other {# hours}}", { hours });
}

/** Those that name the error's `figure`. */
const REASONS_WITH_FIGURES = new Map<string, (figure: number) => string>([
  [
    "rounds",
    (figure) =>
      t(
        "A Swiss may have up to {figure, plural, one {# round} other {# rounds}}, and no fewer than have been paired.",
        { figure },
      ),
  ],
  [
    "open-events",
    (figure) =>
      t(
        "A member may have {figure, plural, one {# event that is not over} other {# events that are not over}}.",
        { figure },
      ),
  ],
  [
    "format-capacity",
    (figure) => t("That format takes only {figure, plural, one {# player} other {# players}}.", { figure }),
  ],
  [
    "offers",
    (figure) =>
      t(
        "A player may make {figure, plural, one {# offer or request} other {# offers and requests}} in a game.",
        { figure },
      ),
  ],
  [
    "absence-short",
    (figure) =>
      t("Your opponent has another {figure, plural, one {# second} other {# seconds}} to come back.", {
        figure,
      }),
  ],
  [
    "open-games-of-address",
    (figure) =>
      t(
        "Your network may have {figure, plural, one {# open game} other {# open games}}. Finish or withdraw one first.",
        { figure },
      ),
  ],
  [
    "games-an-hour",
    (figure) =>
      t("Your network may make {figure, plural, one {# game} other {# games}} an hour. Try again later.", {
        figure,
      }),
  ],
  ["bots", (figure) => t("A member may have {figure, plural, one {# bot} other {# bots}}.", { figure })],
  ["blocks", (figure) => t("You may block {figure, plural, one {# person} other {# people}}.", { figure })],
  [
    "too-often",
    (figure) => t("You have done that too often. Try again in {wait}.", { wait: waitWords(figure) }),
  ],
  [
    "too-many-guesses",
    (figure) =>
      t("There have been too many wrong passwords. Try again in {wait}.", { wait: waitWords(figure) }),
  ],
  [
    "open-games",
    (figure) =>
      t(
        "A player may have {figure, plural, one {# open game} other {# open games}}. One must be finished or withdrawn first.",
        { figure },
      ),
  ],
  [
    "text-length",
    (figure) => t("The text may have {figure, plural, one {# character} other {# characters}}.", { figure }),
  ],
]);

export const hasWordsFor = (reason: string): boolean =>
  REASONS.has(reason) || REASONS_WITH_FIGURES.has(reason);

/** The codes that say all there is to say. */
const REFUSALS = new Map([
  ["not-found", t("There is no such game.")],
  ["signed-out", t("That is for members. Sign in first.")],
  ["forbidden", t("This link does not give you a seat in the game.")],
  ["taken", t("The game has no empty seat.")],
  ["stale", t("The game had already moved on.")],
  ["not-your-turn", t("It is your opponent's turn.")],
  ["storage", t("The server could not save that, so it did not happen.")],
  [
    "unconfirmed",
    t("The server does not know whether that was saved. Look at the game before you try again."),
  ],
]);

/** The codes that have many causes, which only the server's own sentence tells apart. */
const BROAD_REFUSALS = new Map([
  ["malformed", t("The server did not understand that.")],
  ["invalid", t("The server does not accept that.")],
  ["illegal", t("That is not allowed now.")],
  ["limit", t("That is past one of the server's limits.")],
]);

/** Why a request failed, in whole sentences. The server's English is for what no screen should bring about. */
export function failureWords(error: unknown): string {
  if (!(error instanceof ServerError)) return messageOf(error);
  const { code, reason = "", figure = 0, message } = error;
  return (
    REASONS.get(reason) ??
    REASONS_WITH_FIGURES.get(reason)?.(figure) ??
    (reason ? undefined : REFUSALS.get(code)) ??
    `${BROAD_REFUSALS.get(code) ?? ""} ${language() === "en" || code !== "illegal" ? `${capitalised(message)}.` : ""}`.trim()
  );
}
