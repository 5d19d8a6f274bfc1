// The board's colours, which are the same in every view and in both themes. Each means one thing.
const DANGER = "#dc1f5c";

export const PALETTE = {
  lightSquare: "#e9dcc0",
  darkSquare: "#5f8296",
  /** The sphere's seam and poles. */
  brass: "#c9a04e",
  /** The frames of Space's boards, where gold is kept for the stars. */
  steel: "#8793ad",
  star: "#efbd45",
  kingSquare: "#7b3f8f",
  lastMove: "#8ce9e2",
  whitePiece: "#fbf4e4",
  blackPiece: "#2b2a33",
  selected: "#3fa96b",
  target: "#1f8f52",
  enemyTarget: "#8a4fc4",
  danger: DANGER,
  ink: "#1b2233",
  route: {
    preview: "#12b865",
    check: "#e5372f",
    last: "#3fd8d2",
    hint: "#2f8cff",
    fault: "#ff7a1a",
    best: "#1f7bff",
    rival: "#9cc4ff",
    threat: DANGER,
    green: "#2f9e33",
    red: "#d32f2f",
    blue: "#2468e0",
    yellow: "#f5c400",
  },
  attack: { white: "#ffffff", black: "#3a1430" },
} as const;
