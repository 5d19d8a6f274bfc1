// Games exported as GIFs through the Share dialog, and read back by the browser's own decoder.
import { readFile } from "node:fs/promises";
import { BOARD, type Player } from "./player";

/** Drawing in software, a long game takes minutes. */
const MAKING_MS = 600_000;

export async function downloadBytes(player: Player, button: string): Promise<Buffer> {
  const [file] = await Promise.all([player.page.waitForEvent("download"), player.press(button)]);
  return readFile(await file.path());
}

/** Opens the Share dialog for a game in PGN. */
export async function share(player: Player, pgn: string): Promise<void> {
  await player.visit("import");
  await player.page.getByRole("textbox", { name: "PGN, FEN or a link" }).fill(pgn);
  await player.press("Read it");
  // A game that needed repairs, such as move numbers, is listed with them first.
  const listed = player.page.locator(".imported li button");
  await listed.or(player.page.locator(BOARD)).waitFor();
  if (await listed.isVisible()) await player.hit(listed);
  await player.seesBoard();
  await player.press("Share");
}

/** The Share dialog must be open. */
export async function exportGif(player: Player): Promise<Buffer> {
  await player.press("Make an animated GIF");
  await player.button("Download the GIF").waitFor({ timeout: MAKING_MS });
  return downloadBytes(player, "Download the GIF");
}

export interface Frame {
  readonly ms: number;
  /** The share of its pixels that differ from the frame before. */
  readonly changed: number;
}

export const framesOf = ({ page }: Player, gif: Buffer): Promise<Frame[]> =>
  page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await decoder.tracks.ready;
    const frames = [];
    let before = new Uint32Array();
    for (let frameIndex = 0; frameIndex < (decoder.tracks.selectedTrack?.frameCount ?? 0); frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const pixels = new Uint32Array(image.allocationSize() / 4);
      await image.copyTo(pixels);
      let changed = 0;
      for (let at = 0; at < pixels.length; at++) if (pixels[at] !== before[at]) changed++;
      frames.push({ ms: (image.duration ?? 0) / 1000, changed: changed / pixels.length });
      before = pixels;
      image.close();
    }
    return frames;
  }, gif.toString("base64"));
