// Paths for `Icon`, on its 24 × 24 grid.
export const EDITOR_ICONS = {
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  remove: "M9 20l-5-5L14.5 4.5l6 6L11 20zM9 10l6 6M11 20h9",
  details: "M10 6h10M10 12h10M10 18h10M3.5 6l1.3 1.3L7 5M3.5 12l1.3 1.3L7 11M3.5 18l1.3 1.3L7 17",
  more: "M6 9l6 6 6-6",
} as const;
