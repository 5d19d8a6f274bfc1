import assert from "node:assert/strict";
import { GLOBE_ALONE } from "./support/player";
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
    test(`a mouse drags a piece on the ${view} at once`, DESKTOP, async (player) => {
      await player.store(GLOBE_ALONE);
      await player.open(variant, fen);
      await player.drag(await player.find(from), await player.find(to));
      await player.hasMoves(san);
    });
  }

  test("a finger turns the globe, and drags only a selected piece", PHONE, async (player) => {
    await player.store(GLOBE_ALONE);
    await player.open("spherical");
    const before = await player.find("e2");
    await player.drag(before, await player.find("e4"));
    assert.notDeepEqual(await player.locate("e2"), before);
    await player.isTold(/Tap a piece/);
    await player.hasMoves();

    await player.press("Home view");
    await player.tap("e2");
    await player.isTold(/Choose a marked square/);
    await player.drag(await player.find("e2"), await player.find("e4"));
    await player.hasMoves("e4");
  });

  test("a finger drags a piece on the map and on the tower at once", PHONE, async (player) => {
    for (const { variant, fen, from, to, san } of DRAGS) {
      await player.open(variant, fen);
      await player.drag(await player.find(from), await player.find(to));
      await player.hasMoves(san);
    }
  });
});
