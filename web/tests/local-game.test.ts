import "./support/globals";
import assert from "node:assert/strict";
import { afterEach, before, describe, it } from "node:test";
import { Refused } from "orrery-chess/game";
import { LocalGame } from "../src/state/game/local-game";
import type { GameRecord } from "../src/state/game/record";
import { loadGame } from "../src/state/game/saved-games";
import { checkWords } from "../src/state/text";
import { loadLibrary } from "./support/library";
import { eventsOf, recordText } from "./support/player";

const COMPUTER = { colour: "black", level: 1, seed: 1 } as const;
let opened: LocalGame[] = [];
let serial = 0;

function open(more: Partial<GameRecord> = {}): LocalGame {
  const game = new LocalGame(
    JSON.parse(recordText("chess", undefined, { id: `local-${++serial}`, ...more })),
  );
  opened.push(game);
  return game;
}

const sans = (game: LocalGame): string[] => game.moves.value.map(({ san }) => san);

function saved(game: LocalGame): GameRecord {
  const record = loadGame(game.record.value.id);
  return record && "events" in record ? record : assert.fail("the game is not saved");
}

describe("a game on this device", { concurrency: 1 }, () => {
  before(loadLibrary);
  afterEach(() => {
    for (const game of opened) game.close();
    opened = [];
  });

  it("is saved after every move, and opens again as it stood", () => {
    const game = open();
    for (const move of ["f2f3", "e7e5", "g2g4", "d8h4"]) game.play(move);
    const again = open(saved(game));
    assert.deepEqual(sans(again), ["f3", "e5", "g4", "Qh4#"]);
    assert.deepEqual([again.standing.value.result, again.mayMove.value], ["0-1", false]);
    assert.equal(checkWords(again.shown.value), "Mate from the queen on h4.");
  });

  for (const variant of ["chess", "spherical"] as const) {
    it(`claims a repetition with the move that brings it about: ${variant}`, () => {
      const game = open({ setup: { variant } });
      for (const move of ["Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6"]) game.play(move);
      assert.equal(game.drawingMove.value, null);
      game.play("Ng1");
      game.claimDraw("black");
      const again = open(saved(game));
      assert.deepEqual([sans(again).at(-1), again.standing.value.ending], ["Ng8", "threefold"]);
    });
  }

  for (const variant of ["chess", "spherical", "space"] as const) {
    it(`claims with the fiftieth move, before the computer can reply: ${variant}`, () => {
      const start = open({ setup: { variant } }).latest.value.fen;
      const withClock = (plies: number): LocalGame =>
        open({ setup: { variant, fen: start.replace(" 0 1", ` ${plies} 60`) }, computer: COMPUTER });
      assert.equal(withClock(98).drawingMove.value, null);
      const game = withClock(99);
      game.claimDraw("white");
      assert.deepEqual([sans(game).length, open(saved(game)).standing.value.ending], [1, "fifty"]);
    });
  }

  it("does not open if its record breaks the rules", () => {
    assert.throws(() => open({ events: eventsOf("e2e5") }), Refused);
  });

  it("takes back one ply between two players, and to one's own turn against the computer", () => {
    const events = eventsOf("e2e4 e7e5");
    const [shared, solo] = [open({ events }), open({ events, computer: COMPUTER })];
    for (const game of [shared, solo]) game.undo();
    assert.deepEqual([sans(shared), sans(solo), solo.undoPlies], [["e4"], [], 0]);
  });

  it("cannot take back a resignation, or a move that has been sent", () => {
    const resigned = open({ events: eventsOf("e2e4") });
    resigned.act("black", "resign");
    const byLink = open({ post: { key: "k", colour: "white", sent: 0 } });
    byLink.play("e2e4");
    assert.equal(byLink.undoPlies, 1);
    byLink.markSent();
    assert.deepEqual([resigned.undoPlies, byLink.undoPlies], [0, 0]);
  });

  it("leaves someone who is looking back where they are when a move comes", () => {
    const game = open({ events: eventsOf("e2e4 e7e5") });
    game.show(1);
    game.play("g1f3");
    assert.deepEqual([game.shownPly.value, game.mayMove.value], [1, false]);
  });

  it("has lost on time if the record's clock has run out", () => {
    const clock = { initialMs: 1000, incrementMs: 0 };
    const game = open({ clock, events: eventsOf("e2e4 e7e5"), elapsedMs: 1500 });
    assert.equal(game.standing.value.winner, "black");
  });

  it("still opens a game that was saved with an undo after its flag", () => {
    const events = [...eventsOf("e2e4 e7e5"), { at: 70_000, undo: 1 }];
    const game = open({ clock: { initialMs: 60_000, incrementMs: 0 }, events, elapsedMs: 70_000 });
    assert.deepEqual([sans(game), game.standing.value.over], [["e4"], false]);
  });
});
