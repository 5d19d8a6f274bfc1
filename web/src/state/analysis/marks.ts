// The signs and words of PGN's numeric annotation glyphs (NAGs).

import type { Step } from "orrery-chess/study";
import { t } from "../../core/messages";
import { shownMove } from "../notation";

/** The marks that judge a move, of which it has at most one. */
export const JUDGING_MARKS = [
  { mark: 3, sign: "!!", name: t("Brilliant move") },
  { mark: 1, sign: "!", name: t("Good move") },
  { mark: 5, sign: "!?", name: t("Interesting move") },
  { mark: 6, sign: "?!", name: t("Dubious move") },
  { mark: 2, sign: "?", name: t("Mistake") },
  { mark: 4, sign: "??", name: t("Blunder") },
] as const;

/** The sign is empty where chess books have none. */
type Meaning = readonly [sign: string, words: () => string];

/** From 140 on they are not in PGN's standard, but chess programs agree on them. */
const SINGLE_MARKS: Readonly<Record<number, Meaning>> = {
  0: ["", () => ""],
  7: ["□", () => t("A forced move.")],
  8: ["□", () => t("The only reasonable move.")],
  9: ["", () => t("The worst move.")],
  10: ["=", () => t("The position is drawish.")],
  11: ["=", () => t("The chances are equal, in a quiet position.")],
  12: ["=", () => t("The chances are equal, in an active position.")],
  13: ["∞", () => t("The position is unclear.")],
  14: ["+=", () => t("White is slightly better.")],
  15: ["=+", () => t("Black is slightly better.")],
  16: ["±", () => t("White is clearly better.")],
  17: ["∓", () => t("Black is clearly better.")],
  18: ["+−", () => t("White is winning.")],
  19: ["−+", () => t("Black is winning.")],
  20: ["+−", () => t("White has a crushing advantage.")],
  21: ["−+", () => t("Black has a crushing advantage.")],
  140: ["∆", () => t("This is the idea.")],
  141: ["∇", () => t("This is what the move prevents.")],
  142: ["⌓", () => t("This is better.")],
  143: ["≤", () => t("This is worse.")],
  144: ["=", () => t("This is just as good.")],
  145: ["RR", () => t("An editor's remark.")],
  146: ["N", () => t("A novelty.")],
};

/**
 * From 22 to 139, an even mark speaks of White and the next says the same of Black. Each row covers the marks from
 * its first up to the next row's, and `degree` counts their pairs from 0.
 */
const PAIRED_MARKS: readonly (readonly [
  first: number,
  sign: string,
  words: (args: { colour: string; degree: string }) => string,
])[] = [
  [22, "⊙", (args) => t("{colour, select, white {White} other {Black}} is in zugzwang.", args)],
  [
    24,
    "○",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}} has a {degree, select, 0 {slight} 1 {moderate} other {decisive}} advantage in space.",
        args,
      ),
  ],
  [
    30,
    "⟳",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}} has a {degree, select, 0 {slight} 1 {moderate} other {decisive}} lead in development.",
        args,
      ),
  ],
  [
    36,
    "↑",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}} has {degree, select, 0 {the} other {a lasting}} initiative.",
        args,
      ),
  ],
  [40, "→", (args) => t("{colour, select, white {White} other {Black}} has the attack.", args)],
  [
    42,
    "",
    (args) =>
      t("{colour, select, white {White} other {Black}} has too little compensation for the material.", args),
  ],
  [
    44,
    "=∞",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}} has {degree, select, 0 {enough} other {more than enough}} compensation for the material.",
        args,
      ),
  ],
  [
    48,
    "⊞",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}} has a {degree, select, 0 {slight} 1 {moderate} other {decisive}} advantage in the centre.",
        args,
      ),
  ],
  [
    54,
    "≫",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}} has a {degree, select, 0 {slight} 1 {moderate} other {decisive}} advantage on the kingside.",
        args,
      ),
  ],
  [
    60,
    "≪",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}} has a {degree, select, 0 {slight} 1 {moderate} other {decisive}} advantage on the queenside.",
        args,
      ),
  ],
  [
    66,
    "",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}}'s first rank is {degree, select, 0 {vulnerable} other {well protected}}.",
        args,
      ),
  ],
  [
    70,
    "",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}}'s king is {degree, select, 0 {poorly} other {well}} protected.",
        args,
      ),
  ],
  [
    74,
    "",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}}'s king is {degree, select, 0 {poorly} other {well}} placed.",
        args,
      ),
  ],
  [
    78,
    "",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}}'s pawn structure is {degree, select, 0 {very weak} 1 {rather weak} 2 {rather strong} other {very strong}}.",
        args,
      ),
  ],
  [
    86,
    "",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}}'s knights are {degree, select, 0 {poorly} other {well}} placed.",
        args,
      ),
  ],
  [
    90,
    "",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}}'s bishops are {degree, select, 0 {poorly} other {well}} placed.",
        args,
      ),
  ],
  [
    94,
    "",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}}'s rooks are {degree, select, 0 {poorly} other {well}} placed.",
        args,
      ),
  ],
  [
    98,
    "",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}}'s queen is {degree, select, 0 {poorly} other {well}} placed.",
        args,
      ),
  ],
  [
    102,
    "",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}}'s pieces work {degree, select, 0 {poorly} other {well}} together.",
        args,
      ),
  ],
  [
    106,
    "",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}} has played the opening {degree, select, 0 {very poorly} 1 {poorly} 2 {well} other {very well}}.",
        args,
      ),
  ],
  [
    114,
    "",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}} has played the middlegame {degree, select, 0 {very poorly} 1 {poorly} 2 {well} other {very well}}.",
        args,
      ),
  ],
  [
    122,
    "",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}} has played the ending {degree, select, 0 {very poorly} 1 {poorly} 2 {well} other {very well}}.",
        args,
      ),
  ],
  [
    130,
    "⇆",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}} has {degree, select, 0 {slight} 1 {moderate} other {decisive}} counterplay.",
        args,
      ),
  ],
  [
    136,
    "⊕",
    (args) =>
      t(
        "{colour, select, white {White} other {Black}} is in {degree, select, 0 {some} other {severe}} time trouble.",
        args,
      ),
  ],
];
const LAST_PAIRED_MARK = 139;

const judgingMark = (mark: number): (typeof JUDGING_MARKS)[number] | undefined =>
  JUDGING_MARKS.find((each) => each.mark === mark);

function meaningOf(mark: number): Meaning {
  const judging = judgingMark(mark);
  // Everyone knows these signs.
  if (judging) return [judging.sign, () => ""];
  const row = PAIRED_MARKS.filter(([first]) => first <= mark && mark <= LAST_PAIRED_MARK).at(-1);
  if (!row) return SINGLE_MARKS[mark] ?? ["", () => t("Another program's mark, number {mark}.", { mark })];
  const [first, sign, words] = row;
  const args = { colour: mark % 2 === 0 ? "white" : "black", degree: `${Math.floor((mark - first) / 2)}` };
  return [sign, () => words(args)];
}

/** "Nf3!? ±". Only one sign is joined to the move, since "!" and "?" together would read as a third. */
export function markedSan({ move, marks }: Step): string {
  const joined = marks.find(judgingMark);
  const others = marks.filter((mark) => mark !== joined).map((mark) => meaningOf(mark)[0]);
  return [shownMove(move.san) + (joined ? meaningOf(joined)[0] : ""), ...others].filter(Boolean).join(" ");
}

/** "A novelty. White is clearly better." */
export const markWords = ({ marks }: Step): string =>
  marks
    .map((mark) => meaningOf(mark)[1]())
    .filter(Boolean)
    .join(" ");

export function toggleMark(step: Step, mark: number): void {
  const others = step.marks.filter((each) => !judgingMark(each));
  step.marks = step.marks.includes(mark) ? others : [mark, ...others];
}
