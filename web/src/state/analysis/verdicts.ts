// A review's verdict on a move: reading it from the move's comments, and saying it. docs/program/review.md has the format.

import type { Step } from "orrery-chess/study";
import { FLAWS, type Judgement, VERDICTS } from "orrery-chess/walker";
import { t } from "../../core/messages";
import { shownMove } from "../notation";

export interface Finding extends Judgement {
  /** In SAN. */
  readonly better: string;
}

const REVIEW_COMMAND = /\[%review\s[^[\]]*\]/;
const VERDICT_COMMAND = /\[%verdict\s+([a-z]+),([a-z-]*),([^\s,[\]]+)[^[\]]*\]/;
/** What a review writes for those who read the PGN. Release 1 wrote the verdict nowhere else. */
const SENTENCE = /(Inaccuracy|Mistake|Blunder)(?:: this (misses|allows) a forced mate)?\. (\S+) was best\./g;

/** The review's own sentence is the last before its commands that agrees with them. Any other is a player's. */
export function reviewSentenceIn(comment: string): RegExpMatchArray | undefined {
  const end = comment.search(REVIEW_COMMAND);
  if (end < 0) return undefined;
  const [, , , better] = VERDICT_COMMAND.exec(comment) ?? [];
  return [...comment.slice(0, end).matchAll(SENTENCE)]
    .filter(([, , , named]) => !better || named === better)
    .at(-1);
}

/** The verdict, the flaw and the better move, unchecked. */
function fieldsIn(comment: string): readonly (string | undefined)[] {
  if (!REVIEW_COMMAND.test(comment)) return [];
  const [, ...fields] = VERDICT_COMMAND.exec(comment) ?? [];
  if (fields[0]) return fields;
  const [, name, verb, better] = reviewSentenceIn(comment) ?? [];
  return [name?.toLowerCase(), `${verb}-mate`, better];
}

export function verdictOf({ comments }: Step): Finding | null {
  for (const [name, cause, better] of comments.map(fieldsIn)) {
    const verdict = VERDICTS.find((each) => each === name);
    if (verdict && better) return { verdict, flaw: FLAWS.find((each) => each === cause) ?? null, better };
  }
  return null;
}

export const verdictName = ({ verdict }: Judgement): string =>
  t("{verdict, select, inaccuracy {Inaccuracy} mistake {Mistake} other {Blunder}}.", { verdict });

/** As the list of a player's faults has it. */
export const briefVerdictWords = ({ verdict, better }: Finding): string =>
  t("{verdict, select, inaccuracy {Inaccuracy} mistake {Mistake} other {Blunder}}. {better} was best.", {
    verdict,
    better: shownMove(better),
  });

export function verdictWords(finding: Finding): string {
  const { verdict, flaw, better } = finding;
  if (!flaw) return briefVerdictWords(finding);
  const args = { verdict, better: shownMove(better) };
  return flaw === "misses-mate"
    ? t(
        "{verdict, select, inaccuracy {Inaccuracy} mistake {Mistake} other {Blunder}}: this misses a forced mate. {better} was best.",
        args,
      )
    : t(
        "{verdict, select, inaccuracy {Inaccuracy} mistake {Mistake} other {Blunder}}: this allows a forced mate. {better} was best.",
        args,
      );
}

/** Without the better move, which the player may want to look for. */
export function faultWords(move: string, { verdict, flaw }: Judgement): string {
  const args = { move, verdict };
  if (!flaw)
    return t(
      "{move} was {verdict, select, inaccuracy {an inaccuracy} mistake {a mistake} other {a blunder}}.",
      args,
    );
  return flaw === "misses-mate"
    ? t(
        "{move} was {verdict, select, inaccuracy {an inaccuracy} mistake {a mistake} other {a blunder}}: it misses a forced mate.",
        args,
      )
    : t(
        "{move} was {verdict, select, inaccuracy {an inaccuracy} mistake {a mistake} other {a blunder}}: it allows a forced mate.",
        args,
      );
}
