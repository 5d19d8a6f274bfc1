// The page's own worker against `orrery uci`, each on one thread and with an empty hash table.
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Finding } from "orrery-chess/engine";
import type { Variant } from "orrery-chess/types";
import type { Browser, Page } from "playwright-core";
import type { Reply, Request } from "../src/core/worker";
import { ORRERY, SITE, stop } from "../tests/support/programs";
import { printTable, sum } from "./table";

const MOVE_TIME_MS = 1000;
const TOP_LEVEL = 10;

interface Position {
  readonly variant: Variant;
  readonly name: string;
  readonly fen: string;
}

function positions(): Position[] {
  const lines = readFileSync("../bench/positions.tsv", "utf8").split("\n");
  return lines
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => {
      const [variant = "", name = "", , fen = ""] = line.split("\t");
      return { variant, name, fen };
    });
}

/** In nodes a second, as is `wasmSpeed`. */
async function nativeSpeed({ variant, fen }: Position): Promise<number> {
  const engine = spawn(ORRERY, ["uci"], { stdio: ["pipe", "pipe", "inherit"] });
  engine.stdin.write(
    `setoption name UCI_Variant value ${variant}\nposition fen ${fen}\ngo movetime ${MOVE_TIME_MS}\n`,
  );
  let speed = 0;
  for await (const line of createInterface(engine.stdout)) {
    if (line.startsWith("bestmove")) break;
    speed = Number(line.match(/ nps (\d+)/)?.[1] ?? speed);
  }
  await stop(engine);
  if (speed === 0) throw new Error(`orrery uci gave no speed for ${fen}`);
  return speed;
}

async function wasmSpeed(page: Page, url: string, { variant, fen }: Position): Promise<number> {
  const address = (pattern: RegExp): string => url + readdirSync(SITE).find((name) => pattern.test(name));
  const request: Request = {
    id: 1,
    question: { setup: { variant, fen }, moves: [], level: TOP_LEVEL, seed: 0, moveTimeMs: MOVE_TIME_MS },
  };
  const { nodes, elapsedMs } = await page.evaluate(
    ([workerUrl, message]) => {
      const worker = new Worker(workerUrl, { type: "module" });
      return new Promise<Finding>((resolve, reject) => {
        worker.onerror = () => reject(new Error("The worker could not be loaded."));
        worker.onmessage = ({ data }: MessageEvent<Reply>) =>
          "finding" in data ? resolve(data.finding) : reject(new Error(data.error));
        worker.postMessage(message);
      }).finally(() => worker.terminate());
    },
    [address(/^worker-/), request] as const,
  );
  return (nodes * 1000) / elapsedMs;
}

export async function printSearchSpeed(browser: Browser, url: string, rounds: number): Promise<void> {
  const page = await browser.newPage();
  await page.goto(`${url}#/games`);
  const results = positions().map((position) => ({ position, native: 0, wasm: 0 }));
  // The two take turns, so that a busy spell does not fall on one of them alone.
  for (let round = 0; round < rounds; round++) {
    for (const result of results) {
      result.native = Math.max(result.native, await nativeSpeed(result.position));
      result.wasm = Math.max(result.wasm, await wasmSpeed(page, url, result.position));
    }
  }
  await page.close();

  const row = (name: string, native: number, wasm: number): string[] => [
    name,
    ...[native / 1e6, wasm / 1e6, wasm / native].map((figure) => figure.toFixed(2)),
  ];
  const mean = (side: "native" | "wasm"): number => sum(results.map((each) => each[side])) / results.length;
  printTable(`Search for ${MOVE_TIME_MS} ms, in M nodes/s, best of ${rounds}`, [
    ["", "native", "WASM", "ratio"],
    ...results.map(({ position, native, wasm }) => row(`${position.variant} ${position.name}`, native, wasm)),
    row("mean", mean("native"), mean("wasm")),
  ]);
}
