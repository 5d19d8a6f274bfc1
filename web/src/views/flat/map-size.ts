// How the size of the map follows from that of its squares, in pixels.
import type { Box } from "./geometry";

/** The height, in squares, of the band beyond each pole. */
export const BAND = 0.4;
export const RIM = 4;

export const mapBox = (square: number): Box => ({
  width: 8 * square + 2 * RIM,
  height: Math.ceil((8 + 2 * BAND) * square) + 2 * RIM + 2,
});

export const squareIn = ({ width, height }: Box): number =>
  Math.max(1, Math.floor(Math.min((width - 2 * RIM) / 8, (height - 2 * RIM - 2) / (8 + 2 * BAND))));
