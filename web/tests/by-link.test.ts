import "./support/globals";
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import type { Colour } from "orrery-chess/types";
import { entriesOf, hasUnsent, rematchByLink } from "../src/state/game/by-link";
import { LocalGame } from "../src/state/game/local-game";
import type { GameRecord } from "../src/state/game/record";
import { loadGame } from "../src/state/game/saved-games";
import { type Summary, summarise } from "../src/state/game/summary";
import { pack } from "../src/state/share/link";
import {
  gameLink,
  type Outcome,
  readGameLink,
  receiveLink,
  saveLinkedGame,
} from "../src/state/share/play-by-link";
import { playerName } from "../src/state/text";
import links from "./fixtures/links-version-1.json";
import named from "./fixtures/named-friend-version-1.json";
import { loadLibrary } from "./support/library";

let serial = 0;

function saved(id: string): GameRecord {
  const record = loadGame(id);
  return record && "events" in record ? record : assert.fail("the game is not saved");
}

/** Both friends' copies of a new game, by their ids. They share the storage, but differ in colour. */
function begin(moves: string): Record<Colour, string> {
  const game = { key: `link${++serial}`, setup: { variant: "chess" }, entries: moves.split(" "), name: "" };
  return { white: saveLinkedGame({ ...game, to: "white" }), black: saveLinkedGame({ ...game, to: "black" }) };
}

function inGame(id: string, use: (game: LocalGame) => void): void {
  const game = new LocalGame(saved(id));
  try {
    use(game);
  } finally {
    game.close();
  }
}

function make(id: string, entry: string): void {
  const colour = saved(id).post?.colour ?? assert.fail();
  inGame(id, (game) => (entry === "resign" ? game.act(colour, entry) : game.play(entry)));
}

function send(id: string, name = ""): string {
  inGame(id, (game) => game.markSent());
  return gameLink(saved(id), name).split("/").at(-1) ?? "";
}

const receive = (packed: string): Outcome => receiveLink(readGameLink(packed));
const entries = (id: string): string => entriesOf(saved(id).events).join(" ");

function summary(id: string): Summary {
  const found = summarise(saved(id));
  return "record" in found ? found : assert.fail(found.problem);
}

describe("play by link", { concurrency: 1 }, () => {
  before(loadLibrary);

  for (const [what, moves, blacks, ending] of [
    ["a move", "e2e4", "e7e5", "e7e5 white:resign"],
    ["a mate", "f2f3 e7e5 g2g4", "d8h4", "d8h4"],
    ["another resignation", "e2e4", "resign", "black:resign"],
  ] as const) {
    it(`ends both copies alike when a resignation crosses ${what}`, () => {
      const { white, black } = begin(moves);
      make(white, "resign");
      make(black, blacks);
      const crossing = [send(white), send(black)];
      assert.equal(crossing.map(receive)[1]?.kind, "crossed");
      for (const link of [...crossing, send(white), send(black)]) {
        assert.match(receive(link).kind, /old|reply/);
        for (const id of [white, black])
          assert.deepEqual([entries(id), hasUnsent(saved(id))], [`${moves} ${ending}`, false]);
      }
    });
  }

  it("still asks for a resignation to be sent when the friend's move comes first", () => {
    const { white, black } = begin("e2e4");
    make(white, "resign");
    make(black, "e7e5");
    receive(send(black));
    assert.equal(summary(white).state, "Black wins by resignation. The result waits to be sent");
    assert.deepEqual([receive(send(white)).kind, entries(black)], ["reply", "e2e4 e7e5 white:resign"]);
  });

  it("refuses a resignation or a move made for the player, and other moves", () => {
    const { white } = begin("e2e4");
    const { post, setup } = saved(white);
    for (const deeds of ["e2e4 white:resign", "white:resign", "e2e4 e7e5 g1f3", "d2d4 black:resign"]) {
      const { kind } = receive(pack(JSON.stringify({ key: post?.key, to: "white", setup, deeds })));
      assert.deepEqual([kind, entries(white)], ["differs", "e2e4"], deeds);
    }
  });

  it("lists a move that waits to be sent, until it is", () => {
    const { black } = begin("e2e4");
    make(black, "e7e5");
    assert.deepEqual([summary(black).unsent, summary(black).state], [true, "Your move waits to be sent"]);
    send(black);
    assert.deepEqual([summary(black).unsent, summary(black).state], [false, "Move 2, White to play"]);
  });

  it("makes one rematch, whoever asks and however often", () => {
    const rematch = (id: string): string =>
      rematchByLink(saved(id).setup, saved(id).post ?? assert.fail()).id;
    const first = begin("e2e4 black:resign");
    const [white, black] = [rematch(first.black), rematch(first.white)];
    assert.equal(rematch(first.black), white);
    make(white, "d2d4");
    assert.deepEqual(receive(send(white)), { kind: "reply", id: black });
    assert.deepEqual(
      [saved(black).post?.key, saved(rematch(black)).post?.key],
      [`link${serial}-2`, `link${serial}-3`],
    );
  });

  it("names the friend as their link does, unless the player has named them", () => {
    const { white, black } = begin("e2e4");
    inGame(black, (game) => game.nameFriend("Mum"));
    make(black, "e7e5");
    receive(send(black, " Zoë\n\u202e<b>"));
    make(white, "g1f3");
    receive(send(white, "Ann"));
    assert.deepEqual(
      [summary(white).players, playerName(saved(black), "white")],
      ["White against Zoë <b>, by link", "Mum"],
    );
  });

  it("reads version 1, with and without a name", () => {
    assert.deepEqual([readGameLink(links.letter).name, readGameLink(named.letter).name], ["", "Zoë"]);
    localStorage.setItem("orrery.game.named", JSON.stringify(named["orrery.game.named"]));
    assert.equal(playerName(saved("named"), "white"), "Zoë");
    assert.deepEqual(receive(named.letter), { kind: "reply", id: "named" });
  });
});
