// A plain web host, on which a test can publish copies of the site and deploy new releases of it.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fingerprint } from "../../scripts/site";
import { type Server, SITE } from "./programs";

export type Site = ReadonlyMap<string, Buffer>;

/** Like many static hosts, this one knows neither WASM's type nor the manifest's. */
const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

export const builtSite = (): Site =>
  new Map(readdirSync(SITE).map((name) => [name, readFileSync(join(SITE, name))]));

export const namesIn = (site: Site, pattern: RegExp): string[] =>
  [...site.keys()].filter((name) => pattern.test(name));

export const releaseOf = (site: Site): string =>
  /"orrery-release" content="(\w+)"/.exec(`${site.get("index.html")}`)?.[1] ?? "";

const hashIn = (name: string): string => /-(\w{12})\./.exec(name)?.[1] ?? "";

/** The site as a build would make it after a change to the puzzles and to the search worker. */
export function nextRelease(site: Site): Site {
  const next = new Map(site);
  const replaceEverywhere = (from: string, to: string): void => {
    for (const name of namesIn(next, /\.(js|html)$/))
      next.set(name, Buffer.from(`${next.get(name)}`.replaceAll(from, to)));
  };
  for (const name of namesIn(next, /^puzzles-/))
    next.set(name, Buffer.from(`${next.get(name)}`.replace(/.*\n$/, "")));
  for (const name of namesIn(next, /^worker-/)) next.set(name, Buffer.from(`${next.get(name)}\n`));
  // Every script names another, so all of them get new names.
  const changed = namesIn(site, /^puzzles-|-\w{12}\.js(on)?$/);
  const renamed = (name: string): string => name.replace(hashIn(name), fingerprint(Buffer.from(name)));
  for (const name of changed) replaceEverywhere(name, renamed(name));
  for (const name of changed) {
    const bytes = next.get(name) ?? Buffer.alloc(0);
    next.delete(name);
    next.set(renamed(name), bytes);
    replaceEverywhere(`"${fingerprint(site.get(name) ?? bytes)}"`, `"${fingerprint(bytes)}"`);
  }
  replaceEverywhere(releaseOf(site), fingerprint(Buffer.from(releaseOf(site))));
  return next;
}

export class StaticHost {
  /** By path, such as "/games/orrery/". */
  readonly folders = new Map<string, Site>();
  /** The paths that were asked for. */
  readonly requests: string[] = [];
  /** Every connection is dropped. */
  down = false;

  /** The server's address is that of the folder. */
  async start(folder: string): Promise<Server> {
    const server = createServer(({ url = "", socket }, response) => {
      if (this.down) return void socket.destroy();
      this.requests.push(url);
      const [, path = "", name = "index.html"] = /^([^?]*\/)([^?/]+)?/.exec(url) ?? [];
      const bytes = this.folders.get(path)?.get(name);
      // Some hosts tidy addresses so.
      if (bytes && url.endsWith("/index.html")) return void response.writeHead(308, { Location: path }).end();
      if (!bytes) return void response.writeHead(404).end();
      // With no help from the browser's own cache, whatever works offline is the service worker's doing.
      response.setHeader("Cache-Control", "no-store");
      response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
      response.end(bytes);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    return {
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${folder}`,
      // Node 18's `close` returns nothing.
      stop: () => new Promise((resolve) => server.close(() => resolve())),
    };
  }
}
