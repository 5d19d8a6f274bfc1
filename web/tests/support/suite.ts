// A suite has a server and a browser. Each of its tests has a fresh profile, and fails on any console error.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import type { Browser, BrowserContext, BrowserContextOptions } from "playwright-core";
import { PATIENCE_MS, Player } from "./player";
import { type Server, startChromium, startServer } from "./programs";

export const DESKTOP: BrowserContextOptions = { viewport: { width: 900, height: 560 } };
/** The analysis board then shows all its panels. */
export const WIDE: BrowserContextOptions = { viewport: { width: 1280, height: 720 } };
export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 700 },
  hasTouch: true,
  isMobile: true,
};

export const TALL_PHONE: BrowserContextOptions = { ...PHONE, viewport: { width: 390, height: 844 } };

/** Only a suite that is about the service worker has one. */
const USUAL: BrowserContextOptions = { reducedMotion: "reduce", serviceWorkers: "block" };

type Test = (name: string, device: BrowserContextOptions, body: (player: Player) => Promise<void>) => void;

interface Venue {
  readonly flags?: readonly string[];
  /** Console errors that the suite brings about on purpose. */
  readonly expectedErrors?: RegExp;
  readonly serve?: () => Promise<Server>;
}

export function suite(title: string, define: (test: Test) => void, venue: Venue = {}): void {
  describe(title, { concurrency: 1 }, () => {
    let server: Server;
    let browser: Browser;
    before(async () => {
      server = await (venue.serve ?? startServer)();
      browser = await startChromium(venue.flags);
    });
    after(async () => {
      await browser?.close();
      await server?.stop();
    });

    define((name, device, body) =>
      it(name, { timeout: 10 * PATIENCE_MS }, async () => {
        const contexts: BrowserContext[] = [];
        const errors: string[] = [];
        const newPlayer = async (): Promise<Player> => {
          const context = await browser.newContext({ ...USUAL, ...device });
          contexts.push(context);
          context.setDefaultTimeout(PATIENCE_MS);
          context.on("weberror", (error) => errors.push(String(error.error().stack)));
          context.on("console", (message) => {
            // Tests reach the storage through a text file, for which the browser looks for a default icon.
            const expected =
              message.location().url.endsWith("/favicon.ico") || venue.expectedErrors?.test(message.text());
            if (message.type() === "error" && !expected) errors.push(message.text());
          });
          return new Player(await context.newPage(), server.url, device.hasTouch, newPlayer);
        };
        try {
          await body(await newPlayer());
        } finally {
          for (const context of contexts) await context.close();
          assert.deepEqual(errors, [], `the console has errors: ${errors.join("\n")}`);
        }
      }));
  });
}
