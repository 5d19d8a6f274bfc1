import assert from "node:assert/strict";
import axe from "axe-core";
import { type Player, recordText } from "./support/player";
import { DESKTOP, PHONE, suite } from "./support/suite";

async function seriousFaults({ page }: Player): Promise<string[]> {
  const { violations } = await page.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] }),
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}

/** Goes through every screen, and calls `check` once the thing that the selector finds is there. */
async function tour(player: Player, check: (selector: string) => Promise<void>): Promise<void> {
  const clock = { initialMs: 1_800_000, incrementMs: 0 };
  await player.store({
    "orrery.game.globe": recordText("spherical", undefined, { clock, events: [{ at: 0, move: "e2e4" }] }),
    "orrery.game.tower": recordText("space", undefined, { updated: 0 }),
    "orrery.game.damaged": "{",
  });
  await player.visit();
  await check(".resume");
  if (await player.page.evaluate(() => innerWidth < innerHeight)) {
    const tool = await player.page.getByRole("link", { name: "Is this legal?" }).boundingBox();
    assert.ok(tool && tool.y + tool.height <= (PHONE.viewport?.height ?? 0), "the tools are below the fold");
  }
  await player.visit("new/space");
  await player.page.getByText("Match your own set").click();
  await check(".marks-board");
  await player.visit("rules/spherical");
  await check(".rules-sheet");
  await player.visit("games");
  await check(".games");
  await player.visit("game/damaged");
  await check("text=No game to open");

  await player.visit("game/globe");
  await player.type("Qd4");
  await check('.prompt[data-tone="fault"]');
  await player.chooseView("Map");
  await check(".flat-map");
  await player.chooseView("Discs");
  await player.press("Settings");
  await check("dialog");
  await player.press("Close");
  await player.press("Draw");
  await check("dialog");
  await player.press("Accept");
  await check(".result");

  await player.visit("game/tower");
  await player.page.locator(".tower-view").waitFor();
  await player.type("e4");
  await check(".asking");
  await player.chooseView("Flat");
  await check(".flat-levels");
  await player.press("Rules");
  await check("dialog .rules-sheet");
}

suite("axe finds nothing serious on any screen", (test) => {
  const looks = [
    ["light", DESKTOP],
    ["dark", PHONE],
  ] as const;
  for (const [colorScheme, device] of looks) {
    test(`in the ${colorScheme} theme`, { ...device, colorScheme }, async (player) => {
      await player.page.addInitScript(axe.source);
      const faults: string[] = [];
      await tour(player, async (selector) => {
        await player.page.locator(`html[data-theme="${colorScheme}"]`).locator(selector).waitFor();
        const spill = await player.page.evaluate(
          () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
        );
        if (spill > 0) faults.push(`${selector}: the page is ${spill} px too wide`);
        faults.push(...(await seriousFaults(player)).map((fault) => `${selector}: ${fault}`));
      });
      assert.deepEqual(faults, []);
    });
  }
});
