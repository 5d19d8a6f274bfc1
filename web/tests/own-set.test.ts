// The player's set of stars, as the editor, the referee and other people's games meet it. No browser.
import "./support/globals";
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { cellNamed } from "orrery-chess/cells";
import type { Setup } from "orrery-chess/types";
import { type Dispute, packDispute, withOptions } from "../src/state/editor/dispute";
import { draftOf } from "../src/state/editor/draft";
import { Editor } from "../src/state/editor/editor";
import { Referee } from "../src/state/editor/referee";
import { lastDispute, loadDraft, openDispute, wouldLose } from "../src/state/editor/saved-setups";
import { chosenSetup } from "../src/state/game/new-game";
import { changeVariantSettings } from "../src/state/settings";
import { optionWords } from "../src/variants";
import { loadLibrary } from "./support/library";

const ROOK = "4k3/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/1R2K3 w - - 0 1";
const disputeOf = (setup: Setup): Dispute => ({ setup, doubleStep: null, moves: [] });

/** Other tests share the settings, so they are put back at once. */
function withStars(stars: string, test: () => void): void {
  changeVariantSettings({ stars, kingSquares: undefined, enPassant: undefined });
  try {
    test();
  } finally {
    changeVariantSettings({ stars: undefined });
  }
}

function afterAsking<T>(dispute: Dispute, move: string, look: (referee: Referee) => T): T {
  const referee = new Referee(dispute);
  referee.ask(move);
  const seen = look(referee);
  referee.close();
  return seen;
}

const isLegal = (dispute: Dispute, move: string): boolean =>
  afterAsking(dispute, move, ({ decision }) => Boolean(decision.value?.move));

describe("the player's set", { concurrency: 1 }, () => {
  before(loadLibrary);

  it("is followed by an open editor, its Undo, and the set-up that it keeps", () =>
    withStars("a3", () => {
      const editor = new Editor(loadDraft("space"));
      editor.load(ROOK);
      editor.change({ turn: "black" });
      changeVariantSettings({ stars: "b3" });
      const reopened = new Editor(loadDraft("space"));
      editor.undo();
      assert.deepEqual([editor.layout.stars, reopened.layout.stars], [[cellNamed("b3")], [cellNamed("b3")]]);
      assert.ok(isLegal(disputeOf(editor.draft.value.setup), "Rb3/A"));
    }));

  it("has one set-up, which an editor in another tab follows and does not overwrite", () => {
    const [here, there] = [new Editor(loadDraft("space")), new Editor(loadDraft("space"))];
    here.load();
    const stop = here.followOtherTabs();
    there.load(ROOK);
    dispatchEvent(Object.assign(new Event("storage"), { key: "orrery.editor.space" }));
    stop();
    here.change({ turn: "black" });
    assert.equal(loadDraft("space").setup.fen, ROOK.replace(" w ", " b "));
    here.undo();
    here.undo();
    assert.equal(loadDraft("space").pieces.length, 32);
  });

  it("is followed by the last dispute, and by no link to another", () =>
    withStars("a3", () => {
      assert.ok(isLegal(disputeOf({ ...chosenSetup("space"), fen: ROOK }), "Rb2"));
      const last = lastDispute() ?? "";
      const theirs = packDispute(disputeOf({ variant: "space", stars: "b4", fen: ROOK }));
      changeVariantSettings({ stars: "b3" });
      assert.ok(isLegal(openDispute(theirs), "Rb4/A"));
      assert.equal(lastDispute(), last);
      const { setup, moves } = openDispute(last);
      assert.deepEqual([setup.stars, moves.map(({ san }) => san)], ["b3", ["Rb2/C"]]);
    }));

  it("is left alone by a position that comes with another", () =>
    withStars("b3", () => {
      const editor = new Editor(loadDraft("space"));
      editor.take(draftOf({ variant: "space", stars: "h5", fen: ROOK }));
      editor.change({ turn: "black" });
      assert.deepEqual(editor.layout.stars, [cellNamed("h5")]);
      editor.setOwnRules({ variant: "space", stars: "-" });
      assert.deepEqual([editor.layout.stars, chosenSetup("space").stars], [[], "b3"]);
      assert.deepEqual(new Editor(loadDraft("space")).layout.stars, [cellNamed("b3")]);
      editor.load();
      assert.deepEqual([editor.layout.stars, editor.ownRules.value], [[cellNamed("b3")], null]);
    }));

  it("decides en passant for a double step that came before the position", () => {
    const fen = "4k3/8/8/1P6/8/8/8/8|8/8/8/p7/8/8/8/8|8/8/8/8/8/8/8/4K3 w - - 0 1";
    const dispute = { setup: { variant: "space", fen }, doubleStep: cellNamed("Ba5"), moves: [] };
    assert.ok(!isLegal(dispute, "bxa6"));
    assert.ok(isLegal(withOptions(dispute, { variant: "space", enPassant: "departure" }), "bxa6"));
  });

  it("is described only where it is not the usual one", () => {
    const words = (options: object): string => optionWords({ variant: "space", ...options });
    assert.equal(words({ stars: "f6,c6,e5,d5,e4,d4,f3,c3", enPassant: "arrival" }), "");
    assert.equal(optionWords({ variant: "chess", stars: "a3" }), "");
    assert.equal(words({ stars: "e4;a3" }), "This game has other stars: a3, e4.");
    assert.equal(
      words({ kingSquares: "-", enPassant: "departure" }),
      "This game has no king squares. En passant is played on the level where the double step was made.",
    );
  });
});

describe("a kept set-up", () => {
  before(loadLibrary);

  it("is worth asking about, unless it is empty, the opening, or where the dispute began", () => {
    const setup = { variant: "chess", fen: "4k3/8/8/8/8/8/8/R3K3 w - - 0 1" };
    const given = afterAsking(disputeOf(setup), "Ra2", ({ dispute }) => dispute);
    const kept = ["4k3/8/8/8/8/8/8/Q3K3 w", "8/8/8/8/8/8/8/8 w", undefined, setup.fen];
    assert.deepEqual(
      kept.map((fen) => wouldLose(draftOf({ variant: "chess", fen }), given)),
      [true, false, false, false],
    );
  });

  it("is known to be finished by the editor and the referee", () => {
    const ended = (variant: string, fen: string): [string, boolean] => [
      new Editor(draftOf({ variant, fen })).ending.value,
      afterAsking(disputeOf({ variant, fen }), "?", ({ isOver }) => isOver.value),
    ];
    assert.deepEqual(ended("chess", "R3k3/8/4K3/8/8/8/8/8 b - - 0 1"), ["White wins by checkmate", true]);
    assert.match(ended("chess", "7k/5Q2/8/8/8/8/8/K7 b - - 0 1").join(), /stalemate,true/i);
    assert.match(ended("spherical", "8/8/4k3/8/8/4K3/8/8 w - - 0 1").join(), /draw.*,true/i);
    assert.deepEqual(ended("space", ROOK.replace("0 1", "100 80")), ["", false]);
  });
});
