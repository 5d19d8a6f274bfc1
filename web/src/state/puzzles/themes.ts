// The themes and difficulties that puzzles are chosen by. The miner tags them; docs/play/puzzles.md has its rules.
import { t } from "../../core/messages";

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
  theme("pole", t("Over the pole"), t("A move or a check crosses a pole."), "spherical"),
  theme("seam", t("Round the seam"), t("A move or a check passes from file h to a, or back."), "spherical"),
  theme("two-routes", t("Two routes"), t("One piece checks by two ways at once."), "spherical"),
  theme("star", t("Star transfer"), t("A piece changes level by a star."), "space"),
  theme("arrival", t("Arrival on a level"), t("A piece attacks as it comes from another level."), "space"),
  theme("mate-1", t("Mate in 1"), t("One move ends the game.")),
  theme("mate-2", t("Mate in 2"), t("Force mate on your second move.")),
  {
    ...theme("long-mate", t("Mate in 3 or more"), t("Hunt the king down.")),
    tags: ["mate-3", "mate-4", "mate-5"],
  },
  theme("material", t("Win material"), t("Come out at least a piece better.")),
  theme("fork", t("Fork"), t("One piece attacks two.")),
  theme("sacrifice", t("Sacrifice"), t("Give something up, and get more.")),
  theme("discovery", t("Discovered check"), t("One piece moves, and another checks.")),
  theme("quiet", t("Quiet move"), t("It begins with neither check nor capture.")),
  theme("promotion", t("Promotion"), t("A pawn reaches the far rank.")),
];

export type Difficulty = "easy" | "medium" | "hard";
export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard"];

export const DIFFICULTY_NAMES: Readonly<Record<Difficulty, string>> = {
  easy: t("Easy"),
  medium: t("Medium"),
  hard: t("Hard"),
};

/** From the lowest of the computer's levels that finds the whole solution. */
export const difficultyOf = (level: number): Difficulty =>
  level <= 4 ? "easy" : level <= 5 ? "medium" : "hard";
