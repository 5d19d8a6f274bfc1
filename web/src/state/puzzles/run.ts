// As many puzzles as possible in three minutes, each a little harder. It leaves the rating and the repeats alone.
import { batch, signal } from "@preact/signals";
import { playSound } from "../browser/sounds";
import { Attempt, SHORT_PAUSE_MS } from "./attempt";
import type { Puzzle } from "./collection";
import { ratingOfPuzzle } from "./history";
import { nearest } from "./next-puzzle";
import { bestRun, noteRunScore } from "./run-scores";

export const RUN_MS = 180_000;
export const PENALTY_SECONDS = 10;
const HARDER_BY = 50;
const TICK_MS = 100;

export class Run extends Attempt {
  readonly leftMs = signal(RUN_MS);
  readonly score = signal(0);
  readonly missed = signal<readonly Puzzle[]>([]);
  readonly hasEnded = signal(false);
  readonly bestBefore = bestRun(this.puzzle.game);

  private readonly startedAt = Date.now();
  /** Unlike the date, this time cannot be set back. */
  private deadline = performance.now() + RUN_MS;
  private readonly ticker = setInterval(() => this.tick(), TICK_MS);

  /** Undefined without puzzles. */
  static start(puzzles: readonly Puzzle[]): Run | undefined {
    const easiest = Math.min(...puzzles.map(ratingOfPuzzle));
    const first = nearest(puzzles, easiest);
    return first && new Run(first, puzzles, easiest);
  }

  private constructor(
    first: Puzzle,
    private unused: readonly Puzzle[],
    private readonly easiest: number,
  ) {
    super(first);
  }

  override close(): void {
    clearInterval(this.ticker);
    super.close();
  }

  override play(uci: string): void {
    this.tick();
    super.play(uci);
  }

  protected override pauseMs(): number {
    return SHORT_PAUSE_MS;
  }

  protected override miss(): void {
    playSound("refused");
    this.deadline -= PENALTY_SECONDS * 1000;
    this.missed.value = [...this.missed.peek(), this.puzzle];
    this.pause("wrong", () => this.goOn());
  }

  protected override succeed(): void {
    playSound("end");
    noteRunScore(this.puzzle.game, this.startedAt, ++this.score.value);
    this.pause("solved", () => this.goOn());
  }

  private goOn(): void {
    this.unused = this.unused.filter((puzzle) => puzzle !== this.puzzle);
    const next = nearest(this.unused, this.easiest + HARDER_BY * this.score.peek());
    if (!next) {
      this.end();
      return;
    }
    this.puzzle = next;
    this.setUp(next.setup);
    this.begin();
  }

  private tick(): void {
    this.leftMs.value = Math.max(0, this.deadline - performance.now());
    if (this.leftMs.peek() === 0) batch(() => this.end());
  }

  private end(): void {
    clearInterval(this.ticker);
    this.interrupt();
    this.hasEnded.value = true;
  }
}
