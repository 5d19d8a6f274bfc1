import assert from "node:assert/strict";
import { isAccessible } from "./support/accessible";
import { Network } from "./support/network";
import { BOARD, eventually, FLAT_VIEWS, GLOBE, type Player } from "./support/player";
import { DESKTOP, PHONE, suite } from "./support/suite";

const network = new Network(["--absence", "1"]);

/** Returns the invitation. */
async function invite(host: Player, variant: string, ...choices: string[]): Promise<string> {
  await host.visit(`new/${variant}/invite`);
  for (const choice of choices) await host.choose(choice);
  await host.page.getByLabel("Your name").fill("<b>host</b>");
  await host.press("Create the game");
  return host.field("Invitation");
}

async function arrive(beside: Player, link: string, flat = true): Promise<Player> {
  const player = await beside.another();
  if (flat) await player.store(FLAT_VIEWS);
  await player.page.goto(link);
  return player;
}

/** The host has White. */
async function seatBoth(white: Player, variant: string, ...choices: string[]): Promise<Player> {
  await white.store(FLAT_VIEWS);
  const black = await arrive(white, await invite(white, variant, ...choices));
  await black.press("Join the game");
  for (const player of [white, black]) await player.page.locator(BOARD).waitFor();
  return black;
}

/** Sits down by the private link, at a game with less time than the page offers. Returns the invitation. */
async function inviteInHaste(host: Player): Promise<string> {
  await host.store(FLAT_VIEWS);
  const terms = { setup: { variant: "space" }, colour: "white", clock: { initialMs: 500, incrementMs: 0 } };
  const { game, secret } = await host.askServer({ type: "create", ...terms });
  await host.visit(`private-do-not-share/${game}/${secret}`);
  return host.field("Invitation");
}

async function playOn(white: Player, black: Player, ...moves: string[]): Promise<void> {
  for (const move of moves) {
    const count = (await white.moves()).length;
    await (count % 2 === 0 ? white : black).type(move);
    for (const player of [white, black]) await player.hasPlayed(count + 1, move);
  }
}

const hasTitle = (player: Player, words: RegExp): Promise<void> =>
  eventually(async () => assert.match(await player.page.title(), words));

async function secondsLeft(player: Player, colour: string): Promise<number> {
  const text = await player.page.getByRole("timer", { name: `${colour} clock` }).innerText();
  return text.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
}

/** A sleeping device's own timer stands still, while its connection may survive. */
async function catchesUpAfterSleep(player: Player, ticking: string): Promise<void> {
  await player.page.evaluate(() => {
    const now = performance.now();
    performance.now = (): number => now;
  });
  const left = await secondsLeft(player, ticking);
  await eventually(async () => {
    await player.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    assert.ok((await secondsLeft(player, ticking)) < left - 1);
  });
}

const GAMES = [
  { variant: "spherical", moves: ["f3", "e6", "g3", "e5", "g4", "Qh4#"], winner: "Black" },
  {
    variant: "space",
    moves: ["e3/B", "a6/B", "Qf3/A", "h6/B", "Bc4/B", "a5/B", "Bd5/A", "h5/B", "Qxf7/A#"],
    winner: "White",
  },
];

suite(
  "playing online",
  (test) => {
    for (const { variant, moves, winner } of GAMES) {
      test(
        `${variant} is played out through a reload, a lost network and a crash`,
        DESKTOP,
        async (white) => {
          const black = await seatBoth(white, variant);
          const onlooker = await arrive(white, black.page.url());
          await black.sees(".player.far", /<b>host<\/b>/);
          await hasTitle(white, /^● Your move/);
          assert.equal(await white.button("Danger").count(), 0);
          await playOn(white, black, ...moves.slice(0, 2));
          await black.page.reload();
          await black.hasMoves(...moves.slice(0, 2));

          // The move gets through and its answer does not, so the page sends it twice.
          network.deaf = true;
          await white.type(moves[2] ?? "");
          await eventually(async () => assert.equal((await network.stateOf(white.page.url())).ply, 3));
          network.cut();
          await black.hasMoves(...moves.slice(0, 3));

          await network.crash();
          await black.sees(".connection", /Reconnecting/);
          await black.press("Draw");
          await black.sees(".notice", /no connection/);
          const [notice, game] = await Promise.all(
            [".notice", "main"].map((part) => black.page.locator(part).boundingBox()),
          );
          assert.ok(notice && game && notice.y + notice.height <= game.y + 1, "the notice covers the game");
          await black.type(moves[3] ?? "");
          await black.isTold(/will be sent when it is back/);
          await network.restart();
          await white.hasMoves(...moves.slice(0, 4));
          await white.sees(".connection", /^Connected/);
          await black.sees(".notices", /^$/);
          assert.ok(Math.abs((await secondsLeft(white, "black")) - (await secondsLeft(black, "black"))) <= 1);

          await playOn(white, black, ...moves.slice(4));
          await onlooker.hasMoves(...moves);
          await onlooker.sees(".result", new RegExp(`${winner} wins.*checkmate`, "i"));
          assert.match((await onlooker.downloadPgn()).text, /\[White "<b>host<\/b>"\].*#/s);
          for (const player of [white, black]) assert.equal(await player.text(".notice"), "");
        },
      );
    }

    test("an offer shows while a piece is selected", PHONE, async (white) => {
      const black = await seatBoth(white, "spherical", "None");
      await playOn(white, black, "e4", "e5");
      await white.tap("g1");
      await black.press("Draw");
      await white.press("Accept");
      await black.sees(".result", /A draw/);
    });

    test("only the invitation gives the seat, and only the private link moves it", PHONE, async (white) => {
      await white.store(FLAT_VIEWS);
      const invitation = await invite(white, "spherical", "3 days");
      const onlooker = await arrive(white, white.page.url());
      await onlooker.sees("main", /This link is for watching/);
      const black = await arrive(white, invitation);
      await black.sees("main", /<b>host<\/b> invites you to play.*You play Black · 3 days a move/);
      await white.sees("main", /Waiting for an opponent/);
      for (const player of [white, black]) await isAccessible(player);
      await black.press("Read the rules first");
      await black.press("Close");
      await black.press("Join the game");
      await white.isTold(/Your move by .*\d:\d\d/);
      await onlooker.visit("import");
      const pasted = onlooker.page.getByRole("textbox", { name: "PGN, FEN or a link" });
      await pasted.fill(invitation.replace("/#", "/elsewhere/#"));
      await onlooker.press("Read it");
      await onlooker.sees("main", /on another server/);
      await pasted.fill(invitation);
      await onlooker.press("Read it");
      await onlooker.isTold(/Watching.*host.* to move/);
      await onlooker.sees("main", /Is this your game\? Open your private link/);

      await isAccessible(white);
      await white.press("Keep my seat");
      const secretLink = await white.field("Private link");
      const phone = await arrive(white, secretLink);
      await phone.isTold(/Your move/);
      assert.equal(phone.page.url(), black.page.url());
      await phone.page.goto(secretLink);
      await eventually(async () => assert.equal(phone.page.url(), black.page.url()));
      await black.page.goto("about:blank");
      await phone.move("e2 e4");
      await white.hasMoves("e4");
      await phone.press("Tell them");
      assert.match(await phone.field("Message"), /^Your move.*\/watch\/\w+$/);
      await black.visit();
      await black.sees(".resume", /Your move in an online game/);
      await onlooker.page.goto(secretLink.slice(0, -3));
      await onlooker.sees(".notices", /private link is damaged/);
    });

    test(
      "a premove recaptures, a move outlives its page, and offers are answered",
      DESKTOP,
      async (white) => {
        const black = await seatBoth(white, "spherical");
        await playOn(white, black, "e4", "d5");
        await black.tap("d8", "d5");
        await black.isTold(/Premove: queen d8 to d5/);
        await white.type("exd5");
        await white.hasMoves("e4", "d5", "exd5", "Qxd5");
        await white.press("Take back");
        await hasTitle(black, /^● Take-back asked/);
        await black.press("Refuse");
        await white.isTold(/They refused the take-back/);
        await white.press("Take back");
        await black.press("Allow");
        await white.hasMoves("e4", "d5");
        assert.equal(await white.button("Review").count(), 0);

        // The move never arrives, and the page that made it is gone.
        network.dumb = true;
        await white.typeMoves("d3");
        await white.isTold(/Sending your move/);
        const address = white.page.url();
        await white.page.goto("about:blank");
        network.cut();
        assert.equal((await network.stateOf(address)).ply, 2);
        await white.page.goto(address);
        await black.hasMoves("e4", "d5", "d3");
        await white.visit();
        await white.page.getByRole("link", { name: "Back to your online game" }).click();

        // The offer follows a move of which the page has had no answer yet.
        network.deaf = true;
        await black.typeMoves("e6");
        await black.press("Draw");
        await eventually(async () => assert.equal((await network.stateOf(address)).drawOffer, "black"));
        network.cut();
        await black.isTold(/You have offered a draw/);
        await white.press("Accept");
        await white.sees(".result", /A draw/);
        await white.press("Rematch");
        await black.press("Accept");
        await black.hasMoves();
        await black.isTold(/Your move/);
        await white.press("Abort");
        await black.sees(".result", /No result/);
      },
    );

    test("the lobby pairs strangers, and one may claim when the other leaves", DESKTOP, async (white) => {
      await white.store(FLAT_VIEWS);
      const black = await arrive(white, `${white.url}#/online`);
      await black.button("Play Space").waitFor();
      await invite(white, "spherical", "Anyone in the lobby");
      const challenge = black.page.getByRole("link", { name: /Spherical Chess with <b>host/ });
      await challenge.waitFor();
      await isAccessible(black);
      await white.start("spherical", "Play the computer");
      await challenge.click();
      await black.page.getByLabel("Your name").press("Enter");
      await white.sees(".notices", /Someone has joined your game/);
      await white.page.getByRole("link", { name: "Open", exact: true }).click();
      await white.sees(".connection", /^Connected/);
      await white.isTold(/Your move/);
      await playOn(white, black, "e4", "e5");
      await catchesUpAfterSleep(black, "white");
      await white.page.goto("about:blank");
      await black.press("Claim the win");
      await black.sees(".result", /You win/);
      await black.press("Rematch");
      await black.isTold(/They have left\. Your offer of a rematch stands/);
      assert.equal(await black.text(".result"), "");
      await white.visit("online");
      await white.sees(".games", /You lost.*Rematch offered/);
      await black.press("Review");
      await hasTitle(black, /Analysis/);
    });

    test("a flag falls, and the list of games says who lost", DESKTOP, async (white) => {
      const black = await arrive(white, await inviteInHaste(white));
      await black.press("Join the game");
      await white.isTold(/Your move/);
      await playOn(white, black, "e3/B", "a6/B");
      await black.sees(".result", /You win.*time/);
      await white.sees(".result", /Black wins/);
      assert.equal(await secondsLeft(white, "white"), 0);
      await isAccessible(white);
      await white.visit("online");
      await white.sees(".games", /You lost.*time/);
    });

    test("an onlooker's globe follows the mover's, until it is dragged", DESKTOP, async (white) => {
      const black = await seatBoth(white, "spherical", "None");
      await white.chooseView("Globe");
      const onlooker = await arrive(white, black.page.url(), false);
      await eventually(async () => assert.ok(await onlooker.locate("e2", GLOBE)));
      await white.press("Black's pole");
      await eventually(async () => assert.equal(await onlooker.locate("e2", GLOBE), null));
      const start = (await onlooker.locate("e7", GLOBE)) ?? assert.fail("Black's pole is out of sight");
      await onlooker.drag(start, { ...start, x: start.x + 40 });
      await eventually(async () =>
        assert.equal(await onlooker.button("Mover's view").getAttribute("aria-pressed"), "false"),
      );
    });
  },
  { serve: () => network.start(), expectedErrors: /^WebSocket connection to/ },
);
