import assert from "node:assert/strict";
import { eventually } from "./support/player";
import { DESKTOP, PHONE, suite } from "./support/suite";

const DRAGS = [
  { view: "globe", variant: "spherical", from: "e2", to: "e4", san: "e4", fen: undefined },
  {
    view: "tower",
    variant: "space",
    from: "Bb3",
    to: "Bg3",
    san: "Rg3/B",
    fen: "4k3/8/8/8/8/8/8/8|8/8/8/8/8/1R6/8/8|8/8/8/8/8/8/8/4K3 w",
  },
] as const;

suite("dragging", (test) => {
  for (const { view, variant, fen, from, to, san } of DRAGS) {
    test(`a finger turns the ${view}, and drags only a selected piece`, PHONE, async (player) => {
      await player.open(variant, fen);
      const before = await player.find(from);
      await player.drag(before, await player.find(to));
      assert.notDeepEqual(await player.locate(from), before);
      await player.isTold(/Tap a piece/);
      await player.hasMoves();

      await player.press("Home view");
      await player.tap(from);
      await player.isTold(/Choose a marked square/);
      await player.drag(await player.find(from), await player.find(to));
      await player.hasMoves(san);
    });

    test(`a mouse drags a piece on the ${view} at once`, DESKTOP, async (player) => {
      await player.open(variant, fen);
      await player.drag(await player.find(from), await player.find(to));
      await player.hasMoves(san);
    });
  }

  test(
    "on a small tower, the level of a touched piece comes forward until it is put down",
    PHONE,
    async (player) => {
      const [, { fen }] = DRAGS;
      const width = async (): Promise<number> => (await player.find("Bh5")).x - (await player.find("Ba5")).x;
      await player.open("space", fen);
      const stacked = await width();
      await player.tap("Bb3");
      await eventually(async () => assert.ok((await width()) > 1.2 * stacked));
      await player.move("Bg3");
      await eventually(async () => assert.equal(await width(), stacked));
    },
  );
});
