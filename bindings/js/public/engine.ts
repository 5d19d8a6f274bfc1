// One engine, on the calling thread. It searches in slices, between which the program's other work goes on.
import { Engine, type Played } from "../src/engine";
import { MAX_LEVEL } from "../src/types";
import type { Board } from "./board";
import { publicError } from "./convert";

interface Limits {
  /** 1,000 unless `depth` is given. */
  readonly moveTimeMs?: number;
  readonly depth?: number;
  /** Rejects the promise with the signal's reason. */
  readonly signal?: { readonly aborted: boolean; readonly reason?: unknown };
}

export interface PlayOptions extends Limits {
  /** From 1 to 10, which is full strength and the default. */
  readonly level?: number;
  /** The same seed repeats a lower level's choices. */
  readonly seed?: number;
}

export interface AnalysisOptions extends Limits {
  readonly lines?: number;
}

export interface Line {
  /** In SAN. */
  readonly moves: readonly string[];
  /** Centipawns, for White. */
  readonly score: number;
  /** Moves to mate, negative when Black mates. Null if none is in sight. */
  readonly mate: number | null;
  readonly depth: number;
}

const USUAL_TIME_MS = 1000;
const MOST = { level: MAX_LEVEL, depth: 100, lines: 64, moveTimeMs: 2 ** 31 - 1 };

let engine: Engine | undefined;
let network: string | undefined;
let queue: Promise<unknown> = Promise.resolve();

function limitsOf(options: PlayOptions & AnalysisOptions): { depth: number; moveTimeMs: number } {
  for (const [name, most] of Object.entries(MOST)) {
    const value = options[name as keyof typeof MOST] ?? 1;
    if (!Number.isInteger(value) || value < 1 || value > most)
      throw new RangeError(`${name} must be a whole number from 1 to ${most}`);
  }
  const { depth = 0, moveTimeMs = depth ? 0 : USUAL_TIME_MS } = options;
  return { depth, moveTimeMs };
}

async function engineFor(variant: string): Promise<Engine> {
  engine ??= new Engine();
  if (variant !== network && NETWORKS.includes(variant)) {
    const file: { default: Uint8Array } = await import(`../../../src/engine/eval/networks/${variant}.nnue`);
    if (!engine.loadNetwork(file.default)) throw new Error(`The network for ${variant} could not be loaded.`);
    network = variant;
  }
  return engine;
}

/** The board is read at once, so it may change while the search waits its turn. */
function inTurn<T>(
  board: Board,
  { signal }: Limits,
  begin: (engine: Engine, game: Played) => Generator<unknown, T | undefined>,
): Promise<T | undefined> {
  const setup = { variant: board.variant, fen: board.startFen };
  const moves = board.history({ verbose: true }).map(({ lan }) => lan);
  const result = queue.then(async () => {
    const work = begin(await engineFor(setup.variant.replace(/;.*/, "")), { setup, moves });
    while (!signal?.aborted) {
      const step = work.next();
      if (step.done) return step.value;
      await new Promise((resolve) => setTimeout(resolve));
    }
    work.return(undefined);
    throw signal.reason;
  });
  queue = result.catch(() => {});
  return result.catch((error: unknown) => Promise.reject(publicError(error)));
}

/** In UCI, which `board.move` takes. Null where there is no legal move. */
export async function bestMove(board: Board, options: PlayOptions = {}): Promise<string | null> {
  const { level = MAX_LEVEL, seed = Math.random() * 2 ** 32 } = options;
  const limits = limitsOf(options);
  // A lower level brings its own limits, which make its strength.
  const time = level < MAX_LEVEL && { moveTimeMs: options.moveTimeMs };
  const found = await inTurn(board, options, (ready, game) =>
    ready.search({ ...game, ...limits, ...time, level, seed }),
  );
  return found?.move ?? null;
}

/** The best lines, the best first. There are none where there is no legal move. */
export async function analyse(board: Board, options: AnalysisOptions = {}): Promise<Line[]> {
  const question = { ...limitsOf(options), lines: options.lines ?? 1 };
  const found = await inTurn(board, options, (ready, game) => ready.lines({ ...game, ...question }));
  return (found ?? []).map(({ moves, score, mate, depth }) => ({
    moves: moves.map(({ san }) => san),
    score,
    mate: mate || null,
    depth,
  }));
}
