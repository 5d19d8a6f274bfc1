// The board's colours, which are the same in every view and in both themes.
export const PALETTE = {
  lightSquare: "#e9dcc0",
  darkSquare: "#5f8296",
  brass: "#c9a04e",
  whitePiece: "#fbf4e4",
  blackPiece: "#2b2a33",
  selected: "#3fa96b",
  target: "#1f8f52",
  enemyTarget: "#8a4fc4",
  ink: "#1b2233",
  route: {
    preview: "#12b865",
    check: "#e5372f",
    last: "#f0b429",
    hint: "#2f8cff",
    fault: "#ff7a1a",
    best: "#1f7bff",
    rival: "#9cc4ff",
  },
  attack: { white: "#ffffff", black: "#3a1430" },
} as const;
