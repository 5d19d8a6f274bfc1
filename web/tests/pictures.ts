// Redraws the pictures of the two games on the first screen, those for the previews of links, and those in the README. Run by `make pictures`.
import { writeFileSync } from "node:fs";
import type { Variant } from "orrery-chess/types";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { descriptorOf, VARIANTS } from "../src/variants";
import { exportGif, share } from "./support/gif";
import { eventsOf, Player } from "./support/player";
import { startChromium, startServer } from "./support/programs";

const IMAGES = "../docs/images";
const CARD_PIXELS = 520;
const PREVIEW = { width: 1200, height: 630 };
const PREVIEW_BOARD = 590;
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
async function onStand(player: Player, variant: Variant): Promise<Buffer> {
  const { page } = player;
  await player.visit(`new/${variant}/invite`);
  await player.press("Create the game");
  await page.locator(descriptorOf(variant).solidView ? ".picture canvas" : ".picture svg").waitFor();
  await page.addStyleTag({
    content: `body { background: none; visibility: hidden } .globe-bezel { display: none }
      .terms .picture { position: fixed; inset: 0; width: 100vw; height: 100vh; visibility: visible }`,
  });
  await page.waitForTimeout(SETTLE_MS);
  return page.screenshot({ omitBackground: true });
}

/** Some chat apps cut a square from the middle, so the board is there, and the words stay at the sides. */
async function preview({ page }: Player, board: Buffer, title: string): Promise<Buffer> {
  await page.goto("about:blank");
  await page.setViewportSize(PREVIEW);
  await page.setContent(`<style>
      body { display: grid; grid-template-columns: 1fr ${PREVIEW_BOARD}px 1fr; place-items: center; height: 100vh;
        margin: 0; background: radial-gradient(circle, #34456f, #0d1220 75%); color: #eee9dc;
        font: 48px / 1.2 Palatino, "Noto Serif", Georgia, serif; text-align: center }
      p { width: min-content } img { width: 100% } p:last-child { color: #e2bd6b }
    </style><p>${title}</p><img src="data:image/png;base64,${board.toString("base64")}"><p>Orrery</p>`);
  return page.screenshot({ type: "jpeg", quality: 85 });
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
    writeFileSync(
      `pictures/${variant}.webp`,
      await encode(square.page, [await onStand(square, variant)], "image/webp", 0.6),
    );
    const desktop = await visit(DESKTOP);
    writeFileSync(
      `${IMAGES}/${name}.jpg`,
      await encode(desktop.page, [await game(desktop, variant)], "image/jpeg", 0.85),
    );
    phoneShots.push(await game(phone, variant));
  }
  writeFileSync(`${IMAGES}/phone.jpg`, await encode(phone.page, phoneShots, "image/jpeg", 0.85));
  for (const { name, title } of VARIANTS) {
    const player = await visit({ viewport: { width: PREVIEW_BOARD, height: PREVIEW_BOARD } });
    writeFileSync(`pictures/previews/${name}.jpg`, await preview(player, await onStand(player, name), title));
  }
  writeFileSync(`${IMAGES}/globe.gif`, await film(await visit(DESKTOP)));
} finally {
  await browser.close();
  await server.stop();
}
