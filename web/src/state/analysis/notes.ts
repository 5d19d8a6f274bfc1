// What comments and marks say. Besides prose, a comment may hold commands and a review's verdict.
import type { Fork, Step } from "../../core/study";
import { type Evaluation, type Judgement, VERDICTS, type Verdict } from "../../core/walker";
import { capitalised } from "../text";

const COMMAND = /\[%[^[\]]*\]/g;
const EVALUATION = /\[%eval\s+(#?)([-+]?\d*\.?\d+)[^[\]]*\]/;
const CLOCK = /\[%clk\s+(?:0+:0?)?(\d[\d:]*)[^[\]]*\]/;
const VERDICT =
  /\b(Inaccuracy|Mistake|Blunder)(?:: this ((?:misses|allows) a forced mate))?\. (\S+) was best\./;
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

const judgingMark = (mark: number): (typeof JUDGING_MARKS)[number] | undefined =>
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

/** `better` is in SAN. */
export function verdictOf(step: Step): (Judgement & { better: string }) | null {
  const [, name, flaw = null, better] = find(step, VERDICT);
  const verdict = VERDICTS.find((each) => capitalised(each) === name);
  return verdict && better ? { verdict, flaw, better } : null;
}

export const withArticle = (verdict: Verdict): string =>
  `${verdict === "inaccuracy" ? "an" : "a"} ${verdict}`;

/** "+0.4", "−14", or "−#3" when Black mates in three. */
export function evaluationText({ score, mate }: Evaluation): string {
  if (mate) return `${mate < 0 ? "−" : ""}#${Math.abs(mate)}`;
  const tenths = Math.round(Math.abs(score) / 10);
  return `${tenths === 0 ? "" : score < 0 ? "−" : "+"}${(tenths / 10).toFixed(tenths < 100 ? 1 : 0)}`;
}
