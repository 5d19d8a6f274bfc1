import assert from "node:assert/strict";
import { DESKTOP, PHONE, suite } from "./support/suite";

suite("special moves, in 3D", (test) => {
  test("a knight crosses the pole, once a finger has confirmed the route", PHONE, async (player) => {
    await player.open("spherical", "4k3/7p/8/8/8/4K3/7P/6N1 w");
    await player.tap("g1", "b2");
    await player.isTold(/Knight g1 to b2 over the south pole\?/);
    await player.hasMoves();
    await player.tap("b2");
    await player.hasMoves("Nb2");
  });

  test("the king castles the long way round", DESKTOP, async (player) => {
    await player.open("spherical", "8/8/8/2k5/8/8/P7/R3K3 w Q");
    await player.move("e1 g1");
    await player.hasMoves("O-O");
    await player.isTold(/king castles to g1 with the rook from a1/);
  });

  test("a pawn becomes the piece that is chosen", DESKTOP, async (player) => {
    await player.open("spherical", "8/3P4/8/7p/1k6/8/8/4K3 w");
    await player.tap("d7", "d8");
    await player.isTold(/Promote to/);
    await player.hasMoves();
    await player.press("Knight");
    await player.hasMoves("d8=N");
  });

  test("a pawn takes en passant across the seam", DESKTOP, async (player) => {
    await player.open("spherical", "4k3/p7/8/7P/8/8/8/4K3 b");
    await player.move("a7 a5");
    await player.move("h5 a6");
    await player.hasMoves("a5", "hxa6");
    await player.isTold(/takes pawn on a5 en passant, to a6/);
    await player.page.getByRole("img", { name: "Captured: pawn" }).waitFor();
  });

  test("a star offers its levels, and a tap on a ghost chooses one", DESKTOP, async (player) => {
    await player.open("space");
    await player.tap("Cg1", "Cf3");
    await player.isTold(/End on which level\?/);
    assert.deepEqual(await player.page.locator(".prompt .primary").allTextContents(), ["A", "B"]);
    await player.tap("Af3");
    await player.hasMoves("Nf3/A");
  });

  test("a star tapped in on the new-game screen counts in the game", PHONE, async (player) => {
    await player.visit("new/space");
    await player.choose("At this screen");
    await player.page.getByText("Match your own set").tap();
    await player.press("a3");
    await player.press("Start the game");
    await player.move("Ca2 Ca3", "Level A");
    await player.hasMoves("a3/A");
  });

  test("an illegal move is explained, and an enemy piece shows its reach", DESKTOP, async (player) => {
    await player.open("spherical");
    await player.tap("d1", "d4");
    await player.sees('.prompt[data-tone="fault"]', /d2/);
    await player.tap("e7");
    await player.isTold(/Where Black's pawn on e7 could go/);
    await player.sees('[role="log"]', /can go to (e5, e6|e6, e5)\./);
    await player.hasMoves();
  });
});
