// Redraws the pictures of the two games on the first screen, and those in the README. Run by `make pictures`.
import { writeFileSync } from "node:fs";
import type { Variant } from "orrery-chess/types";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { exportGif, share } from "./support/gif";
import { eventsOf, Player } from "./support/player";
import { startChromium, startServer } from "./support/programs";

const IMAGES = "../docs/images";
const CARD_PIXELS = 520;
const SETTLE_MS = 1500;
const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 1.5,
};
const DESKTOP = { viewport: { width: 1280, height: 720 }, colorScheme: "dark" } as const;

const GAMES = {
  spherical: { moves: "e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Bc5 Nc3 d6", piece: "c1" },
  space: { moves: "e4/B e5/B Nf3/B Nc6/B d3/B d6/B Bg5/B Nf6/B", piece: "Bf3" },
} as const;

/** The knight goes over a pole, and the bishop round the seam. */
const FILMED = "e4 e5 g3 Nbe7 Bxd7+";

async function visitor(browser: Browser, url: string, device: BrowserContextOptions): Promise<Player> {
  const context = await browser.newContext({ reducedMotion: "reduce", bypassCSP: true, ...device });
  return new Player(await context.newPage(), url, device.hasTouch);
}

/** Screenshots side by side, in a format that Playwright may not write. */
async function encode(page: Page, shots: readonly Buffer[], type: string, quality: number): Promise<Buffer> {
  const sources = shots.map((shot) => `data:image/png;base64,${shot.toString("base64")}`);
  const address = await page.evaluate(
    async (job) => {
      const gap = 24;
      const images = job.sources.map((src) => Object.assign(new Image(), { src }));
      await Promise.all(images.map((image) => image.decode()));
      const { width = 0, height = 0 } = images[0] ?? {};
      const canvas = Object.assign(document.createElement("canvas"), {
        width: images.length * (width + gap) - gap,
        height,
      });
      for (const [index, image] of images.entries())
        canvas.getContext("2d")?.drawImage(image, index * (width + gap), 0);
      return canvas.toDataURL(job.type, job.quality);
    },
    { sources, type, quality },
  );
  return Buffer.from(address.split(",")[1] ?? "", "base64");
}

/** The room in which an inviter waits shows the game on its stand. */
async function card(player: Player, variant: Variant): Promise<Buffer> {
  const { page } = player;
  await player.visit(`new/${variant}/invite`);
  await player.press("Create the game");
  await page.locator(".picture canvas").waitFor();
  await page.addStyleTag({
    content: `body { background: none; visibility: hidden } .globe-bezel { display: none }
      .terms .picture { position: fixed; inset: 0; width: 100vw; height: 100vh; visibility: visible }`,
  });
  await page.waitForTimeout(SETTLE_MS);
  return encode(page, [await page.screenshot({ omitBackground: true })], "image/webp", 0.6);
}

async function game(player: Player, variant: keyof typeof GAMES): Promise<Buffer> {
  const { moves, piece } = GAMES[variant];
  const events = eventsOf(moves);
  await player.open(variant, undefined, { events, computer: { colour: "black", level: 2, seed: 1 } });
  await player.tap(piece);
  await player.page.waitForTimeout(SETTLE_MS);
  return player.page.screenshot();
}

async function film(player: Player): Promise<Buffer> {
  await share(player, `[Variant "Spherical"]\n\n${FILMED}`);
  return exportGif(player);
}

const server = await startServer();
const browser = await startChromium();
try {
  const visit = (device: BrowserContextOptions): Promise<Player> => visitor(browser, server.url, device);
  const phone = await visit(PHONE);
  await phone.visit();
  await phone.page.waitForTimeout(SETTLE_MS);
  const phoneShots = [await phone.page.screenshot()];
  for (const [variant, name] of [
    ["spherical", "globe"],
    ["space", "tower"],
  ] as const) {
    const size = CARD_PIXELS / 2;
    const square = await visit({ viewport: { width: size, height: size }, deviceScaleFactor: 2 });
    writeFileSync(`pictures/${variant}.webp`, await card(square, variant));
    const desktop = await visit(DESKTOP);
    writeFileSync(
      `${IMAGES}/${name}.jpg`,
      await encode(desktop.page, [await game(desktop, variant)], "image/jpeg", 0.85),
    );
    phoneShots.push(await game(phone, variant));
  }
  writeFileSync(`${IMAGES}/phone.jpg`, await encode(phone.page, phoneShots, "image/jpeg", 0.85));
  writeFileSync(`${IMAGES}/globe.gif`, await film(await visit(DESKTOP)));
} finally {
  await browser.close();
  await server.stop();
}
