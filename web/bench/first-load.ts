import { get } from "node:http";
import type { Browser } from "playwright-core";
import { Player } from "../tests/support/player";
import { printTable, sum } from "./table";

const ENCODINGS = ["identity", "gzip", "br"];

function bytesSent(url: string, encoding: string): Promise<number> {
  return new Promise((resolve, reject) => {
    get(url, { headers: { "Accept-Encoding": encoding } }, (response) => {
      let bytes = 0;
      response.on("data", (chunk: Buffer) => {
        bytes += chunk.length;
      });
      response.on("end", () => resolve(bytes));
    }).on("error", reject);
  });
}

/** Every file that a new visitor fetches, up to the computer's first move. */
export async function printFirstLoad(browser: Browser, url: string): Promise<void> {
  const context = await browser.newContext({ reducedMotion: "reduce" });
  const files = new Set<string>();
  context.on("request", (request) => files.add(request.url().replace(/#.*/, "")));
  const player = new Player(await context.newPage(), url);
  await player.start("spherical", "Play the computer");
  await player.type("e4");
  await player.hasPlayed(2);
  // A browser with no window asks for no icon.
  files.add(await player.page.locator('link[rel="icon"]').evaluate((link: HTMLLinkElement) => link.href));
  await context.close();

  const sizes = await Promise.all(
    [...files].map(async (file) => ({
      name: file.slice(url.length).replace(/-\w+\./, ".") || "index.html",
      bytes: await Promise.all(ENCODINGS.map((encoding) => bytesSent(file, encoding))),
    })),
  );
  const total = {
    name: "total",
    bytes: ENCODINGS.map((_, at) => sum(sizes.map(({ bytes }) => bytes[at] ?? 0))),
  };
  printTable("First load, in KB of 1,000 bytes", [
    ["", "plain", "gzip", "Brotli"],
    ...[...sizes, total].map(({ name, bytes }) => [name, ...bytes.map((each) => (each / 1000).toFixed(1))]),
  ]);
}
