// Events in words.
import { t } from "../../core/messages";
import { momentWords } from "../locale";
import type { EntrantState, EventFormat, EventState, EventSummary, Pairing } from "../online/site-protocol";
import { minutesAndSeconds } from "../online/text";

/** A longer wait is told as a time of day. */
const COUNTDOWN_MS = 5 * 60 * 1000;

export const FORMAT_NAMES: Readonly<Record<EventFormat, string>> = {
  swiss: t("Swiss"),
  "round-robin": t("Round robin"),
  league: t("League"),
};

export const FORMAT_NOTES: Readonly<Record<EventFormat, string>> = {
  swiss: t(
    "In each round you meet someone new, with a score near yours. It takes up to 256 players. It is not FIDE's pairing system.",
  ),
  "round-robin": t("Everyone plays everyone, round by round, in one sitting. It takes up to 32 players."),
  league: t("Everyone plays everyone, whenever the two like, by a deadline. It takes up to 32 players."),
};

export const STATE_NOTES: Readonly<Record<EntrantState, string>> = {
  active: "",
  paused: t("paused"),
  absent: t("missed a game"),
  withdrawn: t("withdrawn"),
  removed: t("removed"),
};

export const isOver = ({ status }: EventSummary): boolean => status === "finished" || status === "cancelled";

/** "2½". */
export const pointsWords = (points: number): string =>
  points % 1 ? `${Math.floor(points) || ""}½` : String(points);

export function pairingWords({ state, points }: Pairing): string {
  if (!points) return state === "playing" ? t("playing") : t("to play");
  return state === "bye" ? pointsWords(points[0]) : points.map(pointsWords).join("–");
}

/** For a list, in the reader's own time zone. */
export function summaryWords(event: EventSummary): string {
  const { status, starts, deadline, round, rounds } = event;
  if (status === "upcoming") return t("Starts {moment}", { moment: momentWords(starts) });
  if (status === "cancelled") return t("Cancelled");
  if (status === "finished") return t("Finished");
  return deadline
    ? t("Games by {moment}", { moment: momentWords(deadline) })
    : t("Round {round} of {rounds}", { round, rounds });
}

export function progressWords(event: EventState, now: number): string {
  const { status, starts, nextRoundAt, round, rounds, paused } = event;
  if (status === "upcoming" && starts <= now) return t("It starts as soon as it has two players");
  if (status === "upcoming" && starts - now < COUNTDOWN_MS)
    return t("Starts in {time}", { time: minutesAndSeconds(starts - now) });
  if (nextRoundAt === null) return summaryWords(event);
  if (paused) return t("Paused after round {round} of {rounds}", { round, rounds });
  return nextRoundAt > now - 2000
    ? t("Round {round} of {rounds} in {time}", {
        round: round + 1,
        rounds,
        time: minutesAndSeconds(nextRoundAt - now),
      })
    : t("Waiting for players to come back");
}
