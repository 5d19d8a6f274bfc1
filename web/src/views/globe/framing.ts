// Finds the largest globe that fits a box beside the buttons and the map, wherever the style sheet has put them.

import type { Disc } from "./camera";
import { REACH } from "./sphere";

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** In radii. Only the tip of a tall piece reaches further, and only from some angles. */
const CLEARANCE = 1.2;
/** The back ranks are usually at the top and the bottom, where a king needs his full height. */
const KING_REACH = 1.26;
const STEP_PIXELS = 4;

const gap = (x: number, y: number, box: Box): number =>
  Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));

export function frameGlobe(width: number, height: number, obstacles: readonly Box[]): Disc {
  const largest = Math.min(width / REACH, height / KING_REACH) / 2;
  const wide = width > height * 1.1;
  for (let radius = largest; radius > largest / 2; radius--) {
    // The map is at the bottom left, so the globe gives way to the right in a wide box and upwards in a tall one.
    const slack = (wide ? width : height) / 2 - radius * REACH;
    for (let shift = 0; shift <= slack + 1; shift += STEP_PIXELS) {
      const x = width / 2 + (wide ? shift : 0);
      const y = height / 2 - (wide ? 0 : shift);
      if (obstacles.every((box) => gap(x, y, box) >= radius * CLEARANCE)) return { x, y, radius };
    }
  }
  return { x: width / 2, y: height / 2, radius: largest / 2 };
}
