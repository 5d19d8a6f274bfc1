// What comments say. Besides prose, a comment may hold commands and a review's verdict.
import type { Fork } from "orrery-chess/study";
import type { Evaluation } from "orrery-chess/walker";
import { decimal } from "../locale";
import { reviewSentenceIn } from "./verdicts";

const COMMAND = /\[%[^[\]]*\]/g;
const EVALUATION = /\[%eval\s+(#?)([-+]?\d*\.?\d+)[^[\]]*\]/;
const CLOCK = /\[%clk\s+(?:0+:0?)?(\d[\d:]*)[^[\]]*\]/;
const REVIEWS_OPENING = /\[%(?=eval|review|verdict)/g;

/** Tells what someone wrote from what a program did: the commands, and a review's sentence. */
function partsOf(comment: string): { prose: string; generated: string[] } {
  const { 0: sentence = "", index = 0 } = reviewSentenceIn(comment) ?? {};
  const [before, after] = [comment.slice(0, index), comment.slice(index + sentence.length)];
  return {
    prose: (before.replace(COMMAND, "") + after.replace(COMMAND, "")).trim(),
    generated: [...(before.match(COMMAND) ?? []), sentence, ...(after.match(COMMAND) ?? [])].filter(Boolean),
  };
}

export const proseOf = (comments: readonly string[]): string =>
  comments
    .map((comment) => partsOf(comment).prose)
    .filter(Boolean)
    .join(" ");

/** A blank keeps a typed command of a review as prose, which is neither believed nor replaced later. */
const asComment = (typed: string): string => typed.trim().replace(REVIEWS_OPENING, "[ %");

/**
 * The comments with other prose, and their commands as they were. `earlier` is the prose that it replaces, in
 * which a command that is being typed must not be taken for one to keep.
 */
export function withProse(comments: readonly string[], prose: string, earlier: string): string[] {
  const replaced = asComment(earlier);
  const generated = comments.flatMap((comment) => (comment === replaced ? [] : partsOf(comment).generated));
  return [generated.join(" "), asComment(prose)].filter(Boolean);
}

const find = ({ comments }: Fork, pattern: RegExp): string[] => pattern.exec(comments.join(" ")) ?? [];

/** "4:32", or "1:04:32". */
export const clockOf = (fork: Fork): string | undefined => find(fork, CLOCK)[1];

export function evaluationOf(fork: Fork): Evaluation | null {
  const [, mates, amount] = find(fork, EVALUATION);
  if (amount === undefined) return null;
  const bounded = Math.max(-1000, Math.min(1000, Number(amount)));
  return mates ? { score: 0, mate: Math.round(bounded) } : { score: Math.round(100 * bounded), mate: 0 };
}

/** "+0.4", "−14", or "−#3" when Black mates in three. */
export function evaluationText({ score, mate }: Evaluation): string {
  if (mate) return `${mate < 0 ? "−" : ""}#${Math.abs(mate)}`;
  const tenths = Math.round(Math.abs(score) / 10);
  return `${tenths === 0 ? "" : score < 0 ? "−" : "+"}${decimal((tenths / 10).toFixed(tenths < 100 ? 1 : 0))}`;
}
