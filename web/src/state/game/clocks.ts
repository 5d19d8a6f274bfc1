// Clocks as people write them: "5+3" is five minutes each, and three seconds more with every move.
import type { TimeControl } from "orrery-chess/game";

export const USUAL_CLOCKS = ["3+2", "5+3", "10+5", "15+10", "30+0"] as const;

/** The upper two are the server's too. */
export const CLOCK_LIMITS = { leastMinutes: 0.25, mostMinutes: 1440, mostSeconds: 3600 } as const;

/** Null for "none", and for any other text that is no clock within the limits. */
export function timeControl(text: string): TimeControl | null {
  const [minutes = 0, seconds = 0] = /^(\d+(?:\.\d\d?)?)\+(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  const { leastMinutes, mostMinutes, mostSeconds } = CLOCK_LIMITS;
  return minutes >= leastMinutes && minutes <= mostMinutes && seconds <= mostSeconds
    ? { initialMs: Math.round(minutes * 60_000), incrementMs: seconds * 1000 }
    : null;
}
