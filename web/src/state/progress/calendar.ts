// Days as the player counts them: by the date where they are.
import { signal } from "@preact/signals";

const DAY_MS = 86_400_000;
/** Timers stand still while a device sleeps, so one that was set for midnight could be hours late. */
const LOOK_EVERY_MS = 1000;

/** A time, and the time zone that the player was in. */
export interface Moment {
  readonly at: number;
  /** Minutes east of Greenwich. */
  readonly offset: number;
}

export const now = (): Moment => ({ at: Date.now(), offset: -new Date().getTimezoneOffset() });

/** Counted from 1 January 1970. */
export const dayOf = ({ at, offset }: Moment): number => Math.floor((at + offset * 60_000) / DAY_MS);

let timer: ReturnType<typeof setInterval> | undefined;

const lastSeenDay = signal(dayOf(now()), {
  watched: () => {
    timer = setInterval(() => {
      lastSeenDay.value = dayOf(now());
    }, LOOK_EVERY_MS);
  },
  unwatched: () => clearInterval(timer),
});

/** A component that asks is drawn again when the date changes. */
export function today(): number {
  void lastSeenDay.value;
  return dayOf(now());
}
