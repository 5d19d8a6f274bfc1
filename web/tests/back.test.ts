import assert from "node:assert/strict";
import { ENGINE_OFF, eventually, type Player } from "./support/player";
import { DESKTOP, suite } from "./support/suite";

const isAt = ({ page }: Player, address: RegExp, dialogs = 0): Promise<void> =>
  eventually(async () => {
    assert.match(page.url(), address);
    assert.equal(await page.locator("dialog[open]").count(), dialogs);
    assert.equal(await page.evaluate(() => history.state?.dialogs ?? 0), dialogs);
  });

suite(
  "the browser's Back",
  (test) => {
    test("closes a dialog, which leaves no step behind however it goes", DESKTOP, async (player) => {
      const { page } = player;
      await player.store(ENGINE_OFF);
      await player.start("spherical");
      const closings = [
        () => page.goBack(),
        () => player.press("Close"),
        () => page.keyboard.press("Escape"),
        () => page.reload(),
      ];
      for (const close of closings) {
        await player.press("Rules");
        await isAt(player, /#\/game\//, 1);
        await close();
        await isAt(player, /#\/game\//);
      }
      await page.goForward();
      await isAt(player, /#\/game\//);

      await player.press("Rules");
      await page.locator('dialog a[href^="#/learn"]').first().click();
      await isAt(player, /#\/learn\//);
      await page.goBack();
      await isAt(player, /#\/game\//);
      await page.goBack();
      await isAt(player, /#\/$/);

      await player.visit("analyse/chess");
      await player.press("More");
      await player.press("Import a game");
      await isAt(player, /#\/import$/);
      await page.goBack();
      await isAt(player, /#\/analyse\//);
      await page.goBack();
      await isAt(player, /#\/$/);
    });
  },
  { flags: ["--disable-3d-apis"] },
);
