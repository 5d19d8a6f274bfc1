// Between the wrapper's values and the package's.
import { cellName } from "../src/cells";
import { Refused } from "../src/game";
import type * as inner from "../src/types";
import { OrreryError } from "./error";
import type { Color, Move, Piece, PieceSymbol } from "./values";

const SYMBOLS: Readonly<Record<inner.Role, PieceSymbol>> = {
  pawn: "p",
  knight: "n",
  bishop: "b",
  rook: "r",
  queen: "q",
  king: "k",
};

export const colorOf = (colour: inner.Colour): Color => (colour === "white" ? "w" : "b");

export const pieceOf = ({ colour, role }: inner.Piece): Piece => ({
  color: colorOf(colour),
  type: SYMBOLS[role],
});

export function moveOf(move: inner.Move, variant: inner.Variant): Move {
  const name = (cell: inner.Cell): string => cellName(cell, variant);
  return {
    color: colorOf(move.piece.colour),
    piece: SYMBOLS[move.piece.role],
    from: name(move.from),
    to: name(move.to),
    ...(move.captured && { captured: SYMBOLS[move.captured.piece.role] }),
    ...(move.promotion && { promotion: SYMBOLS[move.promotion] }),
    san: move.san,
    lan: move.uci,
    routes: move.routes.map(({ cells, way }) => ({ squares: cells.map(name), way })),
    description: move.narration.text,
  };
}

/** C would stop reading at a NUL, and so take the text for less than it is. */
export const forC = (text: string): string => String(text).replaceAll("\0", "\uFFFD");

export function publicError(error: unknown): unknown {
  if (!(error instanceof Refused)) return error;
  const { sentence, kind, id, candidates } = error.refusal;
  return new OrreryError(
    sentence,
    kind,
    id,
    candidates.map(({ san }) => san),
  );
}

export function refusing<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw publicError(error);
  }
}
