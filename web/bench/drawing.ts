import type { Browser } from "playwright-core";
import { takeFrames, watchFrames } from "../tests/support/frames";
import { Player } from "../tests/support/player";
import { printTable } from "./table";

/** Longer than any animation. A fixed wait, so that a view which never stops drawing is counted. */
const SETTLE_MS = 3000;
const IDLE_MS = 3000;

// All 32 pieces are on the board. The queen's targets and one of her routes are then on show.
const SCENES = [
  { view: "globe", variant: "spherical", moves: ["e4", "e5"], queen: "d1", target: "f3" },
  { view: "tower", variant: "space", moves: ["e4/B", "e5/B"], queen: "Cd1", target: "Cf3" },
] as const;

export async function printDrawing(browser: Browser, url: string): Promise<void> {
  const rows = [];
  for (const { view, variant, moves, queen, target } of SCENES) {
    const page = await browser.newPage({ viewport: { width: 900, height: 560 } });
    await watchFrames(page);
    const player = new Player(page, url);
    await player.open(variant, undefined, { clock: { initialMs: 600_000, incrementMs: 0 } });
    await player.typeMoves(...moves);
    await page.waitForTimeout(SETTLE_MS);
    await player.tap(queen);
    const { x, y } = await player.find(target);
    await page.mouse.move(x, y);
    await page.waitForTimeout(SETTLE_MS);
    const frames = await takeFrames(page);
    if (frames.length === 0) throw new Error(`The ${view} drew nothing.`);
    await page.waitForTimeout(IDLE_MS);
    const idle = await takeFrames(page);
    await page.close();
    const most = (count: "calls" | "triangles"): number => Math.max(...frames.map((frame) => frame[count]));
    rows.push([view, most("calls"), Math.round(most("triangles")), idle.length]);
  }
  printTable("Drawing: the busiest frame, and the frames drawn at rest while a clock runs", [
    ["", "draw calls", "triangles", `frames in ${IDLE_MS / 1000} s`],
    ...rows,
  ]);
}
