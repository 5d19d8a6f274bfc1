import assert from "node:assert/strict";
import { ratings } from "../src/variants/spherical/levels.json";
import { eventsOf, eventually, FLAT_VIEWS, type Player, recordText } from "./support/player";
import { PHONE, suite } from "./support/suite";

const LEVEL_2 = { colour: "black", level: 2, seed: 1 } as const;

const link = (player: Player, name: string | RegExp): Promise<void> =>
  player.hit(player.page.getByRole("link", { name }).first());

async function resign(player: Player): Promise<void> {
  await player.press("Resign");
  await player.hit(player.page.getByRole("dialog").getByRole("button", { name: "Resign" }));
}

const savedGame = async ({ page }: Player) =>
  JSON.parse(await page.evaluate(() => localStorage[`orrery.game.${location.hash.split("/")[2]}`]));

suite("rated games", (test) => {
  test("have no help, and count once, as a loss until they are finished", PHONE, async (player) => {
    await player.store(FLAT_VIEWS);
    await player.visit();
    await link(player, "Play rated");
    await player.hit(player.page.getByRole("radio", { name: /^3/ }));
    await player.press("Start the rated game");
    await player.sees(".player.far", new RegExp(`Level 3 \\(${ratings[2]}\\)`));
    assert.equal(await player.text(".actions button"), "Draw\nResign");
    await player.move("e2 e4");
    const address = player.page.url();

    await player.visit();
    await player.sees(".resume", /Rated: a loss until you finish it/);
    await player.visit("progress");
    await player.sees("main", /Rated games1.*unfinished game counts as a loss/);
    await player.visit("rated/spherical");
    await link(player, "Continue the rated game");
    await player.sees(".player.near", new RegExp(`You \\(${ratings[2]}\\?\\)`));
    const second = await player.page.context().newPage();
    await second.goto(address);
    await player.page.bringToFront();
    await resign(player);
    await player.sees(".result", /You lose Rating −\d{3}.*Play level 2/);
    const [rating] = /\d+\?/.exec(await player.text(".player.near")) ?? [""];
    await second.locator(".result").waitFor();
    await second.close();
    await player.page.reload();

    await player.press("Play level 2");
    await player.sees(".player.far", /Level 2/);
    await player.hasPlayed(1);
    assert.equal((await savedGame(player)).computer.colour, "white");
    // Neither deleting the lost game nor leaving one without a move changes anything.
    await player.page.evaluate(
      (id) => localStorage.removeItem(`orrery.game.${id}`),
      address.split("/").at(-1),
    );
    await player.visit("progress");
    await player.sees(".tallies", new RegExp(`^Rating${rating.replace("?", "\\?")}Rated games1`));
    await player.sees(".level-record", new RegExp(`3${ratings[2]}––14`));
  });

  test("turn from a loss into a win when they are won after all", PHONE, async (player) => {
    await player.store(FLAT_VIEWS);
    await player.open("spherical", undefined, {
      computer: LEVEL_2,
      rated: true,
      events: eventsOf("e2e4 e7e5"),
    });
    await player.visit("progress");
    await player.sees(".level-record", new RegExp(`2${ratings[1]}––13`));
    const events = [...eventsOf("e2e4 e7e5"), { at: 0, action: "resign", by: "black" } as const];
    await player.open("spherical", undefined, { computer: LEVEL_2, rated: true, events });
    await player.sees(".result", /You win Rating \+\d{3}.*Play level 3/);
    await player.visit();
    await player.sees(".what-next", /Today's puzzle.*Play level 3 Spherical · rated/);
    await link(player, "Progress");
    await player.sees(".level-record", new RegExp(`2${ratings[1]}1––3`));
  });

  test(
    "share the record with earlier casual games, but not with those from a set-up",
    PHONE,
    async (player) => {
      const won = { computer: LEVEL_2, events: [{ at: 0, action: "resign", by: "black" } as const] };
      await player.store({
        "orrery.game.a": recordText("spherical", undefined, won),
        "orrery.game.b": recordText("spherical", "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1", won),
      });
      await player.visit("progress");
      await player.sees(".level-record", new RegExp(`2${ratings[1]}1––3`));
      await player.sees("main", /Rating–Rated games0Best level beaten2Play level 3/);
    },
  );
});

suite("a casual game", (test) => {
  test("has any clock, and odds that stay with the computer", PHONE, async (player) => {
    const { page } = player;
    await player.store(FLAT_VIEWS);
    await player.visit("new/space");
    await player.choose("Other");
    for (const minutes of ["", "0.2", "1441", "-3", "1.234"]) {
      await page.getByLabel("Minutes each").fill(minutes);
      await player.sees('[role="alert"]', /Give 0.25 to 1440 minutes/);
      await eventually(async () => assert.ok(await player.button("Start the game").isDisabled()));
    }
    await page.getByLabel("Minutes each").fill("7.5");
    await page.getByLabel("Seconds a move").fill("12");
    await player.choose("Rook");
    await player.visit();
    await player.sees(".card-play", /level 2 · 7.5\+12 · rook odds/);
    await player.start("space", "Play the computer");
    const first = await savedGame(player);
    assert.deepEqual(first.clock, { initialMs: 450_000, incrementMs: 12_000 });
    assert.match(first.setup.fen, /^1nbqkbnr\/.*\/RNBQKBNR w /);
    await resign(player);
    await player.press("Play again");
    await player.hasPlayed(1);
    assert.match((await savedGame(player)).setup.fen, /^rnbqkbnr\/.*\/1NBQKBNR w /);

    await player.visit("new/spherical/invite");
    await player.choose("Other");
    await page.getByLabel("Minutes each").fill("0.5");
    await player.sees("main", /0.5 minutes each, and 5 seconds/);
    await player.press("Create the game");
    await player.sees(".terms", /0\.5\+5/);
  });
});
