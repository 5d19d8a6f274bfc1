// An online game's state, without a browser. The test plays the server's part, on a socket that leads nowhere.
import "./support/globals";
import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "node:test";
import { cellNamed } from "orrery-chess/cells";
import { Game, withGame } from "orrery-chess/game";
import type { Colour } from "orrery-chess/types";
import { dismiss, notices } from "../src/state/notices";
import { watchWaitingSeats } from "../src/state/online/challenges";
import { cannotSave } from "../src/state/online/connection";
import { OnlineGame } from "../src/state/online/online-game";
import { fetchOwnGames } from "../src/state/online/own-games";
import { type GameState, ServerError } from "../src/state/online/protocol";
import { failureWords } from "../src/state/online/refusals";
import { createGame } from "../src/state/online/seating";
import { forgetSeat, loadSeat, newSeat, saveSeat } from "../src/state/online/seats";
import { GameSubscription } from "../src/state/online/subscription";
import { endingWords } from "../src/state/online/text";
import { loadUnsent, saveUnsent } from "../src/state/online/unsent";
import { loadLibrary } from "./support/library";

interface Request {
  readonly type: string;
  readonly ref?: number;
  readonly ply?: number;
  readonly move?: string;
  readonly secret?: string;
  readonly claim?: boolean;
}

let socket: FakeSocket;
let requests: Request[] = [];

class FakeSocket {
  static readonly OPEN = 1;
  readyState = 0;
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;

  constructor() {
    socket = this;
  }

  send(text: string): void {
    requests.push(JSON.parse(text));
  }

  close(): void {
    this.readyState = 3;
  }
}

function accept(): void {
  if (socket.readyState === FakeSocket.OPEN) return;
  socket.readyState = FakeSocket.OPEN;
  socket.onopen?.();
}

/** Resolves when the page has done all that follows, and before any of its timers can run. */
const settled = (): Promise<void> =>
  new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));

function deliver(message: object): Promise<void> {
  socket.onmessage?.({ data: JSON.stringify(message) });
  return settled();
}

const requestsOf = (type: string): Request[] => requests.filter((each) => each.type === type);
const reply = (to: string, message: object): Promise<void> =>
  deliver({ ...message, ref: requestsOf(to).at(-1)?.ref });
const movesSent = (): string[] => requestsOf("move").map(({ ply, move }) => `${ply} ${move}`);

const ID = "test";
const SETUP = { variant: "chess" } as const;
const PRESENT = { name: null, present: true, claimableAt: null };

/** `line` is in SAN. */
const stateAfter = (line: string, more: Partial<GameState> = {}): GameState =>
  withGame(new Game(SETUP), (game) => {
    for (const move of line.split(" ").filter(Boolean)) game.play(move);
    const { fen, turn } = game.positionAt();
    return {
      ...{ type: "game", game: ID, now: 0, created: 0, setup: SETUP, clock: null, listed: false },
      ...{ players: { white: PRESENT, black: PRESENT }, status: "playing", fen, turn },
      ...{ ply: game.moves.length, from: 0, moves: game.moves.map(({ uci }) => uci) },
      ...{
        clockMs: null,
        ticking: null,
        deadline: null,
        result: "*",
        winner: null,
        ending: null,
        sentence: "",
      },
      ...{ claimable: null, drawOffer: null, takeback: null, rematch: null, next: null },
      ...more,
    };
  });

const WAITING = { status: "waiting", listed: true, players: { white: PRESENT, black: null } } as const;
const RESIGNED = { status: "over", ending: "resignation", result: "1-0", winner: "white" } as const;
const SEAT_TAKEN = "The empty seat has been taken, so you are watching this game.";

const TWICE = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6";

function reconnect(): void {
  socket.onclose?.();
  dispatchEvent(new Event("online"));
  accept();
}

const told = (): string[] => notices.value.map(({ text }) => text);

const lineOf = (game: OnlineGame): string => game.moves.value.map(({ san }) => san).join(" ");
const play = (game: OnlineGame, uci: string): void => game.play(uci, cellNamed(uci.slice(0, 2)));

describe("an online game's state", { concurrency: 1 }, () => {
  const realSocket = Reflect.get(globalThis, "WebSocket");
  let opened: OnlineGame | undefined;
  let subscribed: GameSubscription | undefined;

  async function subscribe(
    side: Colour | undefined,
    state: GameState,
    isInvited = false,
  ): Promise<GameSubscription> {
    requests = [];
    subscribed = new GameSubscription(ID, side && "secret", isInvited);
    accept();
    await reply("watch", { type: "watching", game: ID, colour: side ?? null });
    await deliver(state);
    return subscribed;
  }

  async function open(
    side: Colour | undefined,
    line: string,
    more?: Partial<GameState>,
  ): Promise<OnlineGame> {
    const subscription = await subscribe(side, stateAfter(line, more));
    opened = new OnlineGame(subscription, subscription.snapshot.value ?? assert.fail("no game came"), side);
    return opened;
  }

  before(async () => {
    await loadLibrary();
    Object.assign(globalThis, { WebSocket: FakeSocket });
    Object.assign(document, { baseURI: location.href });
  });
  afterEach(() => {
    opened?.close();
    if (!subscribed?.isClosed) subscribed?.close();
    opened = undefined;
    for (const { key } of notices.value) dismiss(key);
    for (const kind of ["seat", "unsent"]) localStorage.removeItem(`orrery.${kind}.${ID}`);
  });
  after(() => Object.assign(globalThis, { WebSocket: realSocket }));

  it("follows the server's moves, and leaves someone who looks back where they are", async () => {
    const game = await open(undefined, "e4");
    await deliver(stateAfter("e4 e5", { from: 1, moves: ["e7e5"] }));
    assert.deepEqual([lineOf(game), game.shownPly.value, game.mayMove.value], ["e4 e5", 2, false]);
    game.show(1);
    await deliver(stateAfter("e4 e5 Nf3", { from: 2, moves: ["g1f3"] }));
    assert.deepEqual([lineOf(game), game.shownPly.value], ["e4 e5 Nf3", 1]);
  });

  it("shows one's own move at once, and keeps it until the server has it", async () => {
    const game = await open("white", "");
    play(game, "e2e4");
    assert.deepEqual([lineOf(game), game.ownTurn.value, movesSent()], ["e4", false, ["0 e2e4"]]);
    await deliver(stateAfter("", { drawOffer: "black" }));
    assert.deepEqual([lineOf(game), loadUnsent(ID)?.uci], ["e4", "e2e4"]);
    await reply("move", { type: "ok" });
    await deliver(stateAfter("e4"));
    assert.deepEqual([lineOf(game), game.sending.value, loadUnsent(ID), told()], ["e4", null, null, []]);
  });

  it("sends a move again on a new connection", async () => {
    play(await open("white", ""), "e2e4");
    reconnect();
    assert.deepEqual(movesSent(), ["0 e2e4", "0 e2e4"]);
  });

  for (const code of ["storage", "unconfirmed"]) {
    it(`keeps a move, and holds the clocks, until the server can save: ${code}`, async () => {
      const game = await open("white", "e4 e5");
      const { areClocksKnown } = game.subscription;
      play(game, "g1f3");
      await reply("move", { type: "error", code, message: "its database is away" });
      await deliver({ type: "pong", now: 0 });
      assert.deepEqual(
        [lineOf(game), cannotSave.value, areClocksKnown.value, told()],
        ["e4 e5 Nf3", true, false, []],
      );
      reconnect();
      assert.deepEqual(movesSent(), ["2 g1f3", "2 g1f3"]);
      await reply("move", { type: "ok" });
      await deliver({ type: "pong", now: 0 });
      await deliver(stateAfter("e4 e5 Nf3"));
      assert.deepEqual([game.sending.value, cannotSave.value, areClocksKnown.value], [null, false, true]);
    });
  }

  it("holds the clocks of a player who is thinking while the server says that they wait", async () => {
    const { subscription } = await open("white", "e4 e5");
    await deliver({ type: "pong", now: 0, paused: true });
    await deliver(stateAfter("e4 e5"));
    assert.deepEqual([cannotSave.value, subscription.areClocksKnown.value], [true, false]);
    await deliver({ type: "pong", now: 0 });
    assert.deepEqual([requestsOf("watch").length, subscription.areClocksKnown.value], [2, false]);
    await deliver(stateAfter("e4 e5"));
    assert.equal(subscription.areClocksKnown.value, true);
  });

  it("asks again for a game that may have been made, with the same secret", async () => {
    await open(undefined, "");
    const created = createGame(
      SETUP,
      { listed: false, rated: false, public: false },
      new AbortController().signal,
    );
    await reply("secret", { type: "secret", secret: "one" });
    await reply("create", { type: "error", code: "unconfirmed", message: "its database is away" });
    reconnect();
    await reply("create", { type: "seated", game: ID, colour: "white" });
    await deliver({ type: "pong", now: 0 });
    assert.deepEqual([await created, requestsOf("create").map(({ secret }) => secret)], [ID, ["one", "one"]]);
  });

  it("says that an action may have happened, and does not repeat it", async () => {
    (await open("white", "e4 e5")).subscription.act("ask-takeback");
    await reply("act", { type: "error", code: "unconfirmed", message: "its database is away" });
    reconnect();
    assert.match(told().join(), /does not know whether that was saved/);
    assert.equal(requestsOf("act").length, 1);
  });

  it("goes on saying that an action had no answer, once it is connected again", async () => {
    (await open("white", "e4 e5")).subscription.act("resign");
    socket.onclose?.();
    await deliver({});
    reconnect();
    assert.deepEqual(told(), ["The connection was lost before the server answered."]);
  });

  it("claims a draw with the move that brings it about, and keeps the claim with the move", async () => {
    const game = await open("black", `${TWICE} Ng1`);
    game.claimDraw();
    assert.deepEqual(
      [movesSent(), requestsOf("move")[0]?.claim, loadUnsent(ID)?.claim],
      [["7 f6g8"], true, true],
    );
  });

  it("claims nothing with a move that is simply played", async () => {
    play(await open("black", `${TWICE} Ng1`), "f6g8");
    assert.deepEqual([movesSent(), requestsOf("move")[0]?.claim], [["7 f6g8"], undefined]);
  });

  for (const [answer, sent, claim] of [
    ["Ng1", "7 f6g8", true],
    ["e4", "7 a7a6", undefined],
  ] as const) {
    it(`makes a claim that was asked for beforehand, or else the premove: ${answer}`, async () => {
      const game = await open("black", "Nf3 Nf6 Ng1 Ng8");
      assert.equal(game.mayClaim.value, false);
      await deliver(stateAfter(TWICE));
      assert.equal(game.mayClaim.value, true);
      game.claimDraw();
      play(game, "a7a6");
      await deliver(stateAfter(`${TWICE} ${answer}`));
      assert.deepEqual(
        [movesSent(), requestsOf("move")[0]?.claim, game.claimsNext.value],
        [[sent], claim, false],
      );
    });
  }

  for (const [line, sent, words] of [
    ["e4 e5", ["2 g1f3"], []],
    ["e4 e5 Nf3 Nc6", [], []],
    ["e4 c5", [], ["Your move was not made. The game had already moved on."]],
  ] as const) {
    it(`sends the move that an earlier page left only in its own position: ${line}`, async () => {
      saveUnsent(ID, { ply: 2, fen: stateAfter("e4 e5").fen, uci: "g1f3" });
      await open("white", line);
      assert.deepEqual([movesSent(), told()], [sent, words]);
    });
  }

  for (const [line, more, answer, words] of [
    ["e4 e5", RESIGNED, null, /^Your last move .* was not made\. The game had already ended\.$/],
    ["e4 e5 d4", {}, { type: "error", code: "stale" }, /was not made\. The game had already moved on\.$/],
    ["e4 e5 Nf3", RESIGNED, { type: "ok" }, /^$/],
  ] as const) {
    it(`says in the list of games whether a kept move was lost: ${line}`, async () => {
      await subscribe("white", stateAfter("e4 e5"));
      saveUnsent(ID, { ply: 2, fen: stateAfter("e4 e5").fen, uci: "g1f3" });
      const list = { type: "games", games: [stateAfter(line, { ...more, moves: [] })] };
      const fetched = fetchOwnGames();
      await settled();
      await reply("games", list);
      if (answer) await reply("move", answer);
      await reply("games", list);
      await fetched;
      assert.match(told().join(), words);
      assert.equal(loadUnsent(ID), null);
    });
  }

  it("leaves the other seat's kept move to that seat", async () => {
    saveUnsent(ID, { ply: 2, fen: stateAfter("e4 e5").fen, uci: "g1f3" });
    await open("black", "e4 e5");
    const fetched = fetchOwnGames();
    await settled();
    await reply("games", { type: "games", games: [stateAfter("e4 e5")] });
    await fetched;
    assert.deepEqual([movesSent(), loadUnsent(ID)?.uci, told()], [[], "g1f3", []]);
  });

  it("tells a player who has left the waiting room that someone has joined, until they move", async () => {
    const subscription = await subscribe("white", stateAfter("", WAITING));
    requests = [];
    subscription.close();
    assert.deepEqual(
      requests.filter(({ type }) => type !== "ping").map(({ type, secret }) => [type, secret]),
      [
        ["unwatch", undefined],
        ["watch", undefined],
      ],
    );
    await deliver(stateAfter("", WAITING));
    assert.deepEqual(told(), []);
    await deliver(stateAfter("", { players: { white: PRESENT, black: { ...PRESENT, name: "Zoë" } } }));
    assert.deepEqual(
      notices.value.map(({ text, span, link }) => [text, span, link?.address]),
      [["Zoë has joined your game of Orthodox chess.", "every-screen", `#/online/${ID}`]],
    );
    await deliver(stateAfter("e4"));
    assert.deepEqual([told(), loadSeat(ID)?.waiting], [[], false]);
  });

  it("tells a later page too, until the game is opened", async () => {
    saveSeat({ ...newSeat(ID, "secret", "black"), waiting: true });
    watchWaitingSeats();
    accept();
    await deliver(stateAfter("e4"));
    assert.deepEqual(told(), ["Someone has joined your game of Orthodox chess."]);
    await subscribe("black", stateAfter("e4"));
    assert.deepEqual([told(), loadSeat(ID)?.waiting], [[], false]);
  });

  for (const first of ["refusal", "game"]) {
    it(`tells the loser of a race for the seat, when the ${first} comes first`, async () => {
      const subscription = await subscribe(undefined, stateAfter("", WAITING));
      const joined = assert.rejects(subscription.join(undefined), { code: "taken" });
      await reply("secret", { type: "secret", secret: "late" });
      if (first === "game") await deliver(stateAfter(""));
      await reply("join", { type: "error", code: "taken" });
      if (first === "game") await reply("watch", { type: "error", code: "forbidden" });
      else await deliver(stateAfter("", { listed: true }));
      await joined;
      assert.deepEqual([told(), loadSeat(ID)], [[SEAT_TAKEN], null]);
    });
  }

  for (const [isInvited, words] of [
    [true, [SEAT_TAKEN]],
    [false, []],
  ] as const) {
    it(`tells of a taken seat only someone who was invited to it: ${isInvited}`, async () => {
      await subscribe(undefined, stateAfter("e4"), isInvited);
      assert.deepEqual(told(), words);
    });
  }

  for (const [savedSecret, savedColour, address, colour] of [
    ["secret", "white", "#/online/next", "black"],
    ["other", "black", "#/private-do-not-share/next/secret", "white"],
  ] as const) {
    it(`keeps every seat that the browser has through a rematch: ${savedSecret}`, async () => {
      saveSeat(newSeat(ID, savedSecret, savedColour));
      await subscribe("white", stateAfter("e4", RESIGNED));
      await deliver(stateAfter("e4", { ...RESIGNED, next: "next" }));
      const [seat, { hash }] = [loadSeat("next"), location];
      forgetSeat("next");
      location.hash = "";
      assert.deepEqual([hash, seat?.secret, seat?.colour], [address, savedSecret, colour]);
    });
  }

  it("takes back a refused move and the premove after it, and says why", async () => {
    const game = await open("white", "");
    play(game, "e2e4");
    play(game, "g1f3");
    assert.equal(game.premove.value?.uci, "g1f3");
    await reply("move", { type: "error", code: "stale", message: "the game is at ply 2" });
    assert.deepEqual(
      [lineOf(game), game.premove.value, loadUnsent(ID), game.ownTurn.value],
      ["", null, null, true],
    );
    assert.equal(notices.value.at(-1)?.text, "Your move was not made. The game had already moved on.");
  });

  for (const [answer, line, sent] of [
    ["exd5", "e4 d5 exd5 Qxd5", ["3 d8d5"]],
    ["e5", "e4 d5 e5", []],
  ] as const) {
    it(`plays a premove only if the reply makes it legal: ${answer}`, async () => {
      const game = await open("black", "e4 d5");
      play(game, "d8d5");
      assert.deepEqual([lineOf(game), game.premove.value?.uci, movesSent()], ["e4 d5", "d8d5", []]);
      await deliver(stateAfter(`e4 d5 ${answer}`));
      assert.deepEqual([lineOf(game), game.premove.value, movesSent()], [line, null, sent]);
    });
  }

  it("drops the moves and the premove after a take-back", async () => {
    const game = await open("white", "e4 e5 Nf3", { takeback: "white" });
    play(game, "d2d4");
    await deliver(stateAfter("e4 e5", { from: 2, moves: [] }));
    assert.deepEqual(
      [lineOf(game), game.premove.value, movesSent(), game.refusal.value],
      ["e4 e5", null, [], ""],
    );
  });

  it("says that a take-back was refused, until the next move", async () => {
    const game = await open("white", "e4", { takeback: "white" });
    await deliver(stateAfter("e4"));
    assert.equal(game.refusal.value, "They refused the take-back.");
    await deliver(stateAfter("e4 e5"));
    assert.equal(game.refusal.value, "");
  });

  it("drops a move that the end of the game overtook", async () => {
    const game = await open("white", "e4 e5");
    play(game, "g1f3");
    await deliver(stateAfter("e4 e5", { status: "over", ending: "timeout", result: "0-1", winner: "black" }));
    assert.deepEqual([lineOf(game), game.mayMove.value, loadUnsent(ID)], ["e4 e5", false, null]);
    assert.deepEqual(told(), ["Your move was not made. The game had already ended."]);
  });

  it("keeps a seat whose lesser fields are damaged", () => {
    const seatIn = (fields: object): unknown => {
      localStorage.setItem(`orrery.seat.${ID}`, JSON.stringify(fields));
      return loadSeat(ID);
    };
    const plain = { game: ID, secret: "s", colour: null, taken: 0, linkKept: false, waiting: false };
    assert.deepEqual(seatIn({ version: 1, secret: "s" }), plain);
    assert.deepEqual(seatIn({ version: 1, secret: "s", colour: "red", taken: "7", linkKept: 1 }), {
      ...plain,
      taken: 7,
    });
    assert.equal(seatIn({ version: 2, secret: "s" }), null);
  });

  it("words an ending by its name, and by the server's sentence only if the name is new", () => {
    const words = (more: Partial<GameState>): string =>
      endingWords(stateAfter("", { sentence: "Other", ...more }));
    assert.equal(words({ ending: "timeout", winner: "black" }), "Black wins on time");
    assert.equal(words({ ending: "aborted" }), "The game was aborted");
    assert.equal(
      words({ ending: "aborted", players: { white: PRESENT, black: null } }),
      "The challenge was withdrawn",
    );
    assert.equal(words({ ending: "newer" }), "Other");
  });

  it("words a refusal by its code, and adds the server's sentence where the code is not enough", () => {
    const words = (code: string): string => failureWords(new ServerError(code, "try later"));
    assert.equal(words("taken"), "The game has no empty seat.");
    assert.equal(words("limit"), "That is past one of the server's limits. Try later.");
    assert.equal(words("newer"), "Try later.");
  });
});
