// The part of gifenc that the page uses. The package has no types of its own.
declare module "gifenc" {
  /** Red, green and blue, from 0 to 255. */
  export type Rgb = readonly [number, number, number];

  export interface FrameOptions {
    /** The first frame's is that of the whole file. */
    readonly palette?: readonly Rgb[];
    /** In milliseconds, which are rounded to tens. */
    readonly delay?: number;
    readonly transparent?: boolean;
    readonly transparentIndex?: number;
    readonly dispose?: number;
    /** Bits to a pixel. */
    readonly colorDepth?: number;
  }

  export interface Encoder {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  }

  export function GIFEncoder(): Encoder;
  export function quantize(rgba: Uint8ClampedArray, mostColours: number): Rgb[];
  export function nearestColorIndex(palette: readonly Rgb[], colour: Rgb): number;
}
