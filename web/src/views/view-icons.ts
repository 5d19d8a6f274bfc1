// Paths for `Icon`, on its 24 × 24 grid.
import type { ViewName } from "../variants/descriptor";

const GRID = "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16";

export const VIEW_ICONS: Readonly<Record<ViewName, string>> = {
  both: "M8.5 15a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM2 8.5h13M8.5 2c-3.5 3.3-3.5 9.7 0 13M17.5 11H22v11H11v-4.5M16.5 15v7M15 16.5h7",
  globe: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM3 12h18M12 3c-5.3 4.5-5.3 13.5 0 18 5.3-4.5 5.3-13.5 0-18z",
  map: GRID,
  discs: "M6.5 17a5 5 0 1 0 0-10 5 5 0 0 0 0 10zM17.5 17a5 5 0 1 0 0-10 5 5 0 0 0 0 10zM6.5 12v.1M17.5 12v.1",
  tower: "M12 3l9 4-9 4-9-4zM3 12l9 4 9-4M3 17l9 4 9-4",
  levels: "M2 9h5.5v6H2zM9.2 9h5.6v6H9.2zM16.5 9H22v6h-5.5z",
  board: GRID,
};
