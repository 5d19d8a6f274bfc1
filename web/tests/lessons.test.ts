// Every step of every course, played through the library with no browser.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { fileOf, levelOf, rankOf, squareOf } from "orrery-chess/cells";
import { Game, Refused, withGame } from "orrery-chess/game";
import type { Move, Position } from "orrery-chess/types";
import { courseOf, courses } from "../src/state/learn/courses";
import { isAskedTry, isReached, type Task, tryMove } from "../src/state/learn/lesson";
import { loadLibrary } from "./support/library";

/** What a move must show to count as having used a task's idea, or what the refusal must say. */
type Idea = ((move: Move, before: Position, game: Game) => boolean) | RegExp;

const everyWay = (words: RegExp) => (move: Move) => move.routes.every(({ way }) => words.test(way));
const overPole = everyWay(/pole/);
const climb = (move: Move): number => levelOf(move.from) - levelOf(move.to);
const onStar = (move: Move, game: Game): boolean => game.layout.stars.includes(squareOf(move.landing));

const IDEAS: Readonly<Record<string, Readonly<Record<string, readonly Idea[]>>>> = {
  spherical: {
    seam: [everyWay(/seam/), (move) => move.piece.role === "pawn" && everyWay(/seam/)(move)],
    rook: [(move) => move.piece.role === "rook" && overPole(move)],
    bishop: [(move) => move.piece.role === "bishop" && overPole(move)],
    knight: [(move) => move.piece.role === "knight" && overPole(move)],
    king: [(move) => move.piece.role === "king" && overPole(move)],
    lap: [/must end on another square than it starts on/],
    "two-routes": [
      /rook on e4 would still check your king.*seam/,
      (_, { checkRoutes: [one, other] }) => other !== undefined && one?.cells[0] === other.cells[0],
    ],
    castling: [({ rook, to }) => rook !== null && fileOf(rook.from) === 0 && fileOf(to) === 6],
    promotion: [(move) => move.promotion !== null],
    turning: [(move) => move.piece.colour === "white", (move) => move.piece.colour === "black"],
  },
  space: {
    "first-move": [(move) => climb(move) === 1, (move) => move.captured !== null && climb(move) === 0],
    occupied: [(move, { pieces }) => climb(move) === 0 && pieces.get(move.from)?.unmoved === true],
    "in-check": [
      (move, { check, pieces }) =>
        check !== null && climb(move) === 0 && pieces.get(move.from)?.unmoved === true,
    ],
    king: [(move, { pieces }) => climb(move) === 1 && pieces.get(move.from)?.unmoved === true],
    stars: [
      (move, _, game) => onStar(move, game) && climb(move) !== 0,
      (move) => move.piece.role === "knight",
    ],
    "far-board": [(move, { pieces }) => climb(move) === 2 && pieces.get(move.from)?.unmoved === true],
    capture: [(move) => move.captured !== null && climb(move) !== 0],
    "king-squares": [
      (move, _, game) => climb(move) !== 0 && game.layout.kingSquares.includes(squareOf(move.landing)),
    ],
    "two-cells": [(move) => move.uci === "Bg2Cf3"],
    castling: [({ rook }) => rook !== null && levelOf(rook.to) === 1],
    "en-passant": [
      (move) => move.piece.role === "pawn" && rankOf(move.to) === 4,
      ({ captured, landing }) => captured !== null && captured.cell !== landing,
    ],
    promotion: [(move) => move.promotion !== null && levelOf(move.to) === 2],
  },
};

/** Likely tries that are illegal, each with words that the library's refusal must contain. */
type Tries = Readonly<Record<string, string>>;

const WRONG_TRIES: Readonly<Record<string, Readonly<Record<string, readonly Tries[]>>>> = {
  spherical: {
    seam: [{ h4e4: "block the rook's ways to e4" }, { h5g6: "g6 is empty" }],
    rook: [{ d6e7: "a rook moves along ranks and files" }],
    bishop: [{ c7a7: "a bishop moves along diagonals" }],
    knight: [{ e7a8: "two squares straight and one to the side" }],
    king: [{ e1b1: "a king takes one step", f2f3: "does not capture straight ahead" }],
    lap: [{}],
    "two-routes": [{}, { c4b4: "check your king" }],
    castling: [{ e1c1: "stands between your king and rook" }],
    promotion: [{ g7c8q: "a pawn steps straight ahead" }],
    turning: [{ d6h6: "it is White's move" }, { h6g4: "it is Black's move" }],
  },
  space: {
    "first-move": [{ Cb2Cb4: "a first move must transfer to level B" }, { Bb4Aa5: "a5 is not a star" }],
    occupied: [{ Ch2Bh3: "never captures", Ch2Ch4: "a first move must transfer to level B" }],
    "in-check": [{ Cf1Be2: "check your king" }],
    king: [{ Ce1Ae2: "no further than level B" }],
    stars: [{ Bd2Ab3: "b3 is not a star" }, { Ae4Be4: "there is no transfer without a move" }],
    "far-board": [{ Cg1Cf3: "a first move must transfer", Cg1Ah3: "level B" }],
    capture: [{ Bd2Ad3: "d3 is not a star" }],
    "king-squares": [{ Bg1Ch1: "no king square" }],
    "two-cells": [{ Bg2Cf1: "f1 is attacked on level B", Bg2Af3: "check your king" }],
    castling: [{ Ce1Ag1: "castling goes no further than level B" }],
    "en-passant": [
      { Bb4Bb6: "two squares only on its first move" },
      { Bb5Ba5: "a pawn steps straight ahead" },
    ],
    promotion: [{ Cb7Ab8q: "b8 is not a star" }],
  },
};

function refusalOf(game: Game, text: string): string {
  const tried = tryMove(game, text);
  assert.ok(
    tried instanceof Refused && tried.refusal.kind === "illegal",
    `${text} is not refused as illegal`,
  );
  return tried.message;
}

function movesThatReach(game: Game, task: Task): Move[] {
  const { pieces, turn } = game.positionAt();
  const legal = [...pieces].flatMap(([cell, piece]) => (piece.colour === turn ? game.movesFrom(cell) : []));
  return legal.filter(({ uci }) => {
    game.play(uci);
    const reached = isReached(game, task);
    game.undo(0);
    return reached;
  });
}

function checkTries(game: Game, task: Task, tries: Tries | undefined): void {
  assert.ok(tries, "the task has no entry in WRONG_TRIES");
  for (const [text, words] of Object.entries(tries)) {
    const sentence = refusalOf(game, text);
    assert.ok(sentence.includes(words), `${text}: "${sentence}" does not say "${words}"`);
    assert.ok(!isAskedTry(game, task, text));
  }
}

function checkTask(game: Game, task: Task, idea: Idea | undefined, isLast: boolean): void {
  const reaching = movesThatReach(game, task);
  if (task.goal === "refusal") {
    assert.ok(idea instanceof RegExp);
    assert.match(refusalOf(game, task.solution), idea);
    assert.ok(isAskedTry(game, task, task.solution));
    assert.deepEqual(reaching, []);
    return;
  }
  assert.ok(typeof idea === "function");
  const ways = reaching.map(({ uci }) => uci);
  assert.ok(ways.includes(task.solution), `${task.solution} is not among [${ways}]`);
  for (const move of reaching) assert.ok(idea(move, game.positionAt(), game), `${move.uci} skips the idea`);
  // What follows is scripted for one position.
  if (!isLast) assert.deepEqual(ways, [task.solution]);
  game.play(task.solution);
  if (task.reply) game.play(task.reply);
  assert.ok(!(isLast && task.reply), "a reply to the last task is never played");
  assert.equal(game.standingAt(0).over, task.goal.mates === true);
}

for (const variant of courses.variants) {
  describe(`the ${variant} course`, async () => {
    before(loadLibrary);
    await courses.fetch();

    it("has one step for each idea", () =>
      assert.deepEqual(
        courseOf(variant).map(({ id }) => id),
        Object.keys(IDEAS[variant] ?? {}),
      ));

    for (const { id, fen, tasks } of courseOf(variant)) {
      it(`teaches ${id}`, () =>
        withGame(new Game({ variant, fen }), (game) => {
          if (fen) assert.equal(game.positionAt().fen, fen, "the library repaired the position");
          for (const [index, task] of tasks.entries()) {
            checkTries(game, task, WRONG_TRIES[variant]?.[id]?.[index]);
            checkTask(game, task, IDEAS[variant]?.[id]?.[index], index === tasks.length - 1);
          }
        }));
    }
  });
}
