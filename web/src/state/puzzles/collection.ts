// A game's puzzles, fetched when they are first wanted. docs/program/formats.md has the format.

import type { Setup, Variant } from "orrery-chess/types";
import { t } from "../../core/messages";
import { fetchSiteText } from "../browser/site-text";
import { COMMON_THEMES, type Difficulty, difficultyOf, ownThemes, type Theme } from "./themes";

export interface Puzzle {
  readonly game: Variant;
  readonly id: string;
  /** The lowest of the computer's levels that finds the whole solution. */
  readonly level: number;
  readonly themes: readonly Theme[];
  readonly mates: boolean;
  /** Before the first move. */
  readonly setup: Setup;
  /** The mistake, then the solver's moves and the replies in turn. Each is a list of equally good moves. */
  readonly plies: readonly (readonly string[])[];
  /** One that is not in the collection was withdrawn as unsound, or is the player's own mistake. Neither is rated. */
  readonly origin: "collection" | "withdrawn" | "own";
  /** What the player chose in the game, if it is their own. */
  readonly played?: string;
}

export const keyOf = ({ game, id }: Puzzle): string => `${game}/${id}`;

export interface Filter {
  readonly theme: string | null;
  readonly difficulty: Difficulty | null;
}

const HEADING = "orrery-puzzles 1";
const DAMAGED = t("The file of puzzles is damaged. Reload the page to fetch it afresh.");

function readPuzzle(game: Variant, line: string): Puzzle {
  const [id, level, tagText, fen, moves] = line.split("\t");
  if (!id || !tagText || !fen || !moves) throw new Error(DAMAGED);
  const themes = [...(ownThemes.of(game) ?? []), ...COMMON_THEMES];
  const tags = tagText.split(" ");
  return {
    game,
    id,
    level: Number(level),
    themes: themes.filter((theme) => (theme.tags ?? [theme.name]).some((tag) => tags.includes(tag))),
    mates: !tags.includes("material"),
    setup: { variant: game, fen },
    origin: "collection",
    plies: moves.split(" ").map((ply) => ply.split("|")),
  };
}

export function readCollection(game: Variant, text: string): Puzzle[] {
  const [heading, ...lines] = text.split("\n");
  // Every line ends with a newline, so a file that was cut short shows it.
  if (heading !== HEADING || lines.pop() !== "" || lines.length === 0) throw new Error(DAMAGED);
  return lines.map((line) => readPuzzle(game, line));
}

const fetchText = (url: string): Promise<string> =>
  fetchSiteText(url, t("The puzzles could not be fetched. Check your connection, and try again."));

const fetched = new Map<Variant, readonly Puzzle[]>();

export const fetchedCollection = (game: Variant): readonly Puzzle[] | undefined => fetched.get(game);

/** Once `ownThemes` has been fetched. Rejects with an error that says what to do. */
export async function fetchCollection(game: Variant): Promise<void> {
  const url = PUZZLE_URLS[game] ?? "";
  fetched.set(game, readCollection(game, await fetchText(url)));
}

/** Puzzles that are no longer set, but whose addresses still open. */
export async function fetchWithdrawn(game: Variant): Promise<Puzzle[]> {
  const url = WITHDRAWN_URLS[game];
  const puzzles = url ? readCollection(game, await fetchText(url)) : [];
  return puzzles.map((puzzle) => ({ ...puzzle, origin: "withdrawn" }));
}

export const matching = (puzzles: readonly Puzzle[], { theme, difficulty }: Filter): Puzzle[] =>
  puzzles.filter(
    (puzzle) =>
      (!theme || puzzle.themes.some(({ name }) => name === theme)) &&
      (!difficulty || difficultyOf(puzzle.level) === difficulty),
  );

/**
 * It shows what only this game has, takes two or three moves, and is not hard, since a streak depends on it.
 * `day` is as `dayOf` counts it.
 */
export function puzzleOfTheDay(puzzles: readonly Puzzle[], day: number): Puzzle | undefined {
  const fit = puzzles.filter(
    ({ plies, themes, level }) =>
      difficultyOf(level) !== "hard" &&
      plies.length > 2 &&
      plies.length <= 6 &&
      themes.some((theme) => !COMMON_THEMES.includes(theme)),
  );
  return fit[day % fit.length];
}
