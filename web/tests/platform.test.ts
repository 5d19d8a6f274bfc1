import assert from "node:assert/strict";
import { takeFrames, watchFrames } from "./support/frames";
import { eventually } from "./support/player";
import { DESKTOP, PHONE, suite } from "./support/suite";

suite(
  "without WebGL",
  (test) => {
    test("the map takes over from the globe", PHONE, async (player) => {
      await player.start("spherical");
      await player.isTold(/3D is not available/);
      await player.move("e2 e4");
    });

    test("flat boards take over from the tower", PHONE, async (player) => {
      await player.start("space");
      await player.isTold(/3D is not available/);
      await player.move("Ce2 Ce4", "Level B");
      await player.hasMoves("e4/B");
    });
  },
  { flags: ["--disable-3d-apis"] },
);

suite("with WebGL", (test) => {
  const games = [
    ["spherical", "Globe", "Map", "a2 a3", "a7 a6"],
    ["space", "Tower", "Flat", "Ca2 Ca3", "Aa7 Aa6"],
  ] as const;
  for (const [variant, solid, flat, first, second] of games) {
    test(
      `${variant} goes on flat when the context is lost, and can return to 3D`,
      DESKTOP,
      async (player) => {
        await player.open(variant);
        const canvas = player.page.locator(".game-board canvas");
        await canvas.evaluate((element: HTMLCanvasElement) =>
          element.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext(),
        );
        await player.page.getByRole("button", { name: flat, exact: true, pressed: true }).waitFor();
        await player.move(first);
        await player.press(solid);
        await player.move(second);
        assert.equal(await canvas.count(), 1);
      },
    );

    test(`${variant} takes under 150 draw calls a frame, and none at rest`, PHONE, async (player) => {
      const { page } = player;
      await watchFrames(page);
      await player.open(variant);
      await player.tap(first.split(" ")[0] ?? "");
      await player.isTold(/Choose a marked square/);
      const calls = (await takeFrames(page)).map((frame) => frame.calls);
      assert.ok(calls.length > 0 && Math.max(...calls) < 150, `the frames took [${calls}] calls`);
      await eventually(async () => {
        await page.evaluate(async () => {
          for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
        });
        assert.deepEqual(await takeFrames(page), []);
      });
    });
  }
});
