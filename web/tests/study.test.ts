// What a study keeps through PGN, and how its tags follow its moves.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { readStudy, writePgn } from "orrery-chess/pgn";
import { mainLine, type Step } from "orrery-chess/study";
import { Tree } from "../src/state/analysis/tree";
import { loadLibrary } from "./support/library";
import { orrery } from "./support/terminal";

const stepAt = ({ study }: Tree, ply: number): Step =>
  mainLine(study.root)[ply] ?? assert.fail("no such move");
const rival = (tree: Tree, ply: number): Step =>
  stepAt(tree, ply - 1).children[1] ?? assert.fail("no variation");
const outcome = ({ study }: Tree): unknown[] =>
  ["Result", "Termination", "PlyCount"].map((name) => study.tags.get(name));

describe("a study", () => {
  before(loadLibrary);

  it("keeps a note's line breaks, even through the command line", () => {
    const notes = ["One\nTwo\n\n% three }", `${"long ".repeat(40)}line\nend`, "[%br] [%%br]\n"];
    const study = readStudy("1. e4 *");
    study.root.comments = notes;
    assert.deepEqual(readStudy(orrery(writePgn(study), "pgn", "format", "-")).root.comments, notes);
    assert.deepEqual(readStudy("{folded\nline} 1. e4 *").root.comments, ["folded line"]);
  });

  it("has the result of its main line, and gets the old one back with the old line", () => {
    const tags = '[Termination "time forfeit"] [PlyCount "5"]';
    const tree = new Tree(readStudy(`${tags} 1. f3 e5 2. e4 (2. g4 Qh4#) Nc6 3. d3 1-0`));
    tree.changed();
    assert.deepEqual(outcome(tree), ["1-0", "time forfeit", "5"]);
    tree.promote(rival(tree, 2));
    assert.deepEqual(outcome(tree), ["0-1", undefined, "4"]);
    tree.delete(stepAt(tree, 3));
    assert.deepEqual(outcome(tree), ["*", undefined, "3"]);

    const reopened = new Tree(readStudy(writePgn(tree.study)));
    reopened.makeMain(rival(reopened, 2));
    assert.deepEqual(outcome(reopened), ["1-0", "time forfeit", "5"]);
    assert.deepEqual(stepAt(reopened, 4).comments, []);
  });
});
