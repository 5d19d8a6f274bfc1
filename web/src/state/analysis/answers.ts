// The better moves that a review found stay out of sight until the player has looked for them, or asks.
import { computed, effect, signal, untracked } from "@preact/signals";
import { type Fork, mainLine, type Step } from "orrery-chess/study";
import { proseOf } from "./notes";
import type { Fault, Review } from "./review";
import { shapesIn } from "./shapes";
import type { TreeCursor } from "./tree-cursor";

const isBare = ({ comments, preface, marks, children }: Step): boolean =>
  comments.length + preface.length + marks.length === 0 && children.length <= 1;

/** Whether a note has the move as a word of its own, with or without its sign of check. */
const names = (comments: readonly string[], san: string): boolean =>
  proseOf(comments)
    .split(/[^\w/=-]+/)
    .includes(san.replace(/[+#]$/, ""));

export class Answers {
  /** For each faulted move whose answer is hidden, the moves of the variation that would give it away. */
  readonly hidden = computed((): ReadonlyMap<Step, readonly Step[]> => {
    const hidden = new Map<Step, readonly Step[]>();
    for (const fault of this.faults) {
      const line = this.lineOf(fault);
      if (!this.shown.value.has(fault.step) && !this.isInNotes(fault, line)) hidden.set(fault.step, line);
    }
    return hidden;
  });
  /** The fault on the board, while its answer is hidden. */
  readonly asked = computed((): Fault | undefined =>
    this.faults.find(({ step }) => step === this.treeCursor.step.value && this.hidden.value.has(step)),
  );
  readonly anyShown = computed(() => this.faults.some(({ step }) => this.shown.value.has(step)));

  readonly close: () => void;

  private readonly shown = signal<ReadonlySet<Step>>(new Set());

  constructor(
    private readonly treeCursor: TreeCursor,
    private readonly review: Review,
  ) {
    // Whoever has played the better move has seen it.
    this.close = effect(() => {
      const line = treeCursor.line.value;
      for (const [step, [first]] of this.hidden.value)
        if (first && line.includes(first)) untracked(() => this.show(step));
    });
  }

  show(...faulted: Step[]): void {
    this.shown.value = new Set([...this.shown.peek(), ...faulted]);
  }

  showAll(): void {
    this.show(...this.hidden.peek().keys());
  }

  hideAll(): void {
    this.shown.value = new Set();
  }

  private get faults(): readonly Fault[] {
    return this.review.findings.value?.faults ?? [];
  }

  private lineOf({ step, better }: Fault): Step[] {
    const { children } = this.treeCursor.tree.parentOf(step);
    const first = children.find((child) => child !== step && child.move.san === better);
    return first ? [first, ...mainLine(first)] : [];
  }

  /** What a person wrote or drew is never hidden, so an answer that it gives away counts as shown. */
  private isInNotes({ step, better }: Fault, line: readonly Step[]): boolean {
    const { tree, layout } = this.treeCursor;
    const move = line[0]?.move;
    const tells = ({ comments }: Fork): boolean => names(comments, better);
    const isDrawn = shapesIn(step.comments, layout).some(
      ({ from, to }) => from === move?.from && (to === move.to || to === move.landing),
    );
    return isDrawn || tells(step) || tells(tree.parentOf(step)) || !line.every(isBare);
  }
}
