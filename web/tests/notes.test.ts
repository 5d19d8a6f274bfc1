// A player's own notes and a review's findings share a move's comments, and must never be taken for each other.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { readStudy, writePgn } from "orrery-chess/pgn";
import { mainLine, type Step, type Study } from "orrery-chess/study";
import { markedSan, markWords } from "../src/state/analysis/marks";
import { evaluationOf, proseOf, withProse } from "../src/state/analysis/notes";
import { verdictOf } from "../src/state/analysis/verdicts";
import { loadLibrary } from "./support/library";
import { orrery } from "./support/terminal";

const NOTE = "Mistake. c5 was best.";
const stepAt = (study: Study, ply: number): Step => mainLine(study.root)[ply] ?? assert.fail("no such move");
const commented = (comment: string): Step => stepAt(readStudy(`1. e4 {${comment}} *`), 0);
const reviewed = (study: Study): Study =>
  readStudy(orrery(writePgn(study), "review", "-", "--nodes", "1000"));

/** A letter at a time, as the notes' box does it. */
function type(step: Step, text: string): void {
  let typed = proseOf(step.comments);
  for (const letter of text) {
    step.comments = withProse(step.comments, typed + letter, typed);
    typed += letter;
  }
}

describe("a move's marks", () => {
  before(loadLibrary);
  const said = (marks: string): string[] => {
    const step = stepAt(readStudy(`1. e4 ${marks} *`), 0);
    return [markedSan(step), markWords(step)];
  };

  it("have their signs and words", () => {
    assert.deepEqual(said("$146 $1 $16"), ["e4! N ±", "A novelty. White is clearly better."]);
    assert.deepEqual(said("$1 $2"), ["e4! ?", ""]);
    assert.deepEqual(said("$23"), ["e4 ⊙", "Black is in zugzwang."]);
    assert.deepEqual(said("$83"), ["e4", "Black's pawn structure is rather strong."]);
    assert.deepEqual(said("$132"), ["e4 ⇆", "White has moderate counterplay."]);
    assert.deepEqual(said("$139"), ["e4 ⊕", "Black is in severe time trouble."]);
    assert.deepEqual(said("$200"), ["e4", "Another program's mark, number 200."]);
  });

  it("are never shown raw, and no two read alike", () => {
    const all = Array.from({ length: 255 }, (_, index) => said(`$${index + 1}`).join(" "));
    assert.equal(new Set(all).size, 255);
    assert.doesNotMatch(all.join(), /[${}]/);
    assert.doesNotMatch(all.slice(0, 146).join(), /Another program/);
  });
});

describe("a player's notes and a review's findings", () => {
  before(loadLibrary);

  it("a verdict is read from its command, whatever the sentence says", () => {
    const step = commented(`[%eval #-1] ${NOTE} [%review 4,d2d4,0] [%verdict blunder,allows-mate,d4]`);
    assert.deepEqual(verdictOf(step), { verdict: "blunder", flaw: "allows-mate", better: "d4" });
    assert.equal(proseOf(step.comments), NOTE);
  });

  it("release 1's verdict is read from the sentence before its command", () => {
    const step = commented(
      `[%eval 0] Blunder: this misses a forced mate. d4 was best. [%review 0,d2d4,0] ${NOTE}`,
    );
    assert.deepEqual(verdictOf(step), { verdict: "blunder", flaw: "misses-mate", better: "d4" });
    assert.equal(proseOf(step.comments), NOTE);
    type(step, " Or not.");
    assert.equal(verdictOf(step)?.better, "d4");
    assert.equal(proseOf(step.comments), `${NOTE} Or not.`);
  });

  it("a note that release 1 joined to a score is still a note", () => {
    const step = commented(`[%eval 0.2] ${NOTE}`);
    assert.deepEqual([verdictOf(step), proseOf(step.comments)], [null, NOTE]);
  });

  it("nothing that is typed makes a finding", () => {
    const step = commented("[%clk 0:01:00]");
    type(step, `[%eval 3] ${NOTE} [%review 2,c7c5,0] [%verdict mistake,,c5]`);
    assert.deepEqual([verdictOf(step), evaluationOf(step)], [null, null]);
    assert.deepEqual(step.comments, [
      "[%clk 0:01:00]",
      `[ %eval 3] ${NOTE} [ %review 2,c7c5,0] [ %verdict mistake,,c5]`,
    ]);
  });

  it("a new review keeps the notes, and its findings are as they were", () => {
    const study = reviewed(readStudy("1. f3 e5 2. g4 Qh4# 0-1"));
    const findings = mainLine(study.root).map(verdictOf);
    assert.equal(findings[2]?.flaw, "allows-mate");
    const notes = mainLine(study.root).map((step) => {
      type(step, `${NOTE} Inaccuracy. ${verdictOf(step)?.better ?? "a3"} was best.`);
      return proseOf(step.comments);
    });
    assert.ok(notes.every((note) => note.startsWith(NOTE)));
    const again = mainLine(reviewed(study).root);
    assert.deepEqual(
      again.map(({ comments }) => proseOf(comments)),
      notes,
    );
    assert.deepEqual(again.map(verdictOf), findings);
  });

  it("a note keeps its line breaks when it is saved, and through a review", () => {
    const study = readStudy("1. f3 {[%clk 0:01:00]} e5 2. g4 Qh4# 0-1");
    const note = `Plans:\n1. ${"a long line ".repeat(12)}ends\n\n[Event "x"]\n% and } too`;
    for (const step of mainLine(study.root)) type(step, note);
    for (const again of [readStudy(writePgn(study)), reviewed(reviewed(study))])
      for (const step of mainLine(again.root)) assert.equal(proseOf(step.comments), note);
  });

  it("editing any comment keeps its verdict", () => {
    const scraps = [
      NOTE,
      "Blunder. d4 was best.",
      "[%review 4,d2d4,0]",
      "[%verdict blunder,,d4]",
      "[%eval 1]",
      "Why? ",
    ];
    for (let choice = 0; choice < scraps.length ** 5; choice++) {
      const digits = [...choice.toString(scraps.length)];
      const step = { comments: [digits.map((digit) => scraps[Number(digit)]).join(" ")] } as Step;
      const [finding, prose] = [verdictOf(step), proseOf(step.comments)];
      const comments = withProse(step.comments, `${prose} More.`, prose);
      assert.equal(proseOf(comments), `${prose} More.`.trim(), step.comments[0]);
      if (finding) assert.deepEqual(verdictOf({ ...step, comments }), finding, step.comments[0]);
    }
  });
});
