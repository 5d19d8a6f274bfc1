// The themes and difficulties that puzzles are chosen by. The miner tags them; docs/play/puzzles.md has its rules.

export type PuzzleGame = "spherical" | "space";
export const PUZZLE_GAMES: readonly PuzzleGame[] = ["spherical", "space"];

export interface Theme {
  readonly name: string;
  readonly title: string;
  readonly about: string;
  /** Set for a theme that only this game has. */
  readonly game?: PuzzleGame;
  /** A puzzle with any of these has the theme. */
  readonly tags: readonly string[];
}

const theme = (name: string, title: string, about: string, game?: PuzzleGame): Theme => ({
  name,
  title,
  about,
  game,
  tags: [name],
});

export const THEMES: readonly Theme[] = [
  theme("pole", "Over the pole", "A move or a check crosses a pole.", "spherical"),
  theme("seam", "Round the seam", "A move or a check passes from file h to a, or back.", "spherical"),
  theme("two-routes", "Two routes", "One piece checks by two ways at once.", "spherical"),
  theme("star", "Star transfer", "A piece changes level by a star.", "space"),
  theme("arrival", "Arrival on a level", "A piece attacks as it comes from another level.", "space"),
  theme("mate-1", "Mate in 1", "One move ends the game."),
  theme("mate-2", "Mate in 2", "Force mate on your second move."),
  {
    ...theme("long-mate", "Mate in 3 or more", "Hunt the king down."),
    tags: ["mate-3", "mate-4", "mate-5"],
  },
  theme("material", "Win material", "Come out at least a piece better."),
  theme("fork", "Fork", "One piece attacks two."),
  theme("sacrifice", "Sacrifice", "Give something up, and get more."),
  theme("discovery", "Discovered check", "One piece moves, and another checks."),
  theme("quiet", "Quiet move", "It begins with neither check nor capture."),
  theme("promotion", "Promotion", "A pawn reaches the far rank."),
];

export type Difficulty = "easy" | "medium" | "hard";
export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard"];

/** From the lowest of the computer's levels that finds the whole solution. */
export const difficultyOf = (level: number): Difficulty =>
  level <= 4 ? "easy" : level <= 5 ? "medium" : "hard";
