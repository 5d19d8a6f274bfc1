// Online games in words.
import type { Colour } from "../../core/types";
import { capitalised } from "../text";
import type { GameState, OnlineClock } from "./protocol";

export function clockWords(clock: OnlineClock): string {
  if (!clock) return "No clock";
  if ("days" in clock) return `${clock.days} ${clock.days === 1 ? "day" : "days"} a move`;
  return `${Number((clock.initialMs / 60_000).toFixed(2))}+${clock.incrementMs / 1000}`;
}

/** For someone who may not know what "10+5" means. */
export function clockNote(clock: OnlineClock): string {
  if (!clock) return "Take as long as you like.";
  if ("days" in clock) return "Come back whenever it is your move. The days are for each move.";
  const counted = (count: number, unit: string): string =>
    `${Number(count.toFixed(2))} ${unit}${count === 1 ? "" : "s"}`;
  const more = clock.incrementMs
    ? `, and ${counted(clock.incrementMs / 1000, "second")} more with every move`
    : "";
  return `${counted(clock.initialMs / 60_000, "minute")} each${more}. The clocks start once you have both moved.`;
}

export const seatedName = ({ players }: GameState, colour: Colour): string =>
  players[colour]?.name ?? capitalised(colour);

/** In the reader's own time zone. */
export const momentWords = (time: number): string =>
  new Date(time).toLocaleString(undefined, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/** A game that is likely to outlast one sitting. */
export const isLong = ({ clock }: GameState): boolean => !clock || "days" in clock;
