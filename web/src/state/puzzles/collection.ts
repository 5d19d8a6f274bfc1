// A game's puzzles, fetched when they are first wanted. docs/program/formats.md has the format.

import { t } from "../../core/messages";
import type { Variant } from "../../core/types";
import { COMMON_THEMES, type Difficulty, difficultyOf, ownThemes, type Theme } from "./themes";

export interface Puzzle {
  readonly game: Variant;
  readonly id: string;
  /** The lowest of the computer's levels that finds the whole solution. */
  readonly level: number;
  readonly themes: readonly Theme[];
  readonly mates: boolean;
  readonly fen: string;
  /** The mistake, then the solver's moves and the replies in turn. Each is a list of equally good moves. */
  readonly plies: readonly (readonly string[])[];
}

export interface Filter {
  readonly theme: string | null;
  readonly difficulty: Difficulty | null;
}

const HEADING = "orrery-puzzles 1";
const DAMAGED = t("The file of puzzles is damaged. Reload the page to fetch it afresh.");
const DAY_MS = 86_400_000;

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
    fen,
    plies: moves.split(" ").map((ply) => ply.split("|")),
  };
}

export function readCollection(game: Variant, text: string): Puzzle[] {
  const [heading, ...lines] = text.split("\n");
  // Every line ends with a newline, so a file that was cut short shows it.
  if (heading !== HEADING || lines.pop() !== "" || lines.length === 0) throw new Error(DAMAGED);
  return lines.map((line) => readPuzzle(game, line));
}

async function fetchText(url: string): Promise<string> {
  const unreachable = (): never => {
    throw new Error(t("The puzzles could not be fetched. Check your connection, and try again."));
  };
  const response = await fetch(url).catch(unreachable);
  if (response.status === 404)
    throw new Error(t("The site has changed since this page was opened. Reload the page."));
  if (!response.ok)
    throw new Error(
      t("The site answered with error {status}. Try again in a while.", { status: response.status }),
    );
  return response.text().catch(unreachable);
}

const fetched = new Map<Variant, readonly Puzzle[]>();

export const fetchedCollection = (game: Variant): readonly Puzzle[] | undefined => fetched.get(game);

/** Once `ownThemes` has been fetched. Rejects with an error that says what to do. */
export async function fetchCollection(game: Variant): Promise<void> {
  const url = PUZZLE_URLS[game] ?? "";
  fetched.set(game, readCollection(game, await fetchText(url)));
}

export const matching = (puzzles: readonly Puzzle[], { theme, difficulty }: Filter): Puzzle[] =>
  puzzles.filter(
    (puzzle) =>
      (!theme || puzzle.themes.some(({ name }) => name === theme)) &&
      (!difficulty || difficultyOf(puzzle.level) === difficulty),
  );

/** By the calendar date where the player is. It shows what only this game has, and takes more than one move. */
export function puzzleOfTheDay(puzzles: readonly Puzzle[], date: Date): Puzzle | undefined {
  const fit = puzzles.filter(
    ({ plies, themes }) => plies.length > 2 && themes.some((theme) => !COMMON_THEMES.includes(theme)),
  );
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
  return fit[day % fit.length];
}
