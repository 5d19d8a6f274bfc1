// Every step of every course, played through the library with no browser.
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { fileOf, levelOf, rankOf, squareOf } from "../src/core/cells";
import { Game, Refused, withGame } from "../src/core/game";
import type { Move, Position } from "../src/core/types";
import { COURSES, TAUGHT, type Taught } from "../src/state/learn/courses";
import { attempt, isAskedTry, isReached, type Task } from "../src/state/learn/lesson";
import { loadLibrary } from "./support/library";

/** What a move must show to count as having used a task's idea, or what the refusal must say. */
type Idea = ((move: Move, before: Position, game: Game) => boolean) | RegExp;

const everyWay = (words: RegExp) => (move: Move) => move.routes.every(({ way }) => words.test(way));
const overPole = everyWay(/pole/);
const climb = (move: Move): number => levelOf(move.from) - levelOf(move.to);
const onStar = (move: Move, game: Game): boolean => game.layout.stars.includes(squareOf(move.landing));

const IDEAS: Readonly<Record<Taught, Readonly<Record<string, readonly Idea[]>>>> = {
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

function refusalOf(game: Game, text: string): string {
  const tried = attempt(game, text);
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

function checkTask(game: Game, task: Task, idea: Idea | undefined, isLast: boolean): void {
  for (const [text, words] of Object.entries(task.wrong)) {
    const sentence = refusalOf(game, text);
    assert.ok(sentence.includes(words), `${text}: "${sentence}" does not say "${words}"`);
    assert.ok(!isAskedTry(game, task, text));
  }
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

for (const variant of TAUGHT) {
  describe(`the ${variant} course`, () => {
    before(loadLibrary);

    it("has one step for each idea", () =>
      assert.deepEqual(
        COURSES[variant].map(({ id }) => id),
        Object.keys(IDEAS[variant]),
      ));

    for (const { id, fen, tasks } of COURSES[variant]) {
      it(`teaches ${id}`, () =>
        withGame(new Game({ variant, fen }), (game) => {
          if (fen) assert.equal(game.positionAt().fen, fen, "the library repaired the position");
          for (const [index, task] of tasks.entries())
            checkTask(game, task, IDEAS[variant][id]?.[index], index === tasks.length - 1);
        }));
    }
  });
}
