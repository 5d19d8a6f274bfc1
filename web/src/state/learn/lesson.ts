// What a lesson is made of, and whether a try reaches its goal. Nothing here needs a browser.
import { cellNamed } from "orrery-chess/cells";
import { type Game, Refused } from "orrery-chess/game";
import { decide } from "orrery-chess/referee";
import type { Cell, Move, Role } from "orrery-chess/types";

/** Every field that is given must hold, so any legal move reaches an empty goal. */
export interface Goal {
  readonly role?: Role;
  /** The cell on which the piece ends, after any transfer. A see-through piece marks it. */
  readonly ends?: string;
  /** The cell of the piece to capture. */
  readonly takes?: string;
  readonly transfers?: true;
  readonly castles?: true;
  readonly mates?: true;
}

export interface Task {
  readonly ask: string;
  /** "refusal": the goal is to try the solution, and be told why it is illegal. */
  readonly goal: Goal | "refusal";
  /** In UCI, like every move here. */
  readonly solution: string;
  /** Said after a legal move that misses the goal. */
  readonly afterMiss: string;
  readonly reply?: string;
  /** The view does not turn to the action, since finding it is the task. */
  readonly unaided?: true;
}

export interface Step {
  /** Part of the step's address and of the stored progress, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly text: string;
  /** The starting position if left out. */
  readonly fen?: string;
  readonly tasks: readonly [Task, ...Task[]];
  /** Said once the last task is done. */
  readonly summary: string;
}

export type Course = readonly [Step, ...Step[]];

/** Whether the move that has just been played in `game` reaches the goal. */
export function isReached(game: Game, { goal }: Task): boolean {
  const move = game.moves.at(-1);
  if (!move || goal === "refusal") return false;
  return (
    (!goal.role || move.piece.role === goal.role) &&
    (!goal.ends || move.to === cellNamed(goal.ends)) &&
    (!goal.takes || move.captured?.cell === cellNamed(goal.takes)) &&
    (!goal.transfers || move.to !== move.landing) &&
    (!goal.castles || move.rook !== null) &&
    (!goal.mates || game.standingAt(0).winner === move.piece.colour)
  );
}

/** Where a try starts and lands, legal or not. Empty unless it names one piece and one square. */
export function cellsOfTry(game: Game, text: string): Cell[] {
  const { from, landing } = decide(game.now, null, text);
  return from === null || landing === null ? [] : [from, landing];
}

/** Whether a text that the library refused is the try that the task asks for, in whatever notation. */
export const isAskedTry = (game: Game, task: Task, text: string): boolean =>
  task.goal === "refusal" && cellsOfTry(game, text).join() === cellsOfTry(game, task.solution).join();

/** The move, or why it is refused. */
export function tryMove(game: Game, text: string): Move | Refused {
  try {
    return game.read(text);
  } catch (error) {
    if (error instanceof Refused) return error;
    throw error;
  }
}
