// How the globe and the map share a box. All in pixels.
import type { Settings } from "../../state/settings";
import type { Box } from "../flat/geometry";
import { mapBox, squareIn } from "../flat/map-size";

export interface Panes {
  /** The globe is above the map, and not to its left. */
  readonly stacked: boolean;
  /** The globe's share of the length. The map has the rest. */
  readonly globe: number;
  /** Whether there is room to play on both. */
  readonly fitsBoth: boolean;
  /** The one that is too small to play on, and is a tap away. */
  readonly small: "globe" | "map" | null;
}

/** The least for a square of the map, when the two have an even share and when the globe has more. */
const COMFORTABLE_SQUARE = 31;
const LEAST_SQUARE = 20;
const PLAYABLE_GLOBE = 176;
const SMALL_GLOBE = 84;
const MAP_SHARE = { neither: 0.5, globe: 0.33, map: 0.72 } as const;

function split(box: Box, stacked: boolean, larger: Settings["larger"]): Panes & { square: number } {
  const along = stacked ? "height" : "width";
  const length = box[along];
  const mapFor = (square: number): number => mapBox(square)[along];
  const largest = squareIn(box);
  const fitsBoth = largest >= COMFORTABLE_SQUARE && length - mapFor(COMFORTABLE_SQUARE) >= PLAYABLE_GLOBE;
  const least = mapFor(larger === "globe" ? LEAST_SQUARE : COMFORTABLE_SQUARE);
  const wanted = fitsBoth ? Math.max(least, length * MAP_SHARE[larger]) : length - SMALL_GLOBE;
  const most = length - (fitsBoth && larger !== "map" ? PLAYABLE_GLOBE : SMALL_GLOBE);
  const map = Math.floor(Math.min(wanted, most, mapFor(largest)));
  const square = squareIn({ ...box, [along]: map });
  if (!fitsBoth && larger === "globe") return { stacked, fitsBoth, globe: length, small: "map", square };
  const globe = length - map;
  return { stacked, fitsBoth, globe, small: fitsBoth && globe >= PLAYABLE_GLOBE ? null : "globe", square };
}

/** Where only one fits, that is the map unless the player has asked for the globe: it hides no square. */
export function panesIn(box: Box, larger: Settings["larger"]): Panes {
  const lengthwise = split(box, box.height > box.width, larger);
  const crosswise = split(box, !lengthwise.stacked, larger);
  return lengthwise.fitsBoth || lengthwise.square >= crosswise.square ? lengthwise : crosswise;
}
