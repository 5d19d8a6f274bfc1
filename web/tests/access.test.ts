import assert from "node:assert/strict";
import axe from "axe-core";
import { layoutFaults } from "./support/layout";
import type { Player } from "./support/player";
import { PHONE, suite } from "./support/suite";
import { tour } from "./support/tour";

async function seriousFaults({ page }: Player): Promise<string[]> {
  const { violations } = await page.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] }),
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}

const LOOKS = [
  { name: "a small desktop", colorScheme: "light", device: { viewport: { width: 1024, height: 700 } } },
  {
    name: "the narrowest phone",
    colorScheme: "dark",
    device: { ...PHONE, viewport: { width: 320, height: 568 } },
  },
  {
    name: "a phone on its side",
    colorScheme: "light",
    device: { ...PHONE, viewport: { width: 740, height: 360 } },
  },
] as const;

/** Drawing in software is slow, so one tour has 3D. */
const WITHOUT_3D = `const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
  };`;

suite("every screen", (test) => {
  for (const [index, { name, colorScheme, device }] of LOOKS.entries()) {
    // The first look in each theme is enough for axe.
    const usesAxe = LOOKS.findIndex((look) => look.colorScheme === colorScheme) === index;
    test(`fits ${name}${usesAxe ? ", and axe finds nothing serious" : ""}`, {
      ...device,
      colorScheme,
    }, async (player) => {
      if (usesAxe) await player.page.addInitScript(axe.source);
      if (colorScheme === "light") await player.page.addInitScript(WITHOUT_3D);
      const faults: string[] = [];
      await tour(player, async (selector) => {
        await player.page.locator(`html[data-theme="${colorScheme}"]`).locator(selector).first().waitFor();
        const found = [...(await layoutFaults(player)), ...(usesAxe ? await seriousFaults(player) : [])];
        faults.push(...found.map((fault) => `${selector}: ${fault}`));
      });
      assert.deepEqual(faults, []);
    });
  }

  test("the first one has its tabs above the fold, even with a game to continue", PHONE, async (player) => {
    await player.open("chess", undefined, { events: [{ at: 0, move: "e2e4" }] });
    await player.visit();
    await player.page.locator(".resume").waitFor();
    const tool = await player.page.getByRole("link", { name: "More" }).boundingBox();
    assert.ok(tool && tool.y + tool.height <= (PHONE.viewport?.height ?? 0), `it is at ${tool?.y}`);
  });

  test("a game keeps clear of a notch at either side", LOOKS[2].device, async (player) => {
    const notch = 47;
    const screen = await player.page.context().newCDPSession(player.page);
    await screen.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: notch, right: notch } });
    await player.open("chess");
    const box = await player.page.locator("main").boundingBox();
    assert.deepEqual([box?.x, box?.width], [notch, 740 - 2 * notch]);
  });
});
