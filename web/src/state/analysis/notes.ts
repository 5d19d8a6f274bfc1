// What comments and marks say. Besides prose, a comment may hold commands and a review's verdict.
import type { Fork, Step } from "../../core/study";
import { type Evaluation, VERDICTS, type Verdict } from "../../core/walker";
import { capitalised } from "../words";

const COMMAND = /\[%[^[\]]*\]/g;
const EVALUATION = /\[%eval\s+(#?)([-+]?\d*\.?\d+)[^[\]]*\]/;
const CLOCK = /\[%clk\s+(?:0+:0?)?(\d[\d:]*)[^[\]]*\]/;
const VERDICT = /\b(Inaccuracy|Mistake|Blunder)\. (\S+) was best\./;
/** What `orrery review` notes beside its verdict. */
const RECEIPT = /\[%review [^[\]]*\]/;
const NOT_PROSE = new RegExp(`${COMMAND.source}|${VERDICT.source}`, "g");

/** The marks that judge a move, of which it has at most one. */
export const JUDGING_MARKS = [
  { mark: 3, sign: "!!", name: "Brilliant move" },
  { mark: 1, sign: "!", name: "Good move" },
  { mark: 5, sign: "!?", name: "Interesting move" },
  { mark: 6, sign: "?!", name: "Dubious move" },
  { mark: 2, sign: "?", name: "Mistake" },
  { mark: 4, sign: "??", name: "Blunder" },
] as const;

export const VERDICT_MARKS: Readonly<Record<Verdict, number>> = { inaccuracy: 6, mistake: 2, blunder: 4 };

const OTHER_SIGNS: Readonly<Record<number, string>> = {
  7: "□",
  10: "=",
  13: "∞",
  14: "+=",
  15: "=+",
  16: "±",
  17: "-/+",
  18: "+−",
  19: "−+",
};

export const judgingMark = (mark: number): (typeof JUDGING_MARKS)[number] | undefined =>
  JUDGING_MARKS.find((each) => each.mark === mark);

/** "Nf3!? ±" */
export const markedSan = ({ move, marks }: Step): string =>
  move.san + marks.map((mark) => judgingMark(mark)?.sign ?? ` ${OTHER_SIGNS[mark] ?? `$${mark}`}`).join("");

export function toggleMark(step: Step, mark: number): void {
  const others = step.marks.filter((each) => !judgingMark(each));
  step.marks = step.marks.includes(mark) ? others : [mark, ...others];
}

const without = (comments: readonly string[], pattern: RegExp): string[] =>
  comments.map((comment) => comment.replace(pattern, "").trim()).filter(Boolean);

/** What is there to be read. */
export const wordsOf = (comments: readonly string[]): string => without(comments, COMMAND).join(" ");

/** What is there to be edited. */
export const proseOf = (comments: readonly string[]): string => without(comments, NOT_PROSE).join(" ");

/**
 * The comments with other prose, and their commands as they were. `earlier` is the prose that it replaces, in
 * which a command that is being typed must not be taken for one to keep.
 */
export function withProse(comments: readonly string[], prose: string, earlier: string): string[] {
  const kept = comments.flatMap((comment) =>
    comment === earlier.trim() ? [] : (comment.match(NOT_PROSE) ?? []),
  );
  return [kept.join(" "), prose.trim()].filter(Boolean);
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

export function verdictOf(step: Step): { verdict: Verdict; better: string } | null {
  const [, name, better] = find(step, VERDICT);
  const verdict = VERDICTS.find((each) => capitalised(each) === name);
  return verdict && better ? { verdict, better } : null;
}

/** Takes away the first evaluation, which is the one that counts. */
export function clearEvaluation(fork: Fork): void {
  const first = fork.comments.findIndex((comment) => EVALUATION.test(comment));
  fork.comments = fork.comments.flatMap((comment, index) =>
    index === first ? without([comment], EVALUATION) : comment,
  );
}

export function addEvaluation(fork: Fork, { score, mate }: Evaluation): void {
  fork.comments.unshift(`[%eval ${mate ? `#${mate}` : (score / 100).toFixed(2)}]`);
}

/** Takes away an earlier review's verdict, with its mark. */
export function clearVerdict(step: Step): void {
  const earlier = verdictOf(step);
  if (!earlier) return;
  step.marks = step.marks.filter((mark) => mark !== VERDICT_MARKS[earlier.verdict]);
  step.comments = without(without(step.comments, VERDICT), RECEIPT);
}

/** A mark that someone has given the move stays. */
export function addVerdict(step: Step, verdict: Verdict, better: string): void {
  if (!step.marks.some(judgingMark)) step.marks.unshift(VERDICT_MARKS[verdict]);
  step.comments.push(`${capitalised(verdict)}. ${better} was best.`);
}

/** "+0.4", or "−#3" when Black mates in three. */
export function evaluationText({ score, mate }: Evaluation): string {
  if (mate) return `${mate < 0 ? "−" : ""}#${Math.abs(mate)}`;
  const tenths = Math.round(Math.abs(score) / 10);
  return `${tenths === 0 ? "" : score < 0 ? "−" : "+"}${(tenths / 10).toFixed(1)}`;
}
