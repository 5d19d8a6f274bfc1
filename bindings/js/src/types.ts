// The library's values, as the page sees them.
import type { LibraryMessage } from "./messages";

/** The library's name for a game. */
export type Variant = string;
export type Colour = "white" | "black";
export type Role = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";

/** level * 64 + rank * 8 + file, each from 0. Levels A (top), B and C are 0, 1 and 2. */
export type Cell = number;

export interface Piece {
  readonly colour: Colour;
  readonly role: Role;
  readonly unmoved: boolean;
}

/** A game, its options and its first position, in the shape that stored games, links and the protocol have. */
export interface Setup {
  readonly variant: Variant;
  readonly fen?: string;
  /** By the names that the library declares: see ruleset.ts. One that is left out takes its default. */
  readonly [option: string]: string | undefined;
}

/** The empty board. Stars and king squares are cells of level 0, and the same on every level. */
export interface Layout {
  readonly variant: Variant;
  /** The game and its options. Equal rulesets have equal texts, and the defaults are left out. */
  readonly ruleset: string;
  readonly levels: number;
  /** Whether file h adjoins file a. */
  readonly wraps: boolean;
  /** Whether a line that leaves by rank 1 or 8 comes back on the far side. */
  readonly poles: boolean;
  /** Whether the rules remember of every piece that it has not moved, and not just the castling rights. */
  readonly firstMoveFlags: boolean;
  readonly stars: readonly Cell[];
  readonly kingSquares: readonly Cell[];
  /** What the pieces are worth in this game, in hundredths of a pawn. */
  readonly values: Readonly<Record<Role, number>>;
}

export interface Route {
  /**
   * From the piece to the end of its ordinary move, each a neighbour of the one before. On the sphere, two
   * triangles four files apart are a step over the pole. A knight's route is two steps and a turn.
   */
  readonly cells: readonly Cell[];
  /** The cell that the piece then transfers to. */
  readonly transfer: Cell | null;
  /** "over the north pole" and the like, or empty. */
  readonly way: string;
  /** The same for a program. A route that the page has made up does not say. */
  readonly crosses?: { readonly seam: boolean; readonly pole: boolean };
}

export interface Move {
  readonly uci: string;
  /** Empty for a move of the waiting side. */
  readonly san: string;
  readonly piece: Piece;
  readonly from: Cell;
  /** Where the ordinary move ends. */
  readonly landing: Cell;
  /** Where the piece stands after any transfer. */
  readonly to: Cell;
  readonly promotion: Role | null;
  readonly captured: { readonly piece: Piece; readonly cell: Cell } | null;
  readonly rook: { readonly from: Cell; readonly to: Cell } | null;
  /** Every open route, shortest first. Castling has two: the king's, then the rook's. */
  readonly routes: readonly Route[];
  /** "knight g1 to b2 over the south pole". Not yet translated, since the worker describes moves too. */
  readonly narration: LibraryMessage;
}

export interface Position {
  readonly fen: string;
  readonly turn: Colour;
  readonly moveNumber: number;
  readonly pieces: ReadonlyMap<Cell, Piece>;
  /** The king in check. */
  readonly check: Cell | null;
  readonly checkRoutes: readonly Route[];
  /** "Check from the bishop on h3." or "Mate from…". Null without a check. */
  readonly checkNarration: LibraryMessage | null;
  readonly mated: boolean;
}

/** Why the library refused something. */
export interface Refusal {
  readonly kind: "malformed" | "illegal" | "ambiguous" | "invalid";
  /** Of the first reason's message, if the library gave it. */
  readonly id?: string;
  readonly sentence: string;
  readonly cells: readonly Cell[];
  /** Whether `cells` are the route of an attack. */
  readonly isRoute: boolean;
  readonly candidates: readonly Move[];
}

export type Action = "resign" | "offer-draw" | "accept-draw" | "decline-draw" | "claim-draw";

/** As the library names them. A position alone can show these. */
export type PositionEnding = "checkmate" | "stalemate" | "dead" | "fivefold" | "seventy-five";
export type ClaimableDraw = "threefold" | "fifty";
export type GameEnding =
  PositionEnding | ClaimableDraw | "resignation" | "agreement" | "timeout" | "abandonment" | "too-long";

export interface Standing {
  readonly over: boolean;
  readonly winner: Colour | null;
  /** "1-0", "0-1", "1/2-1/2" or "*". */
  readonly result: string;
  readonly ending: GameEnding | "ongoing";
  /** "White wins by checkmate". Empty while the game goes on. */
  readonly sentence: string;
  readonly claimable: ClaimableDraw | null;
  readonly drawOffer: Colour | null;
  readonly ticking: Colour | null;
  readonly clockMs: Readonly<Record<Colour, number>>;
}

/** The computer at full strength. */
export const MAX_LEVEL = 10;
