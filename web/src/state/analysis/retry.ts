// "Try it again": looking for a better move than one that the review faulted.

import { batch, computed, signal } from "@preact/signals";
import { Refused } from "orrery-chess/game";
import type { Move } from "orrery-chess/types";
import type { Judgement } from "orrery-chess/walker";
import { findLines, stopThinking } from "../../core/engine-client";
import { t } from "../../core/messages";
import { shownMove } from "../notation";
import { announce, messageOf, notify } from "../notices";
import type { Answers } from "./answers";
import type { Fault, Review } from "./review";
import type { TreeCursor } from "./tree-cursor";
import { faultWords } from "./verdicts";

const CHECKING = { lines: 2, depth: 14, moveTimeMs: 2000 };

export interface Attempt {
  readonly fault: Fault;
  readonly best: Move;
  readonly stage: "asking" | "checking" | "wrong" | "solved" | "revealed";
  /** The answer that shows a move to be wrong. */
  readonly reply?: Move;
  readonly words: string;
}

function wrongWords(move: string, { verdict, flaw }: Judgement): string {
  if (flaw === "misses-mate") return t("{move} misses a forced mate.", { move });
  if (flaw === "allows-mate") return t("{move} allows a forced mate.", { move });
  return t("{move} is {verdict, select, inaccuracy {an inaccuracy} mistake {a mistake} other {a blunder}}.", {
    move,
    verdict,
  });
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

  /** The fault whose answer is still being looked for. */
  readonly unsolved = computed((): Fault | undefined => {
    const attempt = this.attempt.value;
    return attempt?.stage === "solved" || attempt?.stage === "revealed" ? undefined : attempt?.fault;
  });

  constructor(
    private readonly treeCursor: TreeCursor,
    private readonly review: Review,
    private readonly answers: Answers,
  ) {}

  begin(fault: Fault): void {
    const { treeCursor } = this;
    const { move } = fault.step;
    batch(() => {
      this.end();
      treeCursor.jump(treeCursor.tree.parentOf(fault.step));
      try {
        const played = faultWords(`${treeCursor.numberOf(fault.ply)} ${shownMove(move.san)}`, {
          ...fault,
          flaw: null,
        });
        const words = `${played} ${t("Find a better move for {colour, select, white {White} other {Black}}.", { colour: move.piece.colour })}`;
        this.say({ fault, best: treeCursor.read(fault.better), stage: "asking", words });
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        notify(
          t("The comment's better move, {better}, cannot be played here. Review the game again.", {
            better: fault.better,
          }),
        );
      }
    });
  }

  end(): void {
    if (this.attempt.peek()?.stage === "checking") stopThinking(this);
    const fault = this.unsolved.peek();
    batch(() => {
      this.attempt.value = null;
      // In the position before the fault, the engine would show the answer.
      if (fault) this.treeCursor.jump(fault.step);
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
        words: t("The best move is {move}.", { move: shownMove(attempt.best.san) }),
      });
    });
  }

  async answer(uci: string): Promise<void> {
    const { treeCursor } = this;
    const attempt = this.attempt.peek();
    if (attempt?.stage !== "asking") return;
    const { best, fault } = attempt;
    const san = shownMove(treeCursor.read(uci).san);
    const question = { ...treeCursor.played(), ...CHECKING, rivals: [best.uci, uci] as const };
    // The move joins the study only if it proves good.
    const trial = treeCursor.tryMove(uci);
    const conclude = (stage: Attempt["stage"], words: string, reply?: Move): void => {
      if (stage === "solved") {
        treeCursor.tree.attach(trial);
        this.answers.show(fault.step);
      }
      this.say({ ...attempt, stage, words, reply });
    };
    if (uci === best.uci) return conclude("solved", t("Well done: {move} is the best move.", { move: san }));
    if (uci === fault.step.move.uci)
      return conclude("wrong", t("{move} is the move that was played.", { move: san }));
    conclude("checking", t("Weighing {move}…", { move: san }));
    try {
      const lines = await findLines(this, question);
      if (!lines) return;
      const [top, tried] = [best.uci, uci].map((first) => lines.find(({ moves }) => moves[0]?.uci === first));
      if (!top || !tried) throw new Error(t("It ran out of time."));
      const judged = treeCursor.judge(best.piece.colour, top, tried);
      if (!judged)
        return conclude(
          "solved",
          t("Well done: {move} is about as good as the engine's {best}.", {
            move: san,
            best: shownMove(best.san),
          }),
        );
      const [, reply] = tried.moves;
      const answer = reply
        ? t("{colour, select, white {White} other {Black}} answers {move}.", {
            colour: reply.piece.colour,
            move: shownMove(reply.san),
          })
        : t("There is a better move.");
      conclude("wrong", `${wrongWords(san, judged)} ${answer}`, reply);
    } catch (error) {
      conclude("wrong", `${t("The engine could not weigh {move}.", { move: san })} ${messageOf(error)}`);
    }
  }

  private say(attempt: Attempt): void {
    this.attempt.value = attempt;
    announce(attempt.words);
  }
}
