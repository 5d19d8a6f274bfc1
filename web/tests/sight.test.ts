import assert from "node:assert/strict";
import { panesIn } from "../src/views/pair/panes";
import {
  BOARD,
  ENGINE_OFF,
  eventsOf,
  eventually,
  GLOBE,
  MAP,
  type Player,
  type Point,
} from "./support/player";
import { reachOf } from "./support/reach";
import { PHONE, suite, TALL_PHONE, WIDE } from "./support/suite";

/** The rook is on the far side of a globe at home. */
const FAR_ROOK = "5k2/4ppp1/8/r7/8/8/4PPP1/5K2 b";
const QUEEN_ON_B = "4k3/8/8/8/8/8/8/8|8/8/8/8/8/5Q2/8/8|8/8/8/8/8/8/8/4K3 w";

const settingsWith = (changes: object) => ({ "orrery.settings": JSON.stringify({ version: 1, ...changes }) });

async function onGlobe(player: Player, name: string): Promise<Point> {
  return eventually(async () => (await player.locate(name, GLOBE)) ?? assert.fail(`${name} is out of sight`));
}

async function boxOf({ page }: Player, selector: string) {
  return (await page.locator(selector).boundingBox()) ?? assert.fail(`${selector} is hidden`);
}

suite("the globe and the map", (test) => {
  test("are both played on, in step, and the map offers every square", TALL_PHONE, async (player) => {
    await player.open("spherical");
    const { squares, apart } = await reachOf(player, 64);
    assert.ok(squares === 64 && apart >= 30, `${squares} squares, ${apart} px apart`);
    const corner = await player.locate("a1", MAP);

    await player.tapAt(await onGlobe(player, "e2"));
    await player.move("e4");
    await player.tap("e7");
    await player.tapAt(await onGlobe(player, "e6"));
    await player.hasMoves("e4", "e6");
    assert.deepEqual(await player.locate("a1", MAP), corner);
  });

  test(
    "are stacked on a phone, side by side when it is turned, and give each other room",
    TALL_PHONE,
    async (player) => {
      await player.open("spherical");
      const [globe, map] = [await boxOf(player, GLOBE), await boxOf(player, MAP)];
      assert.ok(globe.y + globe.height <= map.y + 1);
      await player.press("More room for the globe");
      await player.page.reload();
      await eventually(async () => assert.ok((await boxOf(player, GLOBE)).height > globe.height + 40));

      await player.page.setViewportSize({ width: 844, height: 390 });
      await eventually(async () => {
        const left = await boxOf(player, GLOBE);
        assert.ok(left.x + left.width <= (await boxOf(player, MAP)).x + 1);
      });
    },
  );

  test("are a tap apart where only one fits", {
    ...PHONE,
    viewport: { width: 360, height: 640 },
  }, async (player) => {
    await player.open("spherical");
    await player.press("Enlarge the globe");
    await player.page.locator(MAP).waitFor({ state: "detached" });
    await player.move("e2 e4");
    await player.press("Enlarge the map");
    assert.equal((await reachOf(player, 64)).squares, 64);
  });

  test("share any box so that both stay inside it", {}, async () => {
    for (let width = 240; width <= 2000; width += 37)
      for (let height = 180; height <= 1400; height += 41)
        for (const larger of ["neither", "globe", "map"] as const) {
          const { stacked, globe, small } = panesIn({ width, height }, larger);
          const map = (stacked ? height : width) - globe;
          assert.ok(
            globe >= 84 && (small === "map" ? map === 0 : map >= 96),
            `${width} × ${height}, ${larger}`,
          );
        }
  });
});

suite("the camera", (test) => {
  test("turns to a last move on the far side, and back to it under review", WIDE, async (player) => {
    await player.store(ENGINE_OFF);
    const events = [...eventsOf("a5a4 e2e4"), { at: 0, action: "resign", by: "white" } as const];
    await player.open("spherical", FAR_ROOK, { events });
    await onGlobe(player, "e4");
    assert.equal(await player.locate("a4", GLOBE), null);
    await player.press("Previous move");
    await onGlobe(player, "a4");

    await player.press("Review");
    await player.hit(player.page.locator(".tree-move").last());
    await onGlobe(player, "e4");
    await player.hit(player.page.locator(".tree-move").first());
    await onGlobe(player, "a4");
  });

  test("shows a check with its king", WIDE, async (player) => {
    const computer = { colour: "black", level: 4, seed: 1 } as const;
    await player.open("spherical", "4k3/3ppp2/8/2r5/8/8/K7/8 b", { computer, events: eventsOf("c5a5") });
    await onGlobe(player, "a2");
    await onGlobe(player, "a5");
  });

  test(
    "stays when turning is off, and the rim shows the piece that can be taken",
    TALL_PHONE,
    async (player) => {
      await player.store(settingsWith({ follow: false }));
      await player.open("spherical", "5k2/4ppp1/8/r7/4R3/8/4PPP1/5K2 b");
      const before = await onGlobe(player, "e2");
      await player.move("a5 a4");
      await player.tap("e4");
      await player.button("Capture out of sight: black rook on a4").waitFor();
      assert.deepEqual(await player.locate("e2", GLOBE), before);
    },
  );
});

suite("Space on a phone", (test) => {
  test("has every cell within reach", TALL_PHONE, async (player) => {
    await player.open("space");
    const { squares, apart } = await reachOf(player, 192);
    assert.ok(squares === 192 && apart >= 21, `${squares} cells, ${apart} px apart`);
  });

  for (const spaceView of ["tower", "levels"]) {
    test(
      `nothing in the ${spaceView} moves during a move, and a double tap plays none`,
      PHONE,
      async (player) => {
        const places = async () => [
          await player.find("Aa8"),
          await player.find("Bh1"),
          await player.find("Ca1"),
        ];
        await player.store(settingsWith({ spaceView }));
        await player.open("space", QUEEN_ON_B);
        const before = await places();
        await player.doubleTapAt(await player.find("Bf3"));
        await player.isTold(/Choose a marked square for the queen on Bf3/);
        assert.deepEqual(await places(), before);
        await player.tap("Bf6");
        await player.isTold(/End on which level/);
        assert.deepEqual(await places(), before);
        await player.hasMoves();
        await player.press("End on level C");
        await player.hasMoves("Qf6/C");
      },
    );
  }
});

suite(
  "a part that is fetched later",
  (test) => {
    test("3D waits for the move that has begun on the flat boards", PHONE, async (player) => {
      const { page } = player;
      const held = new Promise<() => Promise<void>>((resolve) => {
        void page.route(/solid-views/, (route) => resolve(() => route.continue()));
      });
      await player.visit();
      await player.hit(page.getByRole("button", { name: "Two players" }).last());
      await page.locator(`${BOARD}.flat-levels`).waitFor();
      await page.getByRole("application").press("Enter");
      await page.keyboard.press("ArrowUp");
      await page.keyboard.press("Enter");
      await player.isTold(/pawn on Ce2/);

      const fetched = page.waitForEvent("requestfinished", (request) => /solid-views/.test(request.url()));
      await (await held)();
      await page.evaluate(
        (url) => import(url).then(() => new Promise(requestAnimationFrame)),
        (await fetched).url(),
      );
      assert.equal(await page.locator(".tower-view").count(), 0);
      await player.typeMoves("e3");
      await page.locator(".tower-view").waitFor();
    });

    test("says so if it cannot be had, and the game goes on flat", PHONE, async (player) => {
      await player.page.route(/solid-views|games-screen/, (route) => route.abort());
      await player.start("spherical");
      await player.move("e2 e4");
      await player.visit("games");
      await player.sees(".not-fetched", /could not be fetched/);
      await player.page.unrouteAll();
      await player.press("Reload");
      await player.sees(".games", /Spherical/);
    });
  },
  { expectedErrors: /^Failed to load resource/ },
);
