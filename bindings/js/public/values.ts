// The package's values, under chess.js's names where it has the same thing.

export type Color = "w" | "b";
export type PieceSymbol = "p" | "n" | "b" | "r" | "q" | "k";

export interface Piece {
  readonly color: Color;
  readonly type: PieceSymbol;
}

/** Squares are named as "e4", or as "Ce4" in Space. */
export interface MoveRequest {
  readonly from: string;
  /** Where the piece stands after any transfer. */
  readonly to: string;
  /** Ignored unless the move promotes. */
  readonly promotion?: string | undefined;
}

export interface Route {
  /** From the piece to the end of its ordinary move, each a neighbour of the one before. */
  readonly squares: readonly string[];
  /** "over the north pole" and the like, or empty. */
  readonly way: string;
}

export interface Move extends MoveRequest {
  readonly color: Color;
  readonly piece: PieceSymbol;
  readonly captured?: PieceSymbol | undefined;
  readonly promotion?: PieceSymbol | undefined;
  readonly san: string;
  /** UCI. */
  readonly lan: string;
  /** Every open route, shortest first. Castling has two: the king's, then the rook's. */
  readonly routes: readonly Route[];
  /** "knight g1 to b2 over the south pole". */
  readonly description: string;
}

export interface Outcome {
  /** A player has to claim the last two. */
  readonly ending: "checkmate" | "stalemate" | "dead" | "fivefold" | "seventy-five" | "threefold" | "fifty";
  readonly winner: Color | null;
}
