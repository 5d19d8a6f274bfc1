import type { Colour, Layout, Position } from "orrery-chess/types";

/** "+3.5" for a side that is so many pawns ahead by this game's values, and otherwise nothing. */
export function materialLead({ values }: Layout, { pieces }: Position, side: Colour): string {
  let lead = 0;
  for (const { colour, role } of pieces.values()) lead += colour === side ? values[role] : -values[role];
  return lead > 0 ? `+${lead / 100}` : "";
}
