// Packs frames into a small GIF: one palette for all, and in each frame only the pixels that have changed.
import { GIFEncoder, nearestColorIndex, quantize, type Rgb } from "gifenc";

const BITS = 7;
/** The last entry of the palette, which lets the frame before show through. */
const UNCHANGED = 2 ** BITS - 1;
/** GIF's code for leaving a frame in place under the next. */
const KEEP = 1;
/**
 * How far a pixel may be from its true colour, as a squared distance, if that lets it continue a run. Runs are
 * what GIF compresses. The eye misses more in a board that is turning than in one at rest.
 */
const TOLERANCE = { resting: 30, turning: 330 };

export class GifWriter {
  private readonly encoder = GIFEncoder();
  private readonly palette: Rgb[];
  private readonly channels: Uint8Array;
  /** The palette's nearest entry to each colour of 6 bits a channel, or UNCHANGED until it is first needed. */
  private readonly nearest = new Uint8Array(2 ** 18).fill(UNCHANGED);
  /** What a viewer sees after the frames so far. */
  private shown: Uint8Array | null = null;
  /** The true colours of the last frame. */
  private before = new Uint32Array();

  /** The palette is chosen to suit the pixels of `samples`. */
  constructor(samples: Uint8ClampedArray) {
    this.palette = quantize(samples, UNCHANGED);
    this.channels = Uint8Array.from(this.palette.flat());
  }

  get size(): number {
    return this.encoder.bytesView().length;
  }

  add({ data, width, height }: ImageData, delayMs: number, isTurning: boolean): void {
    const isFirst = this.shown === null;
    const shown = this.shown ?? new Uint8Array(width * height).fill(UNCHANGED);
    this.shown = shown;
    const { before } = this;
    const colours = new Uint32Array(data.slice().buffer);
    this.before = colours;
    const pixels = new Uint8Array(shown.length);
    let run = UNCHANGED;
    for (let at = 0; at < pixels.length; at++) {
      const r = data[4 * at] ?? 0;
      const g = data[4 * at + 1] ?? 0;
      const b = data[4 * at + 2] ?? 0;
      const old = shown[at] ?? UNCHANGED;
      const best = this.entryFor(r, g, b);
      const continued = run === UNCHANGED ? old : run;
      // The backdrop stands still while the board turns, and a run that spilled over it would be a streak.
      const moves = isTurning && colours[at] !== before[at];
      const tolerance = moves ? TOLERANCE.turning : TOLERANCE.resting;
      if (old === best && (run === UNCHANGED || !moves)) run = UNCHANGED;
      else if (continued === UNCHANGED || this.distance(continued, r, g, b) > tolerance) run = best;
      pixels[at] = run;
      if (run !== UNCHANGED) shown[at] = run;
    }
    const unused = Array.from({ length: 2 ** BITS - this.palette.length }, (): Rgb => [0, 0, 0]);
    this.encoder.writeFrame(pixels, width, height, {
      palette: isFirst ? [...this.palette, ...unused] : undefined,
      colorDepth: BITS,
      delay: delayMs,
      transparent: !isFirst,
      transparentIndex: UNCHANGED,
      dispose: KEEP,
    });
  }

  finish(): Blob {
    this.encoder.finish();
    return new Blob([this.encoder.bytesView()], { type: "image/gif" });
  }

  private entryFor(r: number, g: number, b: number): number {
    const key = ((r >> 2) << 12) | ((g >> 2) << 6) | (b >> 2);
    if (this.nearest[key] === UNCHANGED) this.nearest[key] = nearestColorIndex(this.palette, [r, g, b]);
    return this.nearest[key] ?? 0;
  }

  private distance(entry: number, r: number, g: number, b: number): number {
    const { channels } = this;
    const red = (channels[3 * entry] ?? 0) - r;
    const green = (channels[3 * entry + 1] ?? 0) - g;
    const blue = (channels[3 * entry + 2] ?? 0) - b;
    return red * red + green * green + blue * blue;
  }
}
