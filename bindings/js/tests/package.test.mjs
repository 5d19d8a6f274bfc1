// tests/install/test_npm.sh copies this beside the installed package.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { analyse, Board, bestMove, OrreryError, readPgn } from "orrery-chess";

const read = (path) => readFileSync(`${process.env.ORRERY_PROJECT}/${path}`, "utf8");
const refused = (kind, message) => ({ name: "OrreryError", kind, ...(message && { message }) });
const OPTIONS = { "--stars": ";stars=", "--king-squares": ";kingSquares=", "--en-passant": ";enPassant=" };

function played(variant, moves) {
  const board = new Board(variant);
  for (const move of moves.split(" ")) board.move(move);
  return board;
}

test("the move vectors", () => {
  const rows = read("tests/vectors/moves.tsv")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"));
  assert(rows.length > 20);
  for (const [flags, shows, fen, listed] of rows.map((line) => line.split("\t"))) {
    const variant = flags
      .split(" ")
      .slice(1)
      .map((word) => OPTIONS[word] ?? word)
      .join("");
    const board = new Board(variant, fen);
    const pairs = listed
      .split(" ")
      .filter((pair) => pair.includes(","))
      .sort();
    const before = board.fen();
    const moves = board.moves({ verbose: true });
    assert.deepEqual(moves.map(({ lan, san }) => `${lan},${san}`).sort(), pairs, shows);
    assert.deepEqual(
      board.moves(),
      moves.map(({ san }) => san),
    );
    for (const move of moves) {
      for (const form of [move.san, move.lan, move]) {
        assert.deepEqual(board.move(form), move);
        assert.deepEqual(board.undo(), move);
      }
    }
    assert.equal(board.fen(), before);
  }
});

test("each example in the docs prints what is shown", () => {
  for (const page of ["docs/program/javascript.md", "bindings/js/README.md"]) {
    const examples = [...read(page).matchAll(/```js\n(.*?)```\n(?:\n```text\n(.*?)```)?/gs)];
    assert(examples.length > 0);
    for (const [, code, shown] of examples)
      assert.equal(
        execFileSync(process.execPath, ["--input-type=module", "-e", code], { encoding: "utf8" }),
        shown,
      );
  }
});

test("a refusal names its cause and changes nothing", () => {
  assert.throws(() => new Board("cube"), OrreryError);
  assert.throws(() => new Board("space;colour=red"), OrreryError);
  assert.throws(() => new Board("chess", "8/8/8/8/8/8/8/8 w - - 0 1"), refused("invalid", /king/));
  const board = played("spherical", "e4");
  const before = board.pgn();
  assert.throws(() => board.move("e5\0e6"), refused("malformed"));
  assert.throws(() => board.move("Ke7"), refused("illegal"));
  assert.throws(() => board.move({ from: "Ce7", to: "e5" }), refused("malformed", /not a square/));
  assert.throws(() => board.get("e9"), refused("malformed"));
  assert.throws(() => board.load("nonsense"), OrreryError);
  assert.throws(() => board.loadPgn("1. e5 *"), refused("invalid", /line 1/));
  assert.throws(() => board.loadPgn("1. e4 * 1. d4 *"), refused("invalid", /has 2/));
  assert.throws(() => board.setHeader("two words", "x"), refused("invalid"));
  assert.equal(board.pgn(), before);
  assert.deepEqual(board.moves({ square: "e4" }), []);
});

test("a promotion is asked for only where a pawn promotes", () => {
  const board = new Board("chess", "8/P6k/8/8/8/8/8/K7 w - - 0 1");
  assert.equal(board.whyNot({ from: "a1", to: "b1", promotion: "q" }), null);
  assert.throws(() => board.move({ from: "a7", to: "a8" }), refused("ambiguous"));
  assert.equal(board.move({ from: "a7", to: "a8", promotion: "r" }).san, "a8=R");
});

test("endings, and their results in PGN", () => {
  const mated = played("chess", "f3 e5 g4 Qh4");
  assert.deepEqual(mated.outcome(), { ending: "checkmate", winner: "b" });
  assert.match(mated.pgn(), /Qh4# 0-1/);
  mated.undo();
  assert.match(mated.pgn(), /g4 \*/);
  const repeated = played("spherical", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
  assert.deepEqual([repeated.isDraw(), repeated.outcome().ending], [true, "threefold"]);
});

test("PGN keeps options, headers and comments, and a copy goes its own way", () => {
  const board = played("space;stars=c3,d4", "Nf3/B");
  board.setHeader("White", 'Zoë "Z"');
  board.setComment("Solid.");
  const [again] = readPgn(Buffer.from(`\uFEFF${board.pgn().replaceAll("\n", "\r\n")}`, "utf16le"));
  const copy = again.copy();
  assert.deepEqual(
    [copy.variant, copy.fen(), copy.getHeaders().White, copy.getComment()],
    [board.variant, board.fen(), 'Zoë "Z"', "Solid."],
  );
  copy.undo();
  assert.deepEqual(again.history(), ["Nf3/B"]);
});

test("boards that are dropped in a loop take no lasting memory, and one that is kept still works", () => {
  const kept = played("spherical", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
  const churn = (count) => {
    for (let i = 0; i < count; i++) played("space", "Nf3/B");
    const { external, arrayBuffers } = process.memoryUsage();
    return external - arrayBuffers; // the WASM's memory
  };
  const settled = churn(600);
  assert(churn(3000) - settled < 1e6);
  assert.equal(kept.outcome().ending, "threefold");
  assert.equal(kept.undo().san, "Ng8");
  assert.equal(kept.outcome(), null);
});

test("searches take turns, can be stopped, and refuse bad limits", async () => {
  const boards = ["spherical", "space", "chess"].map((variant) => new Board(variant));
  const stop = new AbortController();
  const endless = analyse(boards[0], { moveTimeMs: 1e9, signal: stop.signal });
  const moves = Promise.all(boards.map((board) => bestMove(board, { depth: 3 })));
  setTimeout(() => stop.abort(), 50);
  await assert.rejects(endless, { name: "AbortError" });
  for (const [index, move] of (await moves).entries()) assert.equal(boards[index].whyNot(move), null);
  await assert.rejects(bestMove(boards[0], { level: 11 }), RangeError);
  const mated = played("chess", "f3 e5 g4 Qh4");
  assert.deepEqual([await bestMove(mated), await analyse(mated)], [null, []]);
});
