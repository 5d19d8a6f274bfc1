// Reviewing the main line. The findings are written into the study and read back from it, so that they are kept
// and exported with it.
import { batch, computed, signal } from "@preact/signals";
import type { Judgement } from "../../core/engine";
import { type Fork, mainLine, type Step, type Study } from "../../core/study";
import { reviewGame, stopThinking } from "../../core/thinker";
import type { Verdict } from "../../core/walker";
import { announce, messageOf } from "../notices";
import type { Explorer } from "./explorer";
import { addEvaluation, addVerdict, clearEvaluation, clearVerdict, evaluationOf, verdictOf } from "./notes";

export interface Fault {
  readonly step: Step;
  /** How many moves come before it. */
  readonly ply: number;
  readonly verdict: Verdict;
  /** In SAN. */
  readonly better: string;
}

export interface Findings {
  /** The start and each position of the main line, as far as they have been judged, with White's chances. */
  readonly points: readonly { readonly fork: Fork; readonly chances: number }[];
  readonly faults: readonly Fault[];
  /** False once the main line has moves that the review never saw. */
  readonly complete: boolean;
}

const mates = ({ move }: Step): boolean => move.san.endsWith("#");

export class Review {
  /** From 0 to 1; null unless a review is under way. */
  readonly progress = signal<number | null>(null);
  readonly running = computed(() => this.progress.value !== null);
  readonly failure = signal<string | null>(null);
  /** Null until there has been a review. */
  readonly findings = computed(() => this.read(this.explorer.tree.watched));

  constructor(private readonly explorer: Explorer) {}

  async start(): Promise<void> {
    const line = mainLine(this.explorer.tree.study.root);
    if (line.length === 0 || this.running.peek()) return;
    this.failure.value = null;
    this.progress.value = 0;
    // Whoever had the worker lets go of it first.
    await Promise.resolve();
    try {
      const judgements = await reviewGame(this.explorer.played(line), (share) => {
        this.progress.value = share;
      });
      if (judgements) batch(() => this.write(line, judgements));
      announce(judgements ? "The review is ready." : "The review is cancelled.");
    } catch (error) {
      this.failure.value = messageOf(error);
    }
    this.progress.value = null;
  }

  cancel(): void {
    if (this.running.peek()) stopThinking();
  }

  private write(line: readonly Step[], judgements: readonly Judgement[]): void {
    const { tree } = this.explorer;
    for (const { fork } of this.findings.peek()?.points ?? []) clearEvaluation(fork);
    if (judgements[0]) addEvaluation(tree.study.root, judgements[0]);
    line.forEach((step, ply) => {
      const [before, after] = [judgements[ply], judgements[ply + 1]];
      if (after && !mates(step)) addEvaluation(step, after);
      clearVerdict(step);
      const better = before?.moves[0];
      if (!before?.verdict || !better) return;
      addVerdict(step, before.verdict, better.san);
      before.moves.reduce((fork, move): Fork => tree.add(fork, move), tree.parentOf(step));
    });
    tree.changed();
  }

  private read({ root, tags }: Study): Findings | null {
    const line = mainLine(root);
    const start = evaluationOf(root);
    const points = [{ fork: root, chances: start ? this.explorer.chances(start) : 0.5 }];
    const faults: Fault[] = [];
    for (const [ply, step] of line.entries()) {
      const evaluation = evaluationOf(step);
      if (!evaluation && !mates(step)) break;
      const won = step.move.piece.colour === "white" ? 1 : 0;
      points.push({
        fork: step,
        chances: evaluation && !mates(step) ? this.explorer.chances(evaluation) : won,
      });
      const verdict = verdictOf(step);
      if (verdict) faults.push({ step, ply, ...verdict });
    }
    // Scores alone, as engines leave them in their games, do not say that nobody went wrong.
    const reviewed = points.length > 1 && (start || faults.length > 0 || tags.has("OrreryReview"));
    return reviewed ? { points, faults, complete: points.length > line.length } : null;
  }
}
