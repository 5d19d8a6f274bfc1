// The date where the player is, for a page that stays open past midnight.
import { signal } from "@preact/signals";

/** Timers stand still while a device sleeps, so one that was set for midnight could be hours late. */
const LOOK_EVERY_MS = 1000;

const startOfToday = (): number => new Date().setHours(0, 0, 0, 0);

let timer: ReturnType<typeof setInterval> | undefined;

const lastMidnight = signal(startOfToday(), {
  watched: () => {
    timer = setInterval(() => {
      lastMidnight.value = startOfToday();
    }, LOOK_EVERY_MS);
  },
  unwatched: () => clearInterval(timer),
});

/** A component that asks is drawn again when the date changes. */
export function today(): Date {
  void lastMidnight.value;
  return new Date();
}
