import "./support/globals";
import assert from "node:assert/strict";
import { afterEach, before, describe, it } from "node:test";
import { cellNamed } from "orrery-chess/cells";
import type { Move, Variant } from "orrery-chess/types";
import { MoveInput } from "../src/state/board/move-input";
import type { Pointer } from "../src/state/board/view-input";
import { LocalGame } from "../src/state/game/local-game";
import { loadLibrary } from "./support/library";
import { recordText } from "./support/player";

let closers: (() => void)[] = [];

function open(variant: Variant, fen?: string, warns = false) {
  const game = new LocalGame(JSON.parse(recordText(variant, fen)));
  const input = new MoveInput(game, (move: Move) => (warns ? game.refutation(move) : null));
  closers.push(input.close, () => game.close());
  const tap = (cells: string, pointer: Pointer = "mouse"): void => {
    for (const name of cells.split(" ")) input.tap(cellNamed(name), pointer);
  };
  return { input, tap, played: () => game.moves.value.map(({ san }) => san) };
}

describe("move input", { concurrency: 1 }, () => {
  before(loadLibrary);
  afterEach(() => {
    for (const close of closers) close();
    closers = [];
  });

  it("plays two taps, and a second tap on the piece puts it down", () => {
    const { input, tap, played } = open("chess");
    tap("e2 e2");
    assert.equal(input.selected.value, null);
    tap("d2 e2 e4");
    assert.deepEqual([played(), input.selected.value], [["e4"], null]);
  });

  it("plays a drag, but not one that is dropped off the board", () => {
    const { input, played } = open("chess");
    input.pickUp(cellNamed("g1"));
    input.drop(null, "mouse");
    assert.deepEqual(played(), []);
    input.drop(cellNamed("f3"), "mouse");
    assert.deepEqual(played(), ["Nf3"]);
  });

  it("shows where an enemy piece can go, and never moves it", () => {
    const { input, tap, played } = open("chess");
    tap("g8");
    assert.equal(input.options.value.length, 2);
    tap("f6");
    assert.deepEqual(played(), []);
  });

  it("explains an illegal move, until the next tap", () => {
    const { input, tap } = open("chess");
    tap("d1 d4");
    assert.deepEqual(input.refusal.value?.cells, [cellNamed("d2")]);
    tap("e2");
    assert.equal(input.refusal.value, null);
  });

  it("has a finger confirm a move across the seam, but not a mouse", () => {
    for (const [pointer, question, moves] of [
      ["touch", "confirm", []],
      ["mouse", null, ["Nh2"]],
    ] as const) {
      const { input, tap, played } = open("spherical", "3k4/3p4/8/8/8/1N6/8/1K6 w");
      tap("b3 h2", pointer);
      assert.deepEqual([input.question.value, played()], [question, moves]);
    }
  });

  it("asks for the level, and takes only an answer that is on offer", () => {
    const { input, played } = open("space");
    assert.ok(input.type("e4"));
    assert.deepEqual(
      input.answers.value.map(({ level }) => level),
      [0, 1],
    );
    input.chooseLevel(2);
    assert.deepEqual([input.answer("C"), played()], [false, []]);
    assert.ok(input.type(" b "));
    assert.deepEqual(played(), ["e4/B"]);
  });

  it("asks what a pawn becomes", () => {
    const { input, tap, played } = open("chess", "8/1P5k/8/8/8/8/8/4K3 w");
    tap("b7 b8");
    assert.equal(input.question.value, "promotion");
    input.type("N");
    assert.deepEqual(played(), ["b8=N"]);
  });

  it("holds a blunder back through more taps, until the player insists", () => {
    const { input, tap, played } = open("chess", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w", true);
    tap("f1 a6 a6");
    assert.deepEqual([input.question.value, played()], ["warning", []]);
    input.choose(input.pending.value);
    assert.deepEqual(played(), ["Ba6"]);
  });
});
