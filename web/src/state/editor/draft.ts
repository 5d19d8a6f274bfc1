// A set-up in the making. It may be invalid, but it holds no flag or double step that its pieces rule out.
import { decodePiece } from "orrery-chess/decode";
import { fenOf } from "orrery-chess/placement";
import { type Inspection, inspect, type Placed } from "orrery-chess/referee";
import type { Cell, Colour, Piece, Setup } from "orrery-chess/types";
import { sameOptions } from "orrery-chess/unusual-options";

export interface Draft extends Inspection {
  /** Its FEN names the double step even where no pawn can take it. */
  readonly setup: Setup & { readonly fen: string };
}

export interface Changes {
  readonly rules?: Setup;
  readonly letters?: ReadonlyMap<Cell, string>;
  readonly turn?: Colour;
  /** Flags to leave unset. Any other piece that stands where it started is taken to be unmoved. */
  readonly moved?: readonly string[];
  readonly doubleStep?: Cell | null;
}

export const pieceOf = ({ letter, unmoved }: Placed): Piece => decodePiece(letter, unmoved);

export const lettersOf = ({ pieces }: Inspection): Map<Cell, string> =>
  new Map(pieces.map(({ cell, letter }) => [cell, letter]));

export const movedFlags = ({ pieces }: Inspection): string[] =>
  pieces.filter(({ flag, unmoved }) => flag && !unmoved).map(({ flag }) => flag);

function compose(rules: Setup, before: Inspection, changes: Changes): Draft {
  const { letters = lettersOf(before), turn = before.turn, moved = movedFlags(before) } = changes;
  const { halfmoveClock, moveNumber } = before;
  const fen = fenOf(rules, {
    letters,
    turn,
    moved,
    doubleStep: changes.doubleStep,
    halfmoveClock,
    moveNumber,
  });
  const setup = { ...rules, fen };
  return { ...inspect(setup), setup };
}

export const changed = (draft: Draft, changes: Changes): Draft =>
  compose(changes.rules ?? draft.setup, draft, { doubleStep: draft.doubleStep, ...changes });

export const withRules = (draft: Draft, rules: Setup): Draft =>
  sameOptions(draft.setup, rules) ? draft : changed(draft, { rules });

/**
 * The starting position if there is no FEN. `repairs` says what was dropped. Throws an error that says why, if
 * the FEN cannot be read. `doubleStep` is for a FEN that leaves it out.
 */
export function draftOf(setup: Setup, doubleStep: Cell | null = null): Draft {
  const read = inspect(setup);
  if (!read.readable) throw new Error(read.problems.map(({ sentence }) => sentence).join("; "));
  return { ...compose(setup, read, { doubleStep: read.doubleStep ?? doubleStep }), repairs: read.repairs };
}
