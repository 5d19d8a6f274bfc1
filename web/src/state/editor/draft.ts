// A set-up in the making. It may be invalid, but it holds no flag or double step that its pieces rule out.
import { cellName } from "../../core/cells";
import { boardsText, letterOf, ROLES } from "../../core/placement";
import { type Inspection, inspect, type Placed } from "../../core/referee";
import type { Cell, Colour, Piece, Setup } from "../../core/types";

export interface Draft extends Inspection {
  /** Its FEN names the double step even where no pawn can take it. */
  readonly setup: Setup & { readonly fen: string };
  readonly doubleStep: Cell | null;
}

export interface Changes {
  readonly rules?: Setup;
  readonly letters?: ReadonlyMap<Cell, string>;
  readonly turn?: Colour;
  /** Flags to leave unset. Any other piece that stands where it started is taken to be unmoved. */
  readonly moved?: readonly string[];
  readonly doubleStep?: Cell | null;
}

export const pieceOf = ({ letter, unmoved }: Placed): Piece => ({
  colour: letter === letter.toLowerCase() ? "black" : "white",
  role: ROLES.find((role) => letterOf("black", role) === letter.toLowerCase()) ?? "pawn",
  unmoved,
});

export const lettersOf = ({ pieces }: Inspection): Map<Cell, string> =>
  new Map(pieces.map(({ cell, letter }) => [cell, letter]));

export const movedFlags = ({ pieces }: Inspection): string[] =>
  pieces.filter(({ flag, unmoved }) => flag && !unmoved).map(({ flag }) => flag);

function compose(rules: Setup, before: Inspection, changes: Changes): Draft {
  const { letters = lettersOf(before), turn = before.turn, moved = movedFlags(before) } = changes;
  const placement = `${boardsText(letters, before.layout.levels)} ${turn.charAt(0)}`;
  const { pieces } = inspect({ ...rules, fen: placement });
  const flags = pieces.map(({ flag }) => flag).filter((flag) => !moved.includes(flag));
  const pawn = pieces.find(({ cell, behind }) => cell === changes.doubleStep && behind !== null);
  const behind = pawn?.behind ?? null;
  const fields = [
    placement,
    flags.sort().join("") || "-",
    behind === null ? "-" : cellName(behind, rules.variant),
    before.halfmoveClock,
    before.moveNumber,
  ];
  const setup = { ...rules, fen: fields.join(" ") };
  return { ...inspect(setup), setup, doubleStep: pawn?.cell ?? null };
}

export const changed = (draft: Draft, changes: Changes): Draft =>
  compose(changes.rules ?? draft.setup, draft, { doubleStep: draft.doubleStep, ...changes });

/**
 * The starting position if there is no FEN. `repairs` says what was dropped. Throws an error that says why, if
 * the FEN cannot be read. `doubleStep` is for a FEN that leaves it out.
 */
export function draftOf(setup: Setup, doubleStep: Cell | null = null): Draft {
  const read = inspect(setup);
  if (!read.readable) throw new Error(read.problems.map(({ sentence }) => sentence).join("; "));
  const named = /\s([a-c]?[a-h][36])(?:\s|$)/i.exec(setup.fen ?? "")?.[1]?.toLowerCase();
  const pawn = read.pieces.find(
    ({ behind }) => behind !== null && cellName(behind, setup.variant).toLowerCase() === named,
  );
  const unfit = named && !pawn && !read.repairs.some(({ id }) => id === "setup_en_passant_dropped");
  const sentence = "the en passant square was dropped: that double step does not fit this position";
  return {
    ...compose(setup, read, { doubleStep: pawn?.cell ?? doubleStep }),
    repairs: unfit ? [...read.repairs, { id: "", sentence, cells: [], isRoute: false }] : read.repairs,
  };
}
