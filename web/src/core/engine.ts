import { Game } from "./game";
import { library, OK } from "./library";
import type { Setup } from "./types";

export interface Question {
  readonly setup: Setup;
  /** In UCI. */
  readonly moves: readonly string[];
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

/** Small enough that a phone returns from one within a few hundredths of a second. */
const SLICE_NODES = 20_000n;

/** The library's engine, on the calling thread. It keeps its hash table from one search to the next. */
export class Engine {
  private readonly library = library();
  private readonly handle = this.library.made(this.library.c.orrery_engine_new(this.library.out, 0));

  /** Yields after each slice. Abandoning the generator, through its `return`, stops the search. */
  *search(question: Question): Generator<undefined, Finding> {
    const { c } = this.library;
    const game = new Game(question.setup);
    try {
      for (const move of question.moves) game.play(move);
      const { level, seed, depth = 0, moveTimeMs = 0, clockMs = 0, incrementMs = 0 } = question;
      if (
        c.search_start(this.handle, game.now, level, seed, depth, moveTimeMs, clockMs, incrementMs) !== OK
      ) {
        throw new Error(`There is no level ${level}.`);
      }
      while (!c.orrery_engine_run(this.handle, SLICE_NODES)) yield;
      return this.library.json(c.search_json(this.handle, game.now));
    } finally {
      game.free();
    }
  }

  clear(): void {
    this.library.c.orrery_engine_clear(this.handle);
  }
}
