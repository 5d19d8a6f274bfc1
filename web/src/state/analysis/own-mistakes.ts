// Learning from the review of one's own game: what each mistake overlooked, and which of them make puzzles.

import { rulesOf } from "orrery-chess/ruleset";
import { mainLine, type Step } from "orrery-chess/study";
import type { Colour, Move } from "orrery-chess/types";
import { Walker } from "orrery-chess/walker";
import { findLines } from "../../core/engine-client";
import { descriptorOf } from "../../variants";
import { type Mistake, reviews } from "../progress/reviews";
import type { Fault } from "./review";
import type { TreeCursor } from "./tree-cursor";
import { verdictOf } from "./verdicts";

/** Each takes a search, which the player waits for. */
const MOST_CANDIDATES = 5;
const CONFIRMING = { lines: 2, depth: 10, moveTimeMs: 600 };

/** The moves from this one on, or from the review's better move if it faulted this one. */
function bestLineAt({ tree }: TreeCursor, step: Step | undefined): Move[] {
  const better = step && verdictOf(step)?.better;
  const first = better ? tree.parentOf(step).children.find(({ move }) => move.san === better) : step;
  return first ? [first, ...mainLine(first)].map(({ move }) => move) : [];
}

/** Null unless every other move is a mistake too. Undefined if the search was stopped. */
async function asPuzzle(
  asker: object,
  treeCursor: TreeCursor,
  { step, ply, better }: Fault,
): Promise<Mistake | null | undefined> {
  const { setup, moves } = treeCursor.played(mainLine(treeCursor.tree.study.root).slice(0, ply));
  const lines = await findLines(asker, { setup, moves, ...CONFIRMING });
  if (!lines) return undefined;
  const [best, second] = lines;
  const [opponents, answer] = [moves.at(-1), best?.moves[0]];
  if (!opponents || !best || !second || answer?.san !== better) return null;
  const { verdict = "inaccuracy" } = treeCursor.judge(step.move.piece.colour, best, second) ?? {};
  if (verdict === "inaccuracy") return null;
  const walker = new Walker(setup, moves.slice(0, -1));
  const { fen } = walker.position();
  walker.free();
  return { setup: { ...rulesOf(setup), fen }, moves: [opponents, answer.uci], played: step.move.san };
}

export interface OwnGame {
  /** The same whenever this game is reviewed. */
  readonly id: string;
  readonly player: Colour;
}

/** `asker` is who holds the engine. Stopping it keeps what has been found so far. */
export async function noteOwnMistakes(
  asker: object,
  treeCursor: TreeCursor,
  { id, player }: OwnGame,
  allFaults: readonly Fault[],
): Promise<void> {
  const game = treeCursor.layout.variant;
  const themes = await descriptorOf(game).puzzleThemes?.();
  if (!themes) return;
  const faults = allFaults
    .filter(({ step, verdict }) => step.move.piece.colour === player && verdict !== "inaccuracy")
    .sort((a, b) => b.loss - a.loss);
  // What was overlooked is the player's better move, or the opponent's answer to the move that was played.
  const missed = faults.flatMap(({ step }) => {
    const lines = [bestLineAt(treeCursor, step), bestLineAt(treeCursor, step.children[0])];
    return themes.filter(({ isShownBy }) => isShownBy && lines.some(isShownBy)).map(({ name }) => name);
  });
  const known = reviews.find(id);
  const puzzles = [...(known?.puzzles ?? [])];
  for (const fault of faults.slice(0, MOST_CANDIDATES)) {
    const puzzle = await asPuzzle(asker, treeCursor, fault);
    if (puzzle === undefined) break;
    if (puzzle && !puzzles.some(({ setup }) => setup.fen === puzzle.setup.fen)) puzzles.push(puzzle);
  }
  const [at, revision] = known ? [known.at, known.revision + 1] : [Date.now(), 0];
  reviews.add({ id, at, revision, game, faults: faults.length, missed, puzzles });
}
