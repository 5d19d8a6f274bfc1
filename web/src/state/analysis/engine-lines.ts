// The engine's best lines in the position shown.
import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { BestLine } from "orrery-chess/engine";
import type { Fork } from "orrery-chess/study";
import { is, literal, object } from "valibot";
import { findLines, stopThinking } from "../../core/engine-client";
import { type ShownRoute, shownAs } from "../board/scene";
import { messageOf } from "../notices";
import { parseFields, readStored, writeStored } from "../storage/storage";
import type { TreeCursor } from "./tree-cursor";

export const LINES = 3;
/** It stops by itself, to spare a phone's battery. */
const USUAL = { depth: 22, moveTimeMs: 6000 };
const DEEPER = { depth: 0, moveTimeMs: 60_000 };
/** Positions that are only stepped through are not searched. */
const SETTLE_MS = 100;
const KEY = "orrery.engine";
const SwitchedOff = object({ on: literal(false) });

interface SearchResult {
  readonly fork: Fork;
  readonly lines: readonly BestLine[];
}

const depthOf = (lines: readonly BestLine[] = []): number => lines[0]?.depth ?? 0;

/** For the first moves of the best lines, with the best on top. */
export const arrowsOf = (lines: readonly Pick<BestLine, "moves">[]): ShownRoute[] =>
  lines
    .slice(0, LINES)
    .flatMap(({ moves }, rank) => shownAs(rank === 0 ? "best" : "rival", moves[0]?.routes.slice(0, 1) ?? []))
    .reverse();

export class EngineLines {
  readonly on = signal(!is(SwitchedOff, parseFields(readStored(KEY) ?? "")));
  readonly searching = signal(false);
  readonly failure = signal<string | null>(null);
  readonly active = computed(() => this.on.value && !this.paused.value && !this.treeCursor.ending.value);

  /** The best first. */
  readonly lines = computed((): readonly BestLine[] => {
    const result = this.result.value;
    return this.active.value && result?.fork === this.treeCursor.fork.value ? result.lines : [];
  });
  /** These change only with the first moves, so that the board is not redrawn for every score. */
  readonly arrows = computed((): readonly ShownRoute[] => {
    void [this.firstMoves.value, this.treeCursor.fork.value];
    return arrowsOf(this.lines.peek());
  });

  readonly close: () => void;

  private readonly result = signal<SearchResult | null>(null);
  private readonly firstMoves = computed(() => this.lines.value.map(({ moves }) => moves[0]?.uci).join());
  private readonly finished = new WeakMap<Fork, readonly BestLine[]>();
  /** Counts the searches, so that an older one's results are dropped. */
  private searchId = 0;

  /** While `paused`, the worker is left to others. */
  constructor(
    private readonly treeCursor: TreeCursor,
    private readonly paused: ReadonlySignal<boolean>,
  ) {
    this.close = effect(() => {
      if (!this.active.value) return;
      const fork = treeCursor.fork.value;
      const lines = this.finished.get(fork);
      this.result.value = lines ? { fork, lines } : null;
      const timer = lines ? undefined : setTimeout(() => this.search(USUAL), SETTLE_MS);
      return () => {
        clearTimeout(timer);
        untracked(() => this.stop());
      };
    });
  }

  toggle(): void {
    this.on.value = !this.on.peek();
    writeStored(KEY, JSON.stringify({ version: 1, on: this.on.peek() }));
  }

  /** Also tries again after a failure. */
  goDeeper(): void {
    this.search(DEEPER);
  }

  stop(): void {
    this.searchId++;
    if (this.searching.peek()) stopThinking(this);
    this.searching.value = false;
  }

  private async search(limits: typeof USUAL): Promise<void> {
    const searchId = ++this.searchId;
    const fork = this.treeCursor.fork.peek();
    // A second search of a position begins again from the first ply, and says nothing until it has caught up.
    const reached = depthOf(this.lines.peek());
    const show = (lines: readonly BestLine[]): void => {
      if (searchId === this.searchId && depthOf(lines) >= reached) this.result.value = { fork, lines };
    };
    this.failure.value = null;
    this.searching.value = true;
    try {
      const lines = await findLines(this, { ...this.treeCursor.played(), lines: LINES, ...limits }, show);
      if (!lines || searchId !== this.searchId) return;
      show(lines);
      this.finished.set(fork, this.lines.peek());
    } catch (error) {
      this.failure.value = messageOf(error);
    } finally {
      if (searchId === this.searchId) this.searching.value = false;
    }
  }
}
