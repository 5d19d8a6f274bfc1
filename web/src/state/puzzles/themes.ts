// The themes and difficulties that puzzles are chosen by. The miner tags them; see tools/puzzles/themes.c.

import type { Move } from "orrery-chess/types";
import { t } from "../../core/messages";
import { LazyPart } from "../../variants/lazy-part";

export interface Theme {
  readonly name: string;
  readonly title: string;
  readonly about: string;
  /** A puzzle with any of these has the theme. Its name is its one tag if they are left out. */
  readonly tags?: readonly string[];
  /** Whether the first move of a line turns on this theme. A review counts how often the player misses those. */
  readonly isShownBy?: (line: readonly Move[]) => boolean;
}

/** The themes that only one game has. The games that have puzzles are its `variants`. */
export const ownThemes = new LazyPart(({ puzzleThemes }) => puzzleThemes);

export const COMMON_THEMES: readonly Theme[] = [
  { name: "mate-1", title: t("Mate in 1"), about: t("One move ends the game.") },
  { name: "mate-2", title: t("Mate in 2"), about: t("Force mate on your second move.") },
  {
    name: "long-mate",
    title: t("Mate in 3 or more"),
    about: t("Hunt the king down."),
    tags: ["mate-3", "mate-4", "mate-5"],
  },
  { name: "material", title: t("Win material"), about: t("Come out at least a piece better.") },
  { name: "fork", title: t("Fork"), about: t("One piece attacks two.") },
  { name: "sacrifice", title: t("Sacrifice"), about: t("Give something up, and get more.") },
  { name: "discovery", title: t("Discovered check"), about: t("One piece moves, and another checks.") },
  { name: "quiet", title: t("Quiet move"), about: t("It begins with neither check nor capture.") },
  { name: "promotion", title: t("Promotion"), about: t("A pawn reaches the far rank.") },
];

/** The one theme of the puzzles that are made from the player's reviewed games. */
export const OWN_MISTAKES: Theme = {
  name: "own",
  title: t("Your own mistakes"),
  about: t("From the games that you have reviewed."),
};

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
