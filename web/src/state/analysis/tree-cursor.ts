// A study that is open on the screen, and which of its positions is shown.

import { batch, computed, signal } from "@preact/signals";
import type { Played } from "orrery-chess/engine";
import { type Fork, mainLine, type Step, type Study } from "orrery-chess/study";
import type { Cell, Colour, Layout, Move, Position, Route } from "orrery-chess/types";
import { type Evaluation, type Judgement, Walker } from "orrery-chess/walker";
import { t } from "../../core/messages";
import type { Scene } from "../board/scene";
import { playSound } from "../browser/sounds";
import { shownMove } from "../notation";
import { announce } from "../notices";
import { checkWords, moveNumberText, moveWords } from "../text";
import { isStep, Tree } from "./tree";

export class TreeCursor {
  readonly layout: Layout;
  readonly tree: Tree;
  /** The steps that lead to the position shown. The walker has always made just these. */
  readonly line = signal<readonly Step[]>([]);
  readonly arrival = signal<Scene["arrival"]>(null);

  readonly step = computed((): Step | null => this.line.value.at(-1) ?? null);
  readonly fork = computed((): Fork => this.step.value ?? this.tree.study.root);
  readonly shown = computed((): Position => this.here.position());
  readonly ending = computed(() => this.here.ending());

  private readonly walker: Walker;
  private readonly start: Position;
  private serial = 0;

  /** Throws `Refused` if the study's set-up breaks the rules. */
  constructor(study: Study) {
    this.walker = new Walker(study.setup);
    this.layout = this.walker.layout;
    this.start = this.walker.position();
    this.tree = new Tree(study);
  }

  close(): void {
    this.walker.free();
  }

  /** The position's place in the study, for a reader that must also follow changes to its notes and moves. */
  get watched(): Fork {
    void this.tree.revision.value;
    return this.fork.value;
  }

  movesFrom(cell: Cell): Move[] {
    return this.here.movesFrom(cell);
  }

  attackedBy(colour: Colour): Cell[] {
    return this.here.attackedBy(colour);
  }

  arrow(from: Cell, to: Cell): Route | undefined {
    return this.here.arrow(from, to);
  }

  /** Throws `Refused` unless the text is one legal move. */
  read(text: string): Move {
    return this.walker.read(text);
  }

  /** White's share of the point, from 0 to 1. */
  chances(evaluation: Evaluation): number {
    return this.walker.chances(evaluation);
  }

  /** Null if the move is sound. */
  judge(mover: Colour, best: Evaluation, played: Evaluation): Judgement | null {
    return this.walker.judge(mover, best, played);
  }

  /** Takes another version of the study, and stays as near to the position shown as that allows. */
  adopt(study: Study): void {
    const { tree } = this;
    batch(() => {
      tree.adopt(study);
      const lost = this.line.peek().find((step) => !tree.parentOf(step).children.includes(step));
      if (lost) this.jump(tree.parentOf(lost));
    });
  }

  /** A line, as the engine is told it. */
  played(line = this.line.peek()): Played {
    return { setup: this.tree.study.setup, moves: line.map(({ move }) => move.uci) };
  }

  /** "12." or "12…", for the move that follows `ply` others. */
  numberOf(ply: number): string {
    return moveNumberText(this.start, ply);
  }

  play(uci: string): void {
    batch(() => this.tree.attach(this.tryMove(uci)));
  }

  /** Shows a move without adding it to the study. */
  tryMove(uci: string): Step {
    const move = this.read(uci);
    const step = this.tree.stepFor(this.fork.peek(), move);
    this.show(step);
    playSound(this.shown.peek().check !== null ? "check" : move.captured ? "capture" : "move");
    return step;
  }

  show(fork: Fork): void {
    if (fork === this.fork.peek()) return;
    const step = isStep(fork) ? fork : null;
    const travels = step && this.tree.parentOf(step) === this.fork.peek();
    batch(() => {
      this.jump(fork);
      if (travels) this.arrival.value = { serial: ++this.serial, move: step.move };
    });
    const played =
      step &&
      t("{colour, select, white {White} other {Black}} {move}.", {
        colour: step.move.piece.colour,
        move: moveWords(step.move),
      });
    announce(`${played ?? t("The starting position.")} ${checkWords(this.shown.peek())}`.trim());
  }

  /** Goes to a position without a word or an animation. */
  jump(fork: Fork): void {
    const [from, to] = [this.line.peek(), this.tree.lineTo(fork)];
    let shared = 0;
    while (shared < from.length && from[shared] === to[shared]) shared++;
    for (let ply = from.length; ply > shared; ply--) this.walker.back();
    for (const { move } of to.slice(shared)) this.walker.forward(move.uci);
    batch(() => {
      this.line.value = to;
      this.arrival.value = null;
    });
  }

  toStart(): void {
    this.show(this.tree.study.root);
  }

  back(): void {
    const step = this.step.peek();
    if (step) this.show(this.tree.parentOf(step));
  }

  forward(): void {
    const fork = this.fork.peek();
    this.show(fork.children[0] ?? fork);
  }

  toEnd(): void {
    const fork = this.fork.peek();
    this.show(mainLine(fork).at(-1) ?? fork);
  }

  /** Goes to the move that could be played instead of this one, `by` places further down the list. */
  sideways(by: number): void {
    const step = this.step.peek();
    if (!step) return;
    const { children } = this.tree.parentOf(step);
    this.show(children[children.indexOf(step) + by] ?? step);
  }

  /** Deletes the move shown, and all that follows it. */
  delete(): void {
    const step = this.step.peek();
    if (!step) return;
    batch(() => {
      this.jump(this.tree.parentOf(step));
      this.tree.delete(step);
    });
    announce(t("Deleted from {move} on.", { move: shownMove(step.move.san) }));
  }

  restore(): void {
    batch(() => this.show(this.tree.restore() ?? this.fork.peek()));
  }

  /** The walker, for a reader that must follow it from position to position. */
  private get here(): Walker {
    void this.fork.value;
    return this.walker;
  }
}
