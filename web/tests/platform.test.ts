import assert from "node:assert/strict";
import { takeFrames, watchFrames } from "./support/frames";
import { eventually, type Player } from "./support/player";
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

const showAgain = ({ page }: Player): Promise<boolean> =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

const loseContext = ({ page }: Player): Promise<void> =>
  page
    .locator(".game-board canvas")
    .evaluate((canvas: HTMLCanvasElement) =>
      canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext(),
    );

suite("the screen", (test) => {
  test("is kept awake while a clock runs", DESKTOP, async (player) => {
    const { page } = player;
    let held = 0;
    await page.exposeFunction("countLocks", (change: number) => {
      held += change;
    });
    await page.addInitScript(`navigator.wakeLock.request = async () => {
      await countLocks(1);
      return { release: () => countLocks(-1) };
    }`);
    await player.open("chess", undefined, { clock: { initialMs: 600_000, incrementMs: 0 } });
    await player.typeMoves("e4", "e5");
    await eventually(async () => assert.equal(held, 1));
    await player.press("Draw");
    await player.press("Accept");
    await eventually(async () => assert.equal(held, 0));
  });
});

suite("with WebGL", (test) => {
  test("3D is tried again when the page comes back, but once only if that fails", DESKTOP, async (player) => {
    const { page } = player;
    await player.open("space");
    await loseContext(player);
    await page.locator(".flat-levels").waitFor();
    await showAgain(player);
    await page.locator(".tower-view canvas").waitFor();

    await page.evaluate(`window.tries = 0;
      const { getContext } = HTMLCanvasElement.prototype;
      document.querySelector(".game-board canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === "webgl2" ? (tries++, null) : getContext.call(this, kind, ...rest);
      };`);
    for (const move of ["a3", "a6"]) {
      await page.locator(".flat-levels").waitFor();
      await showAgain(player);
      await player.typeMoves(move);
      await eventually(async () => assert.equal(await page.evaluate("tries"), 1));
    }
  });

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
        await loseContext(player);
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
