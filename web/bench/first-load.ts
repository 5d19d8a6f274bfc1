import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer, get } from "node:http";
import type { AddressInfo } from "node:net";
import type { Browser } from "playwright-core";
import { Player } from "../tests/support/player";
import { SITE } from "../tests/support/programs";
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

/**
 * Every file that the server sends a new visitor, up to the computer's first move and, if it is allowed one, until
 * the service worker has all it wants. They are counted outside the browser, so one that comes twice counts twice.
 */
async function filesSent(
  browser: Browser,
  url: string,
  serviceWorkers: "allow" | "block",
): Promise<string[]> {
  const names: string[] = [];
  const relay = createServer(({ url: path = "/", headers }, response) =>
    get(new URL(path, url), { headers }, (reply) => {
      if (reply.statusCode === 200) names.push(path.slice(1));
      reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers));
    }),
  );
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const context = await browser.newContext({ reducedMotion: "reduce", serviceWorkers });
  const page = await context.newPage();
  const player = new Player(page, `http://127.0.0.1:${(relay.address() as AddressInfo).port}/`);
  await player.start("spherical", "Play the computer");
  await player.type("e4");
  await player.hasPlayed(2);
  // A browser with no window asks for no icon. One with a window may also want the app's smallest.
  await page.evaluate(async (isApp) => {
    const linked = (kind: string): string =>
      document.querySelector(`[rel=${kind}]`)?.getAttribute("href") ?? "";
    await fetch(linked("icon"));
    if (!isApp) return;
    await navigator.serviceWorker.ready;
    await fetch((await (await fetch(linked("manifest"))).json()).icons[0].src);
  }, serviceWorkers === "allow");
  await context.close();
  relay.close();
  return names;
}

/** What a language adds to the first download. The rest of its catalogue comes with the 3D views. */
const cataloguesOf = (part: string): string[] =>
  readdirSync(SITE).filter((name) => name.includes(`-${part}-`) && name.endsWith(".json"));

export async function printFirstLoad(browser: Browser, url: string): Promise<void> {
  const needed = await filesSent(browser, url, "block");
  const all = await filesSent(browser, url, "allow");
  const row = async (label: string, names: readonly string[]): Promise<string[]> => {
    const kilobytes = async (encoding: string): Promise<string> =>
      (sum(await Promise.all(names.map((name) => bytesSent(url + name, encoding)))) / 1000).toFixed(1);
    return [label, ...(await Promise.all(ENCODINGS.map(kilobytes)))];
  };
  printTable("First load, in KB of 1,000 bytes", [
    ["", "plain", "gzip", "Brotli"],
    ...(await Promise.all(needed.map((name) => row(name.replace(/-\w{12}\./, ".") || "/", [name])))),
    await row("with 3D and the engine", needed),
    await row("total, with the offline copy", all),
    ...(await Promise.all(
      ["first", "rest"].flatMap(cataloguesOf).map((name) => row(name.replace(/-\w{12}\./, "."), [name])),
    )),
  ]);
}
