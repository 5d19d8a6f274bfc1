import assert from "node:assert/strict";
import { eventually, FLAT_VIEWS, type Player } from "./support/player";
import { DESKTOP, PHONE, suite } from "./support/suite";

const PROMOTION = "8/1P5k/8/8/8/8/8/4K3 w";

async function doubleTap(player: Player, name: string): Promise<void> {
  await player.page.getByRole("button", { name, exact: true, disabled: false }).waitFor();
  const { x, y, width, height } = (await player.button(name).boundingBox()) ?? assert.fail(name);
  await player.doubleTapAt({ x: x + width / 2, y: y + height / 2 });
}

async function press({ page }: Player, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

suite("a slip", (test) => {
  for (const [pointer, device] of [
    ["tap", PHONE],
    ["click", DESKTOP],
  ] as const) {
    test(`a double ${pointer} on Next or Skip goes on by one step`, device, async (player) => {
      await player.store(FLAT_VIEWS);
      await player.visit("learn/space");
      await player.isTold(new RegExp(`^${pointer} a piece`, "i"));
      await player.tap("Cb2", "Cb4");
      if (device.hasTouch) await player.press("Play it");
      await player.sees(".brief-goal", /Take it/);
      await player.tap("Bb4", "Ba5");
      await doubleTap(player, "Next");
      await player.sees(".bar", /Step 2 of/);
      await doubleTap(player, "Skip");
      await player.sees(".bar", /Step 3 of/);
      await player.page.reload();
      await player.sees(".bar", /Step 3 of/);
    });
  }

  test("a double tap on Solution stays with the puzzle", PHONE, async (player) => {
    await player.store(FLAT_VIEWS);
    await player.visit("puzzles/space/htbcmx");
    await doubleTap(player, "Solution");
    await player.press("Retry");
    assert.match(player.page.url(), /puzzles\/space\/htbcmx$/);
  });

  test("a double tap on a square does not confirm the route that it brings up", PHONE, async (player) => {
    await player.store(FLAT_VIEWS);
    await player.open("spherical", "8/8/8/2k5/8/8/P7/R3K3 w Q");
    await player.tap("e1");
    await player.doubleTapAt(await player.find("g1"));
    await player.isTold(/castles to g1 with the rook from a1.*\?/);
    await player.hasMoves();
    await player.move("g1");
  });

  test("a double tap on Previous move goes back by two", PHONE, async (player) => {
    await player.open("chess");
    await player.typeMoves("e4", "e5", "Nf3");
    await doubleTap(player, "Previous move");
    await player.isTold(/^Looking back\. White: pawn e2 to e4/);
  });

  test("a level or a piece is typed, or reached with the arrow keys", DESKTOP, async (player) => {
    await player.store(FLAT_VIEWS);
    await player.open("space");
    await player.type("e4");
    await player.isTold(/End on which level/);
    await press(player, "B Enter");
    await player.hasMoves("e4/B");
    await player.type("e5");
    await player.isTold(/End on which level/);
    await press(player, "ArrowRight ArrowRight Enter");
    await player.hasMoves("e4/B", "e5/C");

    for (const [keys, san] of [
      ["R", "b8=R"],
      ["ArrowRight ArrowLeft ArrowLeft ArrowLeft Enter", "b8=B"],
    ] as const) {
      await player.open("chess", PROMOTION);
      await player.tap("b7", "b8");
      await player.isTold(/Promote to/);
      await press(player, keys);
      await player.hasMoves(san);
    }
  });

  test("a refused move is typed over", DESKTOP, async (player) => {
    await player.open("chess");
    await player.type("e5");
    await press(player, "e 4 Enter");
    await player.hasMoves("e4");
  });

  test("the board shows its keys when the keyboard reaches it", DESKTOP, async (player) => {
    await player.open("chess");
    assert.equal(await player.page.locator(".board-keys").isVisible(), false);
    await eventually(async () => {
      await press(player, "Tab");
      assert.ok(await player.page.getByText("Arrow keys move the cursor").isVisible());
    });
  });
});
