// Which of the tabs that have a game open runs its time and its computer: the one that the player used last.
// The others follow. A lock would not do: plain HTTP has none, and a frozen tab would never give one up.
import { signal } from "@preact/signals";
import { is, number, object } from "valibot";

const TICK_MS = 100;
/** A tab that misses its ticks for this long was frozen, and may have been replaced meanwhile. */
const STALL_MS = 1000;

const USES = ["pointerdown", "keydown", "click", "focus", "pageshow"];

/** What a driver tells the other tabs. */
const Report = object({
  /** When it was last used, so that the later of two drivers wins. Zero from one that has just given way. */
  since: number(),
  /** The game's time, which holds only for a tab that has as many events. */
  ms: number(),
  events: number(),
});

interface Driven {
  eventCount(): number;
  /** Reads what other tabs have saved. */
  catchUp(): void;
  /** In the driving tab, ten times a second. */
  tick(): void;
  /** Another tab has said what the game's time is. */
  showClocks(): void;
  saveClocks(): void;
}

export class Driver {
  /** A tab that is out of sight never drives, so the clocks of a forgotten game stand still. */
  readonly isHere = signal(false);

  /** Of the latest driver that this tab knows, which may be itself. */
  private since = 0;
  private origin = 0;
  private ticker: ReturnType<typeof setInterval> | undefined;
  private readonly channel: BroadcastChannel;
  private readonly closing = new AbortController();

  constructor(
    name: string,
    private knownMs: number,
    private readonly game: Driven,
  ) {
    this.channel = new BroadcastChannel(name);
    this.channel.onmessage = ({ data }): void => this.hear(data);
    const options = { signal: this.closing.signal, capture: true };
    for (const use of USES) addEventListener(use, () => this.takeOver(), options);
    // Not captured, so that storage.ts has first dropped its unsaved copy of a deleted game.
    addEventListener("storage", () => game.catchUp(), { signal: this.closing.signal });
    addEventListener("pagehide", () => this.letGo(), options);
    document.addEventListener("freeze", () => this.letGo(), options);
    document.addEventListener(
      "visibilitychange",
      () => (document.hidden ? this.letGo() : this.takeOver()),
      options,
    );
  }

  /** The game's time, as last measured here or heard from the driver. */
  get ms(): number {
    return this.knownMs;
  }

  set ms(ms: number) {
    this.knownMs = ms;
    this.origin = performance.now() - ms;
  }

  /** Brings the game's time up to now, if it runs here, and tells the followers. */
  advance(): number {
    if (!this.isHere.peek()) return this.knownMs;
    this.knownMs = Math.floor(performance.now() - this.origin);
    this.report(this.since);
    return this.knownMs;
  }

  takeOver(): void {
    this.game.catchUp();
    if (document.hidden || this.closing.signal.aborted) return;
    this.since = Math.max(Date.now(), this.since + 1);
    this.report(this.since);
    if (this.isHere.peek()) return;
    this.origin = performance.now() - this.knownMs;
    let lastTick = performance.now();
    this.ticker = setInterval(() => {
      const tick = (): unknown => this.isHere.peek() && this.game.tick();
      // What other tabs said during a stall must be heard before a flag can fall.
      if (performance.now() - lastTick > STALL_MS) setTimeout(tick, TICK_MS);
      else tick();
      lastTick = performance.now();
    }, TICK_MS);
    this.isHere.value = true;
  }

  close(): void {
    this.letGo();
    this.closing.abort();
    this.channel.close();
  }

  private letGo(): void {
    if (!this.isHere.peek()) return;
    this.game.saveClocks();
    this.stop();
  }

  private stop(): void {
    clearInterval(this.ticker);
    this.isHere.value = false;
  }

  private report(since: number): void {
    this.channel.postMessage({ since, ms: this.knownMs, events: this.game.eventCount() });
  }

  private hear(report: unknown): void {
    if (!is(Report, report)) return;
    if (report.since >= this.since) {
      this.since = report.since;
      // A tab that has just opened knows only the time of the last move.
      if (this.isHere.peek()) this.report(0);
      this.stop();
    } else if (report.since > 0) return;
    if (report.events !== this.game.eventCount() || report.ms <= this.knownMs) return;
    this.ms = report.ms;
    this.game.showClocks();
  }
}
