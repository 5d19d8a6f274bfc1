// Editing a study's tree of moves. Lines may be thousands of plies long, so nothing here recurses.
import { computed, signal } from "@preact/signals";
import { type Fork, mainLine, type Step, type Study, stepOf } from "orrery-chess/study";
import type { Move } from "orrery-chess/types";
import { endOf, followMainLine } from "./result";

export interface Entry {
  readonly step: Step;
  /** How many moves come before it. */
  readonly ply: number;
  /** 0 in the main line, 1 in its variations, and so on. */
  readonly depth: number;
  /** Whether it begins a variation, or takes up a line again after some. */
  readonly opens: boolean;
}

interface Deletion {
  readonly step: Step;
  readonly index: number;
}

/** Every move, in the order of PGN: each is followed by the variations that could take its place. */
function listMoves(root: Fork): Entry[] {
  const entries: Entry[] = [];
  const waiting: [Entry, Step[]][] = [];
  const goOn = (
    { children: [step, ...variations] }: Fork,
    ply: number,
    depth: number,
    opens: boolean,
  ): void => {
    if (step) waiting.push([{ step, ply, depth, opens }, variations]);
  };
  goOn(root, 0, 0, true);
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [entry, variations] = next;
    const { ply, depth } = entry;
    entries.push(entry);
    goOn(entry.step, ply + 1, depth, variations.length > 0);
    for (const step of variations.reverse()) waiting.push([{ step, ply, depth: depth + 1, opens: true }, []]);
  }
  return entries;
}

/** The steps of some moves, as far as the tree has them. */
export function follow(root: Fork, moves: readonly Move[]): Step[] {
  const line: Step[] = [];
  for (const { uci } of moves) {
    const step = (line.at(-1) ?? root).children.find(({ move }) => move.uci === uci);
    if (!step) break;
    line.push(step);
  }
  return line;
}

/** Where some moves lead, counted from 1 in the order of PGN; 0 for the start. */
export function placeOf(root: Fork, moves: readonly Move[]): number {
  const end = follow(root, moves).at(-1);
  return listMoves(root).findIndex(({ step }) => step === end) + 1;
}

export const placeOfEnd = (root: Fork): number =>
  placeOf(
    root,
    mainLine(root).map(({ move }) => move),
  );

export class Tree {
  /** Counts the changes. Whatever shows the study reads this, since the study itself is changed in place. */
  readonly revision = signal(0);
  readonly entries = computed(() => listMoves(this.watched.root));
  /** What has been deleted, the latest last. */
  readonly deletions = signal<readonly Deletion[]>([]);

  private readonly parents = new WeakMap<Step, Fork>();
  /** Of the main line, as the tags describe it. */
  private end: Fork;

  constructor(readonly study: Study) {
    this.end = endOf(study);
    for (const fork of [study.root, ...this.entries.peek().map(({ step }) => step)]) {
      for (const child of fork.children) this.parents.set(child, fork);
    }
  }

  /** The study, for a reader that must follow its changes. */
  get watched(): Study {
    void this.revision.value;
    return this.study;
  }

  /** To be called after comments or marks have been changed in place. */
  changed(): void {
    followMainLine(this.study, this.end);
    this.end = endOf(this.study);
    this.revision.value = this.revision.peek() + 1;
  }

  parentOf(step: Step): Fork {
    return this.parents.get(step) ?? this.study.root;
  }

  lineTo(fork: Fork): Step[] {
    const line: Step[] = [];
    for (let at = fork; isStep(at); at = this.parentOf(at)) line.push(at);
    return line.reverse();
  }

  /** The step for a move. A new one can be shown, but is no part of the study until it is attached. */
  stepFor(parent: Fork, move: Move): Step {
    const step = parent.children.find((child) => child.move.uci === move.uci) ?? stepOf(move);
    this.parents.set(step, parent);
    return step;
  }

  attach(step: Step): void {
    const { children } = this.parentOf(step);
    if (!children.includes(step)) this.insert(step, children.length);
  }

  /** Becomes another version of the study. A move that both have stays the same `Step`. */
  adopt({ tags, root }: Study): void {
    this.study.tags.clear();
    for (const [name, value] of tags) this.study.tags.set(name, value);
    const waiting: [Fork, Fork][] = [[this.study.root, root]];
    for (const [ours, theirs] of waiting) {
      const known = ours === theirs ? [] : [...ours.children];
      const children = theirs.children.map((child) => {
        const index = known.findIndex(({ move }) => move.uci === child.move.uci);
        const [step = child] = index < 0 ? [] : known.splice(index, 1);
        this.parents.set(step, ours);
        waiting.push([step, child]);
        return step;
      });
      Object.assign(ours, theirs, { children });
    }
    this.end = endOf(this.study);
    this.changed();
  }

  /** The first moves of the variations that a position lies in, the innermost last. */
  branchesTo(fork: Fork): Step[] {
    return this.lineTo(fork).filter((step) => this.parentOf(step).children[0] !== step);
  }

  /** Moves the innermost variation up one place. */
  promote(fork: Fork): void {
    const branch = this.branchesTo(fork).at(-1);
    if (branch) this.insert(branch, this.detach(branch) - 1);
  }

  makeMain(fork: Fork): void {
    for (const branch of this.branchesTo(fork)) {
      this.detach(branch);
      this.insert(branch, 0);
    }
  }

  /** Deletes a move and all that follows it, in a way that `restore` can take back. */
  delete(step: Step): void {
    this.deletions.value = [...this.deletions.peek(), { step, index: this.detach(step) }];
  }

  /** Puts back the latest deletion, and returns it. */
  restore(): Step | undefined {
    const deletion = this.deletions.peek().at(-1);
    this.deletions.value = this.deletions.peek().slice(0, -1);
    if (deletion) this.insert(deletion.step, deletion.index);
    return deletion?.step;
  }

  /** Returns the place that the step had among its siblings. */
  private detach(step: Step): number {
    const { children } = this.parentOf(step);
    const index = children.indexOf(step);
    children.splice(index, 1);
    this.changed();
    return index;
  }

  private insert(step: Step, index: number): void {
    this.parentOf(step).children.splice(index, 0, step);
    this.changed();
  }
}

export const isStep = (fork: Fork): fork is Step => "move" in fork;
