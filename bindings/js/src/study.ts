// A recorded game as the page holds it: tags, and a tree of moves with their comments and marks.
import type { Move, Setup } from "./types";

/** The start of the game, or the position after a move. */
export interface Fork {
  /** Commands such as [%clk 0:05:00] are part of the text. Line breaks are kept; runs of spaces are not. */
  comments: string[];
  /** The first goes on with the line; the others are its variations. */
  children: Step[];
}

export interface Step extends Fork {
  readonly move: Move;
  /** NAGs. */
  marks: number[];
  /** Comments that stand before the move, as at the head of a variation. */
  preface: string[];
}

export interface Study {
  readonly setup: Setup;
  /** With Result, but without those that follow from `setup`. */
  readonly tags: Map<string, string>;
  readonly root: Fork;
}

export const stepOf = (move: Move): Step => ({ move, marks: [], preface: [], comments: [], children: [] });

/** A study of one line of play. */
export function studyOf(setup: Setup, moves: readonly Move[] = [], tags = new Map<string, string>()): Study {
  const root: Fork = { comments: [], children: [] };
  let end = root;
  for (const step of moves.map(stepOf)) {
    end.children.push(step);
    end = step;
  }
  return { setup, tags, root };
}

/** The steps that follow, taking the first at each fork. */
export function mainLine(from: Fork): Step[] {
  const line: Step[] = [];
  for (let [step] = from.children; step; [step] = step.children) line.push(step);
  return line;
}
