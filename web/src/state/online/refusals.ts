// Why the server refused a request about players, events or chat.
import { t } from "../../core/messages";
import { ServerError } from "./protocol";
import { failureWords } from "./text";

/** By the error's `reason`. One that names a figure keeps the server's own sentence. */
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
]);

export const refusalWords = (error: unknown): string =>
  (error instanceof ServerError && REASONS.get(error.reason ?? "")) || failureWords(error);
