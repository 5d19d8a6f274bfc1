import assert from "node:assert/strict";
import type { Player } from "./support/player";
import { DESKTOP, PHONE, suite } from "./support/suite";

async function foolsMate(player: Player, canvases: number): Promise<void> {
  for (const move of ["f2 f3", "e7 e5", "g2 g4", "d8 h4"]) await player.move(move);
  await player.hasMoves("f3", "e5", "g4", "Qh4#");
  await player.sees(".result", /Black wins.*checkmate.*0–1/);
  assert.equal(await player.page.locator(".game-board canvas").count(), canvases);
}

/** A finger confirms each compulsory transfer, which a mouse has seen by hovering. */
async function scholarsMate(player: Player, canvases: number, ...confirm: string[]): Promise<void> {
  await player.move("Ce2 Ce3", ...confirm);
  await player.move("Aa7 Aa6", ...confirm);
  await player.move("Cd1 Cf3", "Level A");
  await player.move("Ah7 Ah6", ...confirm);
  await player.move("Cf1 Cc4", ...confirm);
  await player.move("Ba6 Ba5");
  await player.move("Bc4 Bd5", "Level A");
  await player.move("Bh6 Bh5");
  await player.move("Af3 Af7");
  await player.hasMoves("e3/B", "a6/B", "Qf3/A", "h6/B", "Bc4/B", "a5/B", "Bd5/A", "h5/B", "Qxf7/A#");
  await player.sees(".result", /White wins.*checkmate.*1–0/);
  assert.equal(await player.page.locator(".game-board canvas").count(), canvases);
}

suite("a game to checkmate", (test) => {
  test("on the globe, by mouse", DESKTOP, async (player) => {
    await player.start("spherical");
    await foolsMate(player, 1);
    await player.press("Play again");
    await player.hasMoves();
  });

  test("on the globe, by touch", PHONE, async (player) => {
    await player.open("spherical");
    await foolsMate(player, 1);
  });

  test("on the map", PHONE, async (player) => {
    await player.open("spherical");
    await player.chooseView("Map");
    await player.press("Scroll the map right");
    await foolsMate(player, 0);
  });

  test("on the discs", DESKTOP, async (player) => {
    await player.open("spherical");
    await player.chooseView("Discs");
    await foolsMate(player, 0);
  });

  test("in the tower, by mouse", DESKTOP, async (player) => {
    await player.start("space");
    await scholarsMate(player, 1);
  });

  test("in the tower, by touch", PHONE, async (player) => {
    await player.open("space");
    await scholarsMate(player, 1, "Play it");
  });

  test("on three flat boards", DESKTOP, async (player) => {
    await player.open("space");
    await player.chooseView("Flat");
    await scholarsMate(player, 0);
  });

  test("of orthodox chess", PHONE, async (player) => {
    await player.visit("new/chess");
    await player.choose("At this screen");
    await player.press("Start the game");
    await foolsMate(player, 0);
  });
});
