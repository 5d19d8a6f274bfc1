import { EndingTables, type Solution } from "./ending-tables";
import { Game } from "./game";
import { library, OK, type Pointer } from "./library";
import { t } from "./messages";
import { withReview } from "./pgn";
import type { Move, Setup } from "./types";
import { type Evaluation, Walker } from "./walker";

declare module "./library" {
  interface Exports {
    lines_start(
      engine: Pointer,
      position: Pointer,
      lines: number,
      depth: number,
      moveTimeMs: number,
      first: number,
      second: number,
    ): number;
    lines_json(engine: Pointer, position: Pointer): Pointer;
    orrery_engine_load_network(engine: Pointer, bytes: Pointer, size: number, report: Pointer): number;
    review_new(out: Pointer, engine: Pointer, end: Pointer): number;
    orrery_review_free(review: Pointer): void;
    orrery_review_run(review: Pointer, sliceNodes: bigint): number;
    orrery_review_progress(review: Pointer): number;
  }
}

export interface Played {
  readonly setup: Setup;
  /** In UCI. */
  readonly moves: readonly string[];
}

export interface Question extends Played {
  readonly level: number;
  readonly seed: number;
  readonly depth?: number;
  readonly moveTimeMs?: number;
  readonly clockMs?: number;
  readonly incrementMs?: number;
}

export interface Finding {
  /** In UCI; null where there is no legal move. */
  readonly move: string | null;
  readonly depth: number;
  /** Centipawns, for the side to move. */
  readonly score: number;
  readonly mate: number;
  readonly nodes: number;
  readonly elapsedMs: number;
}

export interface LinesQuestion extends Played {
  readonly lines: number;
  /** 0 for no limit. */
  readonly depth: number;
  readonly moveTimeMs: number;
  /** In UCI: the only moves to search. */
  readonly rivals?: readonly [string, string];
}

export interface BestLine extends Evaluation {
  readonly depth: number;
  readonly moves: readonly Move[];
}

type RawLine = Evaluation & { readonly moves: readonly number[] };

const LINE_PLIES = 12;

/** Small enough that a phone returns from one within a few hundredths of a second. */
const SLICE_NODES = 20_000n;

/** The most of its clock that the computer spends on a table in one move. It builds on in the next. */
const CLOCK_SHARE_FOR_TABLES = 0.05;

/** The library's engine, on the calling thread. It keeps its hash table from one search to the next. */
export class Engine {
  private readonly library = library();
  private readonly handle = this.library.made(this.library.c.orrery_engine_new(this.library.out, 0));
  private readonly tables = new EndingTables(this.handle);
  private lastReview: Pointer = 0;

  /** Yields after each slice. Abandoning the generator, through its `return`, stops the search. */
  *search(question: Question): Generator<undefined, Finding> {
    const { c } = this.library;
    const game = new Game(question.setup);
    try {
      for (const move of question.moves) game.play(move);
      const { level, seed, depth = 0, moveTimeMs = 0, clockMs = 0, incrementMs = 0 } = question;
      const askedAt = performance.now();
      if (c.level_uses_tables(level)) {
        yield* this.tables.prepareSearch(game.now, clockMs ? clockMs * CLOCK_SHARE_FOR_TABLES : undefined);
      }
      const leftMs = clockMs && Math.max(1, clockMs - (performance.now() - askedAt));
      if (c.search_start(this.handle, game.now, level, seed, depth, moveTimeMs, leftMs, incrementMs) !== OK) {
        throw new RangeError(`There is no level ${level}.`);
      }
      while (!c.orrery_engine_run(this.handle, SLICE_NODES)) yield;
      return this.library.json(c.search_json(this.handle, game.now));
    } finally {
      game.free();
    }
  }

  /** Yields a way to see the best lines so far, since describing them after every slice would be wasted. */
  *lines(question: LinesQuestion): Generator<(() => BestLine[]) | undefined, BestLine[]> {
    const { c } = this.library;
    const walker = new Walker(question.setup, question.moves);
    // While a move is being searched again, its line is cut short. The last whole one says more.
    const known = new Map<number | undefined, readonly number[]>();
    const found = (): BestLine[] =>
      this.library
        .json<(RawLine & { depth: number })[]>(c.lines_json(this.handle, walker.now))
        .map((line) => {
          const earlier = known.get(line.moves[0]) ?? [];
          const isCutShort = !line.mate && line.moves.every((move, ply) => move === earlier[ply]);
          const moves = isCutShort ? earlier : line.moves;
          known.set(moves[0], moves);
          return { ...line, moves: walker.describeLine(moves.slice(0, LINE_PLIES)) };
        });
    try {
      const { lines, depth, moveTimeMs, rivals = [] } = question;
      const [first = 0, second = 0] = rivals.map((uci) => walker.find(uci));
      yield* this.tables.prepareSearch(walker.now);
      if (c.lines_start(this.handle, walker.now, lines, depth, moveTimeMs, first, second) !== OK) {
        throw new Error(t("The search could not be started."));
      }
      while (!c.orrery_engine_run(this.handle, SLICE_NODES)) yield found;
      return found();
    } finally {
      walker.free();
    }
  }

  /** Yields a way to see its progress, from 0 to 1. The findings are kept for `annotate`. */
  *review({ setup, moves }: Played): Generator<(() => number) | undefined, true> {
    const { c, out } = this.library;
    const walker = new Walker(setup);
    c.orrery_review_free(this.lastReview);
    this.lastReview = 0;
    try {
      for (const move of moves) {
        yield* this.tables.prepareSearch(walker.now);
        walker.forward(move);
      }
      yield* this.tables.prepareSearch(walker.now);
      const review = this.library.made(c.review_new(out, this.handle, walker.now));
      this.lastReview = review;
      while (!c.orrery_review_run(review, SLICE_NODES)) yield () => c.orrery_review_progress(review);
      return true;
    } finally {
      walker.free();
    }
  }

  *probe({ setup, moves }: Played): Generator<undefined, Solution | null> {
    const walker = new Walker(setup, moves);
    try {
      return yield* this.tables.probe(walker.now);
    } finally {
      walker.free();
    }
  }

  /** The game's PGN, with the last review written into it. */
  annotate(pgn: string): string {
    if (this.lastReview === 0) throw new Error(t("Its findings were lost."));
    return withReview(pgn, this.lastReview);
  }

  /** False if the file is not a sound network. */
  loadNetwork(bytes: Uint8Array): boolean {
    const { c } = this.library;
    const copy = this.library.copyIn(bytes);
    const status = c.orrery_engine_load_network(this.handle, copy, bytes.length, 0);
    c.free(copy);
    return status === OK;
  }

  clear(): void {
    this.library.c.orrery_engine_clear(this.handle);
  }
}
