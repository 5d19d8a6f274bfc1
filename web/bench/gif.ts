// The sizes of games exported as GIFs. PLIES and VARIANTS choose the games, and GIFS names a folder to keep them in.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Game, withGame } from "orrery-chess/game";
import type { Variant } from "orrery-chess/types";
import { exportGif, framesOf, share } from "../tests/support/gif";
import { loadLibrary } from "../tests/support/library";
import { ENGINE_OFF, FLAT_VIEWS, Player } from "../tests/support/player";
import { startChromium, startServer } from "../tests/support/programs";
import { seeded } from "../tests/support/random";
import { printTable, sum } from "./table";

const plies = Number(process.env.PLIES ?? 80);
if (!Number.isInteger(plies) || plies < 1) throw new Error("PLIES takes a whole number, from 1.");

/** Random moves leap about the board, so the globe has to turn more than in a real game. */
function randomGame(variant: Variant, seed = 1): string {
  const random = seeded(seed);
  const pgn = withGame(new Game({ variant }), (game) => {
    while (game.moves.length < plies) {
      if (game.standingAt(0).over) return null;
      const { pieces, turn } = game.positionAt();
      const moves = [...pieces].flatMap(([cell, { colour }]) =>
        colour === turn ? game.movesFrom(cell) : [],
      );
      game.play(moves[Math.floor(random() * moves.length)]?.uci ?? "");
    }
    return game.pgn({ White: "Ada", Black: "Grace" });
  });
  return pgn ?? randomGame(variant, seed + 1);
}

await loadLibrary();
const server = await startServer();
const browser = await startChromium();
try {
  const rows = [];
  for (const variant of process.env.VARIANTS?.split(" ") ?? ["spherical", "space", "chess"]) {
    const player = new Player(await browser.newPage({ serviceWorkers: "block" }), server.url);
    await player.store({ ...FLAT_VIEWS, ...ENGINE_OFF });
    const pgn = randomGame(variant);
    // PGN leaves orthodox chess unnamed, and the page would then ask which game it is.
    await share(player, pgn.includes("[Variant ") ? pgn : `[Variant "Standard"]\n${pgn}`);
    const start = performance.now();
    const gif = await exportGif(player);
    const seconds = (performance.now() - start) / 1000;
    await player.press("Close");
    const frames = await framesOf(player, gif);
    await player.page.close();
    if (process.env.GIFS) writeFileSync(join(process.env.GIFS, `${variant}.gif`), gif);
    rows.push([
      variant,
      (gif.length / 1e6).toFixed(2),
      `${gif.readUInt16LE(6)} × ${gif.readUInt16LE(8)}`,
      frames.length,
      Math.round(sum(frames.map(({ ms }) => ms)) / 1000),
      Math.round(seconds),
    ]);
  }
  printTable(`A game of ${plies} random plies as a GIF`, [
    ["", "MB", "pixels", "frames", "plays for, s", "made in, s"],
    ...rows,
  ]);
} finally {
  await browser.close();
  await server.stop();
}
