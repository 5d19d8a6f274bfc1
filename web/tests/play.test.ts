import assert from "node:assert/strict";
import { eventually, FLAT_VIEWS } from "./support/player";
import { DESKTOP, PHONE, suite } from "./support/suite";

suite("playing", (test) => {
  const animated = { ...PHONE, reducedMotion: "no-preference" } as const;

  test("the computer replies, hints and allows an undo, with animation", animated, async (player) => {
    await player.start("spherical", "Play the computer");
    await player.tap("e2", "e4");
    await player.hasPlayed(2);
    await player.press("Hint");
    await player.isTold(/^Hint: \w+ [a-h][1-8] /);
    await player.press("Undo");
    await player.hasMoves();
    await player.isTold(/^Your move/);
  });

  test("the computer opens a rematch that gives it White", DESKTOP, async (player) => {
    await player.store(FLAT_VIEWS);
    const events = [{ at: 0, action: "resign", by: "white" }] as const;
    await player.open("spherical", undefined, { computer: { colour: "black", level: 1, seed: 1 }, events });
    await player.press("Play again");
    await player.hasPlayed(1);
  });

  test("the computer opens as White, and wins when its opponent resigns", DESKTOP, async (player) => {
    await player.store(FLAT_VIEWS);
    await player.visit("new/space");
    await player.choose("Black");
    await player.press("Start the game");
    await player.hasPlayed(1);
    await player.press("Resign");
    await player.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await player.sees(".result", /The computer wins.*resign/);
  });

  test("the keyboard alone moves a piece and chooses its level", DESKTOP, async (player) => {
    const { keyboard } = player.page;
    const press = async (keys: string): Promise<void> => {
      for (const key of keys.split(" ")) await keyboard.press(key);
    };
    await player.open("space");
    await eventually(async () => {
      await press("Tab");
      assert.equal(await player.page.locator(".game-board:focus").count(), 1);
    });
    await press("Enter ArrowUp");
    await player.sees('[role="log"]', /Ce2, white pawn, unmoved/);
    await press("Enter ArrowUp ArrowUp Enter");
    await player.page.locator('[aria-label="Level A"]:focus').waitFor();
    await press("Tab Enter");
    await player.hasMoves("e4/B");
    await player.sees('[role="log"]', /White pawn Ce2 to e4, then up to level B/);
    await player.page.locator(".game-board:focus").waitFor();
  });

  test("typed moves are played, refused with a reason, and stepped through", DESKTOP, async (player) => {
    await player.open("spherical");
    await player.typeMoves("e4", "g8f6");
    await player.type("Qd4");
    await player.sees('.prompt[data-tone="fault"]', /d2/);
    await player.hasMoves("e4", "Nf6");
    await player.press("Previous move");
    await player.isTold(/^Looking back\. White: pawn e2 to e4/);
    await player.page.keyboard.press("End");
    await player.isTold(/knight g8 to f6\. White to move/);
  });

  test("a clock gains its increment, and a flag falls for good", DESKTOP, async (player) => {
    await player.page.clock.install();
    await player.open("chess", undefined, { clock: { initialMs: 600_000, incrementMs: 1_200_000 } });
    await player.typeMoves("e4", "e5", "Nf3");
    await player.sees('[aria-label="white clock"]', /^[2-5]\d:\d\d$/);
    await player.page.locator('[aria-label="black clock"][data-ticking="true"]').waitFor();
    await player.page.clock.fastForward("01:00:00");
    await player.sees(".result", /White wins.*time/);
    await player.page.reload();
    await player.sees(".result", /White wins.*time/);
    await player.sees('[aria-label="black clock"]', /^0:00\.0$/);
  });

  test("an agreed draw is downloaded as PGN", DESKTOP, async (player) => {
    await player.open("space");
    await player.typeMoves("e4/B", "Nf6/C");
    await player.press("Draw");
    await player.press("Accept");
    await player.sees(".result", /A draw/);
    const { name, text } = await player.downloadPgn();
    assert.match(name, /^orrery-space-\d{4}-\d\d-\d\d\.pgn$/);
    assert.match(text, /^\[Variant "Space"\]$/m);
    assert.match(text, /^1\. e4\/B Nf6\/C 1\/2-1\/2$/m);
  });

  test(
    "a screen reader hears the position, a hint and an undo, and keeps its place",
    DESKTOP,
    async (player) => {
      const { page } = player;
      const hears = (words: RegExp): Promise<void> => player.sees('[role="log"] p:last-child', words);
      const focusIs = (selector: string): Promise<void> => page.locator(`${selector}:focus`).waitFor();
      await player.open("chess", "4k3/8/8/8/8/8/PP6/4K2R w");
      await page.getByRole("application").press("p");
      await hears(/^White: king e1, rook h1, pawns a2 b2\. Black: king e8\.$/);
      await player.button("Hint").press("Enter");
      await hears(/^Hint: \w+ [a-h][1-8] to /);
      await player.typeMoves("a4");
      await player.button("Undo").press("Enter");
      await hears(/^Move taken back\.$/);
      await focusIs('.actions [aria-disabled="true"]');

      await player.button("Resign").press("Enter");
      await page.getByRole("dialog").getByRole("button", { name: "Resign" }).press("Enter");
      await focusIs(".game-board");

      await player.visit("new/space");
      await player.sees('[role="log"]', /^$/);
      await page.getByText("Match your own set").press("Enter");
      await player.button("a8").press("ArrowDown");
      await focusIs(".marks-board > :nth-child(9)");
      await page.keyboard.press("Tab");
      await focusIs(".choice input");
    },
  );

  test("the strip of moves shows the current one after the phone is turned", PHONE, async (player) => {
    const { page } = player;
    const events = [..."abcdefgh"]
      .flatMap((file) => [`${file}2${file}3`, `${file}7${file}6`])
      .map((move) => ({ at: 0, move }));
    await page.setViewportSize({ width: 1000, height: 800 });
    await player.open("chess", undefined, { events });
    await player.hasPlayed(16);
    await page.setViewportSize({ width: 360, height: 700 });
    await eventually(async () => {
      const box = await page.locator('.moves [aria-current="true"]').boundingBox();
      assert.ok(box && box.x > 0 && box.x + box.width < 360, `it is at ${box?.x}`);
    });
  });
});
