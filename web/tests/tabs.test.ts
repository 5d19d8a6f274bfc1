import "./support/globals";
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { LocalGame } from "../src/state/game/local-game";
import type { GameRecord } from "../src/state/game/record";
import { deleteGame, keyOf, loadGame, saveGame } from "../src/state/game/saved-games";
import { loadLibrary } from "./support/library";
import { eventsOf, recordText } from "./support/player";
import { type Tabs, withTabs } from "./support/tabs";

const ID = "tabs";
/** White is to move, with ten seconds. */
const TIMED = { clock: { initialMs: 10_000, incrementMs: 0 }, events: eventsOf("e2e4 e7e5") };

const sans = (game: LocalGame): string[] => game.moves.value.map(({ san }) => san);
const whiteMs = (game: LocalGame): number => game.clockMs.value.white;

function saved(): GameRecord {
  const record = loadGame(ID);
  return record && "events" in record ? record : assert.fail("the game is not saved");
}

interface Browser extends Tabs {
  open(): LocalGame;
  close(game: LocalGame): void;
}

function test(name: string, more: Partial<GameRecord>, body: (browser: Browser) => void): void {
  it(name, () =>
    withTabs((tabs) => {
      const opened = new Set<LocalGame>();
      const open = (): LocalGame => {
        const game = new LocalGame(saved());
        opened.add(game);
        tabs.deliver();
        return game;
      };
      const close = (game: LocalGame): void => {
        opened.delete(game);
        game.close();
      };
      saveGame(JSON.parse(recordText("chess", undefined, { id: ID, ...more })));
      try {
        body({ ...tabs, open, close });
      } finally {
        opened.forEach(close);
        deleteGame(ID);
      }
    }),
  );
}

describe("a game in several tabs", { concurrency: 1 }, () => {
  before(loadLibrary);

  test("is driven by the tab that was used last, on the same clock", TIMED, ({ open, pass, deliver }) => {
    const first = open();
    pass(3000);
    const second = open();
    assert.deepEqual([first.driver.isHere.value, second.driver.isHere.value], [false, true]);
    assert.equal(whiteMs(second), 7000);
    pass(1000);
    deliver();
    assert.equal(whiteMs(first), 6000);
    first.driver.takeOver();
    deliver();
    assert.deepEqual([first.driver.isHere.value, second.driver.isHere.value], [true, false]);
    pass(6000);
    deliver();
    for (const game of [first, second]) assert.equal(game.standing.value.ending, "timeout");
  });

  test("is not lost on time by a tab that was left behind", TIMED, ({ open, close, pass, deliver }) => {
    const [forgotten, used] = [open(), open()];
    pass(2000);
    close(used);
    deliver();
    pass(60_000);
    assert.deepEqual([whiteMs(forgotten), whiteMs(open())], [8000, 8000]);
  });

  test("stops its clocks while its only tab is out of sight", TIMED, ({ open, pass, setHidden }) => {
    const game = open();
    pass(2000);
    setHidden(true);
    pass(60_000);
    assert.equal(saved().elapsedMs, 2000);
    setHidden(false);
    pass(1000);
    assert.equal(whiteMs(game), 7000);
  });

  test(
    "is not lost by a frozen driver that wakes before it hears",
    TIMED,
    ({ open, pass, skip, deliver }) => {
      const frozen = open();
      pass(1000);
      skip(60_000);
      const used = new LocalGame(saved());
      pass(50);
      deliver();
      const standings = [frozen, used].map((game) => [game.standing.value.over, whiteMs(game)]);
      used.close();
      assert.deepEqual(standings, [
        [false, 9000],
        [false, 9000],
      ]);
    },
  );

  test("takes no move from a tab that has missed one", {}, ({ open }) => {
    const [first, second] = [open(), open()];
    first.play("e2e4");
    second.play("d2d4");
    assert.deepEqual([sans(first), sans(second), sans(open())], [["e4"], ["e4"], ["e4"]]);
  });

  test("gets back a move that another tab wrote over unawares", {}, ({ open, deliver }) => {
    const before = saved();
    open().play("e2e4");
    saveGame(before);
    deliver();
    assert.deepEqual(sans(open()), ["e4"]);
  });

  test("stays deleted", TIMED, ({ open, close, pass }) => {
    const game = open();
    deleteGame(ID);
    game.play("g1f3");
    game.undo();
    pass(60_000);
    assert.match(game.problem.value ?? "", /deleted in another tab/);
    close(game);
    assert.equal(loadGame(ID), null);
  });

  test("can still be begun after it was cleared away for having no move", {}, ({ open, deliver }) => {
    const game = open();
    deleteGame(ID);
    deliver();
    game.play("e2e4");
    assert.deepEqual(sans(open()), ["e4"]);
  });

  test("is left alone once a newer Orrery has saved it", TIMED, ({ open, close }) => {
    const game = open();
    localStorage.setItem(keyOf(ID), '{"version":2}');
    game.play("g1f3");
    assert.match(game.problem.value ?? "", /newer Orrery/);
    close(game);
    assert.equal(localStorage.getItem(keyOf(ID)), '{"version":2}');
  });

  const post = { key: "tabs", colour: "white", sent: 0 } as const;
  test("cannot undo a move that another tab has sent", { post, events: eventsOf("e2e4") }, ({ open }) => {
    const [sender, other] = [open(), open()];
    sender.markSent();
    other.undo();
    assert.deepEqual([sans(other), other.undoPlies, saved().post?.sent], [["e4"], 0, 1]);
  });

  test("cannot undo a flag, even one that no tick has shown yet", TIMED, ({ open, skip }) => {
    const game = open();
    skip(10_000);
    game.undo();
    for (const each of [game, open()])
      assert.deepEqual([each.standing.value.result, each.undoPlies, sans(each)], ["0-1", 0, ["e4", "e5"]]);
  });
});
