// The board that other sites frame, and the autoplay that it shares with the analysis board.
import "./support/globals";
import assert from "node:assert/strict";
import { after, before } from "node:test";
import type { FrameLocator } from "playwright-core";
import { pack } from "../src/state/share/link";
import links from "./fixtures/links-version-1.json";
import { isAccessible } from "./support/accessible";
import { layoutFaults } from "./support/layout";
import { BOARD, ENGINE_OFF, eventually, FLAT_VIEWS, type Player } from "./support/player";
import type { Server } from "./support/programs";
import { builtSite, StaticHost } from "./support/static-host";
import { DESKTOP, PHONE, suite, WIDE } from "./support/suite";

const GAME = pack(
  '[White "Ana <b>"]\n[Variant "Spherical"]\n1. e4 {[%cal Gg1f3] [%csl Rd5] <i>Bold</i>} e5 (1... c5) 2. Nf3 Nc6 *',
);
const CURRENT = '.tree-move[aria-current="true"]';
/** Longer than autoplay stays on any move. */
const LONG_MS = 7000;

/** The script that blocks service workers throws in a sandbox. */
const WITH_WORKERS = { ...DESKTOP, serviceWorkers: "allow" } as const;

const elsewhere = new StaticHost();
let blog: Server;

/** Opens a page of another site, with this in it. */
async function onBlog({ page }: Player, html: string): Promise<FrameLocator> {
  elsewhere.folders.set("/blog/", new Map([["index.html", Buffer.from(`<!doctype html>${html}`)]]));
  await page.goto(blog.url.replace("127.0.0.1", "localhost"));
  return page.frameLocator("iframe");
}

const frameOf = (address: string, more = ""): string =>
  `<iframe src="${address}" width="600" height="400" ${more}></iframe>`;

const open = ({ page, url }: Player, address: string): Promise<unknown> =>
  page.goto(`${url}embed.html#/${address}`);

async function takeClock({ page }: Player): Promise<void> {
  await page.clock.install();
  // That clock stamps an event when it is first asked, which would make every tap the second of a double tap.
  await page.addInitScript(() => addEventListener("pointerup", (event) => event.timeStamp, true));
}

async function copyCode(player: Player, ...choices: string[]): Promise<string> {
  await player.press("Share");
  await player.hit(player.page.getByText("Embed in a web page"));
  for (const choice of choices) await player.choose(choice);
  return player.field("Code to paste into your page");
}

suite(
  "an embedded board",
  (test) => {
    before(async () => {
      blog = await elsewhere.start("/blog/");
    });
    after(() => blog.stop());

    test("Share's code shows the game on another site, once it is scrolled to", WIDE, async (player) => {
      const { page } = player;
      await player.store({ ...ENGINE_OFF, ...FLAT_VIEWS });
      await player.visit(`analyse/${GAME}/1/black`);
      const code = await copyCode(player, "From this move", "Discs", "Dark");

      const asked: string[] = [];
      page.on("request", (request) => asked.push(request.url()));
      const frame = await onBlog(player, `<div style="height: 20000px"></div>${code}`);
      assert.deepEqual(
        asked.filter((url) => url.startsWith(player.url)),
        [],
      );
      await page.locator("iframe").scrollIntoViewIfNeeded();
      await frame.locator(`[data-theme="dark"] ${BOARD}.flat-discs`).waitFor();
      assert.match(await frame.locator(CURRENT).innerText(), /e4/);
      assert.match(await frame.locator("main").innerText(), /Ana <b>.*<i>Bold<\/i>.*e5.*c5.*Nc6/s);

      // A click on the board gives the frame the keys.
      await frame.locator(BOARD).click({ position: { x: 2, y: 2 } });
      for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
      await frame.locator(CURRENT, { hasText: "c5" }).waitFor();
      const [tab] = await Promise.all([
        page.context().waitForEvent("page"),
        frame.getByRole("link", { name: "Open in Orrery" }).click(),
      ]);
      await tab.locator(`.analysis ${CURRENT}`, { hasText: "c5" }).waitFor();
    });

    test("a position keeps its arrows, and no piece of it can be moved", PHONE, async (player) => {
      await player.store({ ...ENGINE_OFF, ...FLAT_VIEWS });
      await player.visit(`analyse/${GAME}/1`);
      await player.seesBoard();
      const drawing = (): Promise<number> => player.page.locator(`${BOARD} svg *`).count();
      const drawnAt = async (address: string): Promise<number> => {
        await player.page.goto(address);
        await player.sees(".embed-controls", /Black to move/);
        await player.find("e7");
        return drawing();
      };
      const [, address = ""] = /src="(.*?)"/.exec(await copyCode(player, "This position")) ?? [];
      const fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
      const bare = pack(`[Variant "Spherical"]\n[FEN "${fen}"]\n*`);
      const plain = await drawnAt(`${player.url}embed.html#/1/game/${bare}/view=map`);
      await player.page.goto("about:blank");
      assert.ok((await drawnAt(address)) > plain, "nothing is drawn on the position");
      await player.tap("e7", "e5");
      await player.sees(".game-stage > p.unseen", /pawns a7 b7 c7 d7 e7 f7/);
    });

    test("it works sandboxed, and from a static host", WITH_WORKERS, async (player) => {
      elsewhere.folders.set("/orrery/", builtSite());
      const frames = [
        frameOf(`${player.url}embed.html#/1/game/${GAME}/move=3`, 'sandbox="allow-scripts"'),
        frameOf(new URL(`/orrery/embed.html#/1/game/${GAME}/move=3`, blog.url).href),
      ];
      for (const html of frames) {
        const frame = await onBlog(player, html);
        await frame.locator(CURRENT, { hasText: "c5" }).waitFor();
        await frame.getByRole("combobox", { name: "View" }).selectOption("Discs");
        await frame.locator(`${BOARD}.flat-discs`).waitFor();
      }
    });

    test("a puzzle is solved without touching the storage", DESKTOP, async (player) => {
      const { page } = player;
      await player.store(FLAT_VIEWS);
      await player.visit("puzzles/spherical/02rqj5");
      const [, address = ""] = /src="(.*?)"/.exec(await copyCode(player)) ?? [];
      await takeClock(player);
      // The suite fails a test on any error in the console.
      await page.addInitScript(() => {
        const forbid = (owner: object, name: string): unknown =>
          Object.defineProperty(owner, name, { get: () => console.error(`${name} was used`) });
        for (const name of ["localStorage", "WebSocket", "AudioContext"]) forbid(window, name);
        forbid(navigator, "serviceWorker");
        forbid(navigator.storage, "persist");
      });
      await page.goto(address);
      for (const [prompt, move] of [
        [/Your move/, ["b1", "h7"]],
        [/Keep going/, ["h7", "d7"]],
      ] as const) {
        await player.isTold(/move/);
        await page.clock.fastForward(LONG_MS);
        await player.isTold(prompt);
        await player.tap(...move);
      }
      await player.isTold(/Solved!/);
      await player.press("Retry");
      await player.isTold(/Your move/);
    });

    test("a bad address is explained, and none leads to another screen", DESKTOP, async (player) => {
      for (const [address, words] of [
        ["account", /names no game/],
        [`1/game/${GAME.slice(0, -9)}`, /cut short/],
        ["", /names no game/],
        [`2/game/${GAME}`, /newer Orrery/],
        [`analyse/${GAME}`, /names no game/],
        ["1/puzzle/spherical/none", /No puzzle has this address/],
        [`1/game/${pack('[FEN "8/8/8/8/8/8/8/8 w - - 0 1"]\n*')}`, /king/],
        ["1/puzzle/chess/daily", /No puzzle has this address/],
      ] as const) {
        await open(player, address);
        await player.sees(".embed-failure", words);
      }
      await open(player, `1/game/${GAME}/view=tower/move=99/theme=pink/later=1`);
      await player.seesBoard();
    });

    test("it fits frames from the narrow to the low", {
      viewport: { width: 300, height: 360 },
    }, async (player) => {
      for (const address of [`game/${GAME}`, `game/${links.position}`, "puzzle/space/daily"]) {
        await player.page.goto("about:blank");
        await open(player, `1/${address}`);
        await player.seesBoard();
        for (const [width, height] of [
          [300, 360],
          [352, 500],
          [480, 240],
          [900, 240],
        ] as const) {
          await player.page.setViewportSize({ width, height });
          await eventually(async () => assert.deepEqual(await layoutFaults(player), []));
          const {
            x = 0,
            y = 0,
            width: across = 0,
            height: down = 0,
          } = (await player.page.getByRole("link").boundingBox()) ?? {};
          assert.deepEqual(
            [Math.round(x + across), Math.round(y + down)],
            [width, height],
            "the row ends in the corner",
          );
        }
        if (address.includes(GAME)) await isAccessible(player);
      }
    });

    test("autoplay stops at the end, and for whatever the player does", WIDE, async (player) => {
      const { page } = player;
      await player.store({ ...ENGINE_OFF, ...FLAT_VIEWS });
      await takeClock(player);
      await player.visit(`analyse/${GAME}`);
      await player.seesBoard();
      await page.clock.pauseAt(Date.now() + 60_000);
      const later = async (move: RegExp, button: string): Promise<void> => {
        await page.clock.fastForward(LONG_MS);
        await player.sees(CURRENT, move);
        await player.button(button).waitFor();
      };
      const PLAY = "Play through the moves";

      // From the end it begins again.
      await page.keyboard.press("Space");
      await later(/e4/, "Pause");
      await later(/e5/, "Pause");
      await page.keyboard.press("ArrowLeft");
      await later(/e4/, PLAY);
      await player.press(PLAY);
      await page.keyboard.press("Space");
      await later(/e5/, PLAY);
      await player.press(PLAY);
      await later(/Nc6/, PLAY);

      await player.press(PLAY);
      await later(/e4/, "Pause");
      await page.locator(".notes textarea").focus();
      await later(/e4/, PLAY);
      await player.press(PLAY);
      await player.press("Share");
      await page.clock.fastForward(LONG_MS);
      await later(/e5/, PLAY);
    });
  },
  { flags: ["--disable-3d-apis"] },
);
