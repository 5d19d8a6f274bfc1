// Online games in words.

import { cellName } from "orrery-chess/cells";
import { endingSentence, type TimeControl } from "orrery-chess/game";
import type { Colour, Move, Variant } from "orrery-chess/types";
import { t } from "../../core/messages";
import { decimal } from "../locale";
import { colourName, moveWords } from "../text";
import type { GameState, OnlineClock } from "./protocol";
import type { Person } from "./site-protocol";

const minutesOf = (ms: number): number => Number((ms / 60_000).toFixed(2));

/** The list of games shows it, so its English does without a plural, which would load `Intl`. */
export function clockWords(clock: OnlineClock): string {
  if (!clock) return t("No clock");
  if (!("days" in clock))
    return `${decimal(minutesOf(clock.initialMs))}+${decimal(clock.incrementMs / 1000)}`;
  // Translators: {days} is a number, on which you may use a plural.
  return clock.days === 1 ? t("1 day a move") : t("{days} days a move", { days: clock.days });
}

export const termsWords = ({ clock, rated }: Pick<GameState, "clock" | "rated">): string =>
  rated ? `${clockWords(clock)} · ${t("Rated")}` : clockWords(clock);

/** For someone who may not know what "10+5" means. */
export function timeWords({ initialMs, incrementMs }: TimeControl): string {
  const times = { minutes: minutesOf(initialMs), seconds: Number((incrementMs / 1000).toFixed(2)) };
  return incrementMs
    ? t(
        "{minutes, plural, one {# minute} other {# minutes}} each, and {seconds, plural, one {# second} other {# seconds}} more with every move.",
        times,
      )
    : t("{minutes, plural, one {# minute} other {# minutes}} each.", times);
}

export function clockNote(clock: OnlineClock): string {
  if (!clock) return t("Take as long as you like.");
  if ("days" in clock) return t("Come back whenever it is your move. The days are for each move.");
  return `${timeWords(clock)} ${t("The clocks start once you have both moved.")}`;
}

/** In plain text, where a name can have no mark. A member's name has no brackets. */
export function personWords({ name, account }: Person): string {
  if (!name) return t("a guest");
  return account === "member" ? name : account ? t("{name} (bot)", { name }) : t("{name} (guest)", { name });
}

export const seatedName = ({ players }: GameState, colour: Colour): string =>
  players[colour]?.name ?? colourName(colour);

/** What a premove takes depends on the reply, so a capture is not told as one. */
export function premoveWords(move: Move, variant: Variant): string {
  if (!move.captured) return t("Premove: {move}.", { move: moveWords(move) });
  const { piece, from, to, promotion } = move;
  const args = { piece: piece.role, from: cellName(from, variant), to: cellName(to, variant) };
  return promotion
    ? t("Premove: {piece} {from} to {to}, becoming a {promotion}.", { ...args, promotion })
    : t("Premove: {piece} {from} to {to}.", args);
}

/** How a game ended, without a full stop. The last resort is for an ending that only a newer server knows. */
export function endingWords({ ending, winner, players, sentence, round, ply }: GameState): string {
  const began = players.white && players.black;
  if (ending === "declined") return t("The challenge was declined");
  if (ending === "settled") return t("The organiser settled the game: see the standings");
  if (ending === "abandonment" && round && ply < 2 && winner)
    return t("{colour, select, white {Black} other {White}} did not come to the game", { colour: winner });
  if (ending === "aborted") return began ? t("The game was aborted") : t("The challenge was withdrawn");
  if (ending === "expired")
    return began ? t("The game lapsed: nobody moved") : t("Nobody took up the challenge");
  return (ending && endingSentence(ending, winner)) || sentence;
}

/** Why a move that was on its way can no longer be played. */
export const tooLateWords = ({ status }: GameState): string =>
  status === "over" ? t("The game had already ended.") : t("The game had already moved on.");

/** A game that is likely to outlast one sitting. */
export const isLong = ({ clock }: Pick<GameState, "clock">): boolean => !clock || "days" in clock;

/** "1:05", for a short wait. */
export function minutesAndSeconds(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
