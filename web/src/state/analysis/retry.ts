// "Try it again": looking for a better move than one that the review faulted.
import { batch, computed, signal } from "@preact/signals";
import { findLines, stopThinking } from "../../core/engine-client";
import { Refused } from "../../core/game";
import type { Step } from "../../core/study";
import type { Move } from "../../core/types";
import { announce, messageOf, notify } from "../notices";
import { capitalised } from "../text";
import { withArticle } from "./notes";
import type { Fault, Review } from "./review";
import type { TreeCursor } from "./tree-cursor";

const CHECKING = { lines: 2, depth: 14, moveTimeMs: 2000 };

export interface Attempt {
  readonly fault: Fault;
  readonly best: Move;
  readonly stage: "asking" | "checking" | "wrong" | "solved" | "revealed";
  /** The answer that shows a move to be wrong. */
  readonly reply?: Move;
  readonly words: string;
}

export class Retry {
  readonly attempt = signal<Attempt | null>(null);
  readonly active = computed(() => this.attempt.value !== null);
  /** The same player's next fault. */
  readonly next = computed((): Fault | undefined => {
    const fault = this.attempt.value?.fault;
    return this.review.findings.value?.faults.find(
      ({ ply, step }) => fault && ply > fault.ply && step.move.piece.colour === fault.step.move.piece.colour,
    );
  });

  /** A move that is in the tree only to be tried. It stays there if it proves good. */
  private trial: Step | null = null;

  constructor(
    private readonly treeCursor: TreeCursor,
    private readonly review: Review,
  ) {}

  begin(fault: Fault): void {
    const { treeCursor } = this;
    const { move } = fault.step;
    batch(() => {
      this.end();
      treeCursor.jump(treeCursor.tree.parentOf(fault.step));
      try {
        const played = `${treeCursor.numberOf(fault.ply)} ${move.san} was ${withArticle(fault.verdict)}.`;
        const words = `${played} Find a better move for ${capitalised(move.piece.colour)}.`;
        this.say({ fault, best: treeCursor.read(fault.better), stage: "asking", words });
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        notify(`The comment's better move, ${fault.better}, cannot be played here. Review the game again.`);
      }
    });
  }

  end(): void {
    if (this.attempt.peek()?.stage === "checking") stopThinking(this);
    const { treeCursor, trial } = this;
    this.trial = null;
    batch(() => {
      this.attempt.value = null;
      if (!trial) return;
      treeCursor.jump(treeCursor.tree.parentOf(trial));
      treeCursor.tree.detach(trial);
    });
  }

  reveal(): void {
    const attempt = this.attempt.peek();
    if (!attempt) return;
    batch(() => {
      this.begin(attempt.fault);
      this.treeCursor.play(attempt.best.uci);
      this.say({
        ...attempt,
        reply: undefined,
        stage: "revealed",
        words: `The best move is ${attempt.best.san}.`,
      });
    });
  }

  async answer(uci: string): Promise<void> {
    const { treeCursor } = this;
    const attempt = this.attempt.peek();
    if (attempt?.stage !== "asking") return;
    const { best, fault } = attempt;
    const { san } = treeCursor.read(uci);
    const question = { ...treeCursor.played(), ...CHECKING, rivals: [best.uci, uci] as const };
    const known = treeCursor.fork.peek().children.some(({ move }) => move.uci === uci);
    const conclude = (stage: Attempt["stage"], words: string, reply?: Move): void => {
      if (stage === "solved") this.trial = null;
      this.say({ ...attempt, stage, words, reply });
    };
    treeCursor.play(uci);
    this.trial = known ? null : treeCursor.step.peek();
    if (uci === best.uci) return conclude("solved", `Well done: ${san} is the best move.`);
    if (uci === fault.step.move.uci) return conclude("wrong", `${san} is the move that was played.`);
    conclude("checking", `Weighing ${san}…`);
    try {
      const lines = await findLines(this, question);
      if (!lines) return;
      const [top, tried] = [best.uci, uci].map((first) => lines.find(({ moves }) => moves[0]?.uci === first));
      if (!top || !tried) throw new Error("It ran out of time.");
      const judged = treeCursor.judge(best.piece.colour, top, tried);
      if (!judged)
        return conclude("solved", `Well done: ${san} is about as good as the engine's ${best.san}.`);
      const [, reply] = tried.moves;
      const answer = reply
        ? `${capitalised(reply.piece.colour)} answers ${reply.san}.`
        : "There is a better move.";
      conclude("wrong", `${san} ${judged.flaw ?? `is ${withArticle(judged.verdict)}`}. ${answer}`, reply);
    } catch (error) {
      conclude("wrong", `The engine could not weigh ${san}. ${messageOf(error)}`);
    }
  }

  private say(attempt: Attempt): void {
    this.attempt.value = attempt;
    announce(attempt.words);
  }
}
