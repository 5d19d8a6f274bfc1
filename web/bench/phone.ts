// The page on a phone: how much of the board a finger can reach, and how long it waits.

import { Game, withGame } from "orrery-chess/game";
import type { Variant } from "orrery-chess/types";
import type { Browser, Page } from "playwright-core";
import type { GameEvent } from "../src/state/game/record";
import { loadLibrary } from "../tests/support/library";
import { BOARD, Player, recordText } from "../tests/support/player";
import { reachOf } from "../tests/support/reach";
import { printTable } from "./table";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
const CPU_SLOWDOWN = 4;
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const STORED_GAMES = 500;
const STORED_PLIES = 80;

const FIRST_MOVES = [
  { variant: "spherical", card: 0, cells: [12, 28], confirms: false },
  { variant: "space", card: 1, cells: [128 + 8, 128 + 24], confirms: true },
] as const;

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

async function newPhone(browser: Browser, url: string): Promise<Player> {
  return new Player(await (await browser.newContext(PHONE)).newPage(), url, true);
}

async function slowDown(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return session;
}

export async function printReach(browser: Browser, url: string): Promise<void> {
  const rows = [];
  for (const { variant } of FIRST_MOVES) {
    const player = await newPhone(browser, url);
    await player.open(variant);
    const { squares, apart } = await reachOf(player, variant === "space" ? 192 : 64);
    rows.push([variant, squares, apart.toFixed(1)]);
    await player.page.context().close();
  }
  printTable("The default view at 390 × 844", [["", "squares to tap", "least px apart"], ...rows]);
}

/** Playwright's own locators run in the throttled page, and would add a quarter of a second to the time. */
async function tapButton(page: Page, label: string, index = 0): Promise<void> {
  const found = await page.waitForFunction(
    ([words, nth]) => {
      const buttons = [...document.querySelectorAll("button")];
      const box = buttons
        .filter((button) => button.textContent?.startsWith(words))
        [nth]?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
    [label, index] as const,
  );
  const { x = 0, y = 0 } = (await found.jsonValue()) ?? {};
  await page.touchscreen.tap(x, y);
}

/** A new visitor opens the link, starts a game and moves, each as soon as the page allows. */
async function firstMove(browser: Browser, url: string, game: (typeof FIRST_MOVES)[number]) {
  const { page } = await newPhone(browser, url);
  const session = await slowDown(page);
  let bytes = 0;
  session.on("Network.loadingFinished", ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  await session.send("Network.enable");
  await page.setExtraHTTPHeaders({ "Accept-Encoding": "gzip" });
  await session.send("Network.emulateNetworkConditions", SLOW_LINE);
  const began = performance.now();
  await page.goto(url, { waitUntil: "commit" });
  await tapButton(page, "Play the computer", game.card);
  const pointOf = (cell: number) =>
    page.waitForFunction(
      ([selector, wanted]) => Reflect.get(document.querySelector(selector) ?? {}, "locate")?.(wanted),
      [BOARD, cell] as const,
    );
  await pointOf(0);
  const fetched = bytes;
  for (const cell of game.cells) {
    const { x, y } = await (await pointOf(cell)).jsonValue();
    await page.touchscreen.tap(x, y);
  }
  if (game.confirms) await tapButton(page, "Play it");
  await page.waitForFunction(() => document.querySelector(".moves li") !== null);
  const seconds = (performance.now() - began) / 1000;
  await page.context().close();
  return { seconds, fetched };
}

export async function printFirstMove(browser: Browser, url: string, rounds: number): Promise<void> {
  const rows = [];
  for (const game of FIRST_MOVES) {
    const runs = [];
    for (let round = 0; round < rounds; round++) runs.push(await firstMove(browser, url, game));
    const kilobytes = median(runs.map(({ fetched }) => fetched)) / 1000;
    rows.push([game.variant, median(runs.map(({ seconds }) => seconds)).toFixed(2), kilobytes.toFixed(0)]);
  }
  printTable(`From the link to a first move, at ${CPU_SLOWDOWN}× CPU throttling and 1.6 Mbit/s with 150 ms`, [
    ["", "seconds", "KB of gzip before the board is playable"],
    ...rows,
  ]);
}

/** Legal moves, picked by a seeded generator. */
function randomEvents(variant: Variant, seed: number): GameEvent[] {
  let state = seed;
  return withGame(new Game({ variant }), (game) => {
    while (game.moves.length < STORED_PLIES && !game.standingAt(0).over) {
      const { pieces, turn } = game.positionAt();
      const moves = [...pieces].flatMap(([cell, { colour }]) =>
        colour === turn ? game.movesFrom(cell) : [],
      );
      state = (state * 48271) % 2147483647;
      game.play(moves[state % moves.length]?.uci ?? "");
    }
    return game.moves.map(({ uci }, ply) => ({ at: 1000 * ply, move: uci }));
  });
}

async function longestTask(browser: Browser, url: string): Promise<number> {
  await loadLibrary();
  const lines = Array.from({ length: 20 }, (_, index) => {
    const variant = index % 2 ? "space" : "spherical";
    return recordText(variant, undefined, {
      events: randomEvents(variant, index + 1),
      elapsedMs: 1000 * STORED_PLIES,
    });
  });
  const player = await newPhone(browser, url);
  const { page } = player;
  await player.store(
    Object.fromEntries(
      Array.from({ length: STORED_GAMES }, (_, id) => [`orrery.game.${id}`, lines[id % lines.length] ?? ""]),
    ),
  );
  await player.visit();
  await slowDown(page);
  const longest = await page.evaluateHandle(() => {
    const seen = { ms: 0 };
    new PerformanceObserver((list) => {
      seen.ms = Math.max(seen.ms, ...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
    return seen;
  });
  await page.evaluate(() => {
    location.hash = "#/games";
  });
  await page.waitForFunction(() => document.querySelectorAll(".games .picture svg").length >= 20);
  await page.waitForTimeout(1000);
  const { ms } = await longest.jsonValue();
  await page.context().close();
  return ms;
}

export async function printLongestTask(browser: Browser, url: string, rounds: number): Promise<void> {
  const runs = [];
  for (let round = 0; round < rounds; round++) runs.push(Math.round(await longestTask(browser, url)));
  printTable(`Opening Your games with ${STORED_GAMES} games, at ${CPU_SLOWDOWN}× CPU throttling`, [
    ["", "median", "worst"],
    ["longest task, ms (0 is under 50)", median(runs), Math.max(...runs)],
  ]);
}
