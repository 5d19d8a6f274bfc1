// What the page says of a position, with no browser.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { Game, withGame } from "../src/core/game";
import { checkWords } from "../src/state/words";
import { loadLibrary } from "./support/library";

const wordsAt = (fen: string): string =>
  withGame(new Game({ variant: "chess", fen }), (game) => checkWords(game.positionAt(), "chess"));

describe("words", () => {
  before(loadLibrary);

  it("tell a mate from a check", () => {
    assert.equal(wordsAt("R5k1/5ppp/8/8/8/8/8/4K3 b"), "Mate from the rook on a8.");
    assert.equal(wordsAt("R5k1/5pp1/8/8/8/8/8/4K3 b"), "Check from the rook on a8.");
  });
});
