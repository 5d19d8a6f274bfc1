// Tabs of one browser, with a made-up time. Other suites share these globals, so the test must not wait.
import { mock } from "node:test";

export interface Tabs {
  /** Moves the time on, and runs the timers that fall due. */
  pass(ms: number): void;
  /** Moves the time on, as for tabs that are frozen. */
  skip(ms: number): void;
  /** Delivers what the tabs have told each other, and what they have stored. */
  deliver(): void;
  setHidden(hidden: boolean): void;
}

export function withTabs(test: (tabs: Tabs) => void): void {
  let now = 0;
  let posted: (() => void)[] = [];
  const timers = new Set<{ due: number; readonly every: number | null; run(): void }>();
  const channels = new Set<Channel>();

  class Channel {
    onmessage?: (event: { data: unknown }) => void;
    constructor(readonly name: string) {
      channels.add(this);
    }
    postMessage(data: unknown): void {
      for (const other of channels)
        if (other !== this && other.name === this.name)
          posted.push(() => channels.has(other) && other.onmessage?.({ data }));
    }
    close(): void {
      channels.delete(this);
    }
  }

  const starter = (repeats: boolean) => (run: () => void, ms: number) => {
    const timer = { due: now + ms, every: repeats ? ms : null, run };
    timers.add(timer);
    return timer;
  };
  const standIns = {
    BroadcastChannel: Channel,
    setTimeout: starter(false),
    setInterval: starter(true),
    clearInterval: timers.delete.bind(timers),
  };
  const real = Object.fromEntries(Object.keys(standIns).map((name) => [name, Reflect.get(globalThis, name)]));
  const clock = mock.method(performance, "now", () => now);
  Object.assign(globalThis, standIns);
  try {
    test({
      pass(ms) {
        for (const end = now + ms; now < end; ) {
          now++;
          for (const timer of timers) {
            if (timer.due > now) continue;
            if (timer.every === null) timers.delete(timer);
            else timer.due = now + timer.every;
            timer.run();
          }
        }
      },
      skip(ms) {
        now += ms;
      },
      deliver() {
        dispatchEvent(new Event("storage"));
        while (posted.length > 0) {
          const due = posted;
          posted = [];
          for (const deliver of due) deliver();
        }
      },
      setHidden(hidden) {
        Object.assign(document, { hidden });
        document.dispatchEvent(new Event("visibilitychange"));
      },
    });
  } finally {
    Object.assign(globalThis, real);
    Object.assign(document, { hidden: false });
    clock.mock.restore();
  }
}
