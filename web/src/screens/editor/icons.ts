// Paths for `Icon`, on its 24 × 24 grid.
export const EDITOR_ICONS = {
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  remove: "M9 20l-5-5L14.5 4.5l6 6L11 20zM9 10l6 6M11 20h9",
  details: "M10 6h10M10 12h10M10 18h10M3.5 6l1.3 1.3L7 5M3.5 12l1.3 1.3L7 11M3.5 18l1.3 1.3L7 17",
  edit: "M4 20l1-4L16.5 4.5l3 3L8 19zM14.5 6.5l3 3",
  play: "M7 4.5v15L19.5 12z",
  analyse: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM15.3 15.3L20 20",
  scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3 2.5 0 0 0 6 0zM19 7l-3 7a3 2.5 0 0 0 6 0z",
  more: "M6 9l6 6 6-6",
  yes: "M5 12.5l4.5 4.5L19 7.5",
} as const;
