// Solved endings in the page's WASM, without a browser.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { Engine } from "orrery-chess/engine";
import type { Setup } from "orrery-chess/types";
import { finish, loadLibrary } from "./support/library";

const ROOK_MATE: Setup = { variant: "chess", fen: "8/8/8/8/8/2k5/1R6/K7 w" };
const TWO_ROOKS: Setup = { variant: "spherical", fen: "8/8/8/8/k7/1R5R/8/K7 w" };
const SPACE_QUEEN: Setup = {
  variant: "space",
  fen: "8/8/8/8/5k2/8/8/KQ6|8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8 w",
};

describe("solved endings", () => {
  before(loadLibrary);

  it("a probe's best moves lead to mate, on the very move", () => {
    const engine = new Engine();
    const moves: string[] = [];
    for (let plies = 9; plies >= 0; plies--) {
      const { result } = finish(engine.probe({ setup: TWO_ROOKS, moves }));
      assert.deepEqual([result?.outcome, result?.moves], [plies % 2 ? "win" : "loss", Math.ceil(plies / 2)]);
      assert.equal(result?.best === null, plies === 0);
      if (result?.best) moves.push(result.best);
    }
  });

  it("a probe knows draws, and has no answer where no quick table has one", () => {
    const engine = new Engine();
    const outcome = (setup: Setup): string | undefined =>
      finish(engine.probe({ setup, moves: [] })).result?.outcome;
    assert.equal(outcome({ variant: "spherical", fen: "8/8/7R/1k6/8/8/K7/8 w" }), "draw");
    assert.equal(outcome({ variant: "spherical" }), undefined);
    assert.equal(outcome({ variant: "chess", fen: "4k3/p7/8/8/8/8/P7/4K3 w" }), undefined);
  });

  it("the upper levels and analysis build a table of three pieces, and the lower levels do not", () => {
    const question = { setup: ROOK_MATE, moves: [], seed: 1, depth: 3 };
    assert.equal(finish(new Engine().search({ ...question, level: 7 })).result.mate, 0);
    assert.equal(finish(new Engine().search({ ...question, level: 8 })).result.mate, 16);
    const { result } = finish(new Engine().lines({ ...question, lines: 2, moveTimeMs: 0 }));
    assert.equal(result[0]?.mate, 16);
  });

  it("a review knows the length of a mate", () => {
    const engine = new Engine();
    finish(engine.review({ setup: ROOK_MATE, moves: ["a1b1"] }));
    assert.match(engine.annotate('[FEN "8/8/8/8/8/2k5/1R6/K7 w - - 0 1"]\n1. Kb1 *'), /#16/);
  });

  it("a build that is stopped is taken up where it was", () => {
    const question = { setup: TWO_ROOKS, moves: [] };
    const whole = finish(new Engine().probe(question));
    const engine = new Engine();
    const stopped = engine.probe(question);
    const slicesBefore = 20;
    for (let slice = 0; slice < slicesBefore; slice++) assert.equal(stopped.next().done, false);
    stopped.return(null);
    assert.deepEqual(finish(engine.probe(question)), { ...whole, slices: whole.slices - slicesBefore });
  });

  it("one engine answers for each game in turn", () => {
    const engine = new Engine();
    const lengths = [ROOK_MATE, SPACE_QUEEN, ROOK_MATE].map(
      (setup) => finish(engine.probe({ setup, moves: [] })).result?.moves,
    );
    assert.deepEqual(lengths, [16, 12, 16]);
  });
});
