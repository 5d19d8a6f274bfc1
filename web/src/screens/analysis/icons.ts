// Paths for `Icon`, on its 24 × 24 grid.
export const ANALYSIS_ICONS = {
  moves: "M5 6h14M9 12h10M9 18h10M5 11v7",
  engine: "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4",
  notes: "M4 5h16v11H11l-4 4v-4H4zM8 9h8M8 12h5",
  attacks: "M12 19a7 7 0 1 0 0-14 7 7 0 0 0 0 14zM12 2v6M12 16v6M2 12h6M16 12h6",
  more: "M4 7h16M4 12h16M4 17h16",
  pause: "M8.5 5v14M15.5 5v14",
  promote: "M12 19V6M6.5 11.5L12 6l5.5 5.5",
  makeMain: "M5 4h14M12 20V9M6.5 14.5L12 9l5.5 5.5",
} as const;
