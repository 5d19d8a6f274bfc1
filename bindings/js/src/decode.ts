// From the JSON that src/wasm/ writes to the page's own values.
import { type LibraryMessage, translated } from "./messages";
import type { Cell, Colour, Move, Piece, Position, Refusal, Role, Route, Standing } from "./types";

type Flag = 0 | 1;

export interface RawMessage extends LibraryMessage {
  /** The message that is its argument of that name. */
  cause?: RawMessage;
}

export interface RawRoute {
  cells: Cell[];
  transfer: Cell;
  /** The library's bits: 1 for the seam, and one above it for each pole. */
  crossings: number;
  message: RawMessage | null;
}

export interface RawMove {
  uci: string;
  san: string;
  from: Cell;
  landing: Cell;
  to: Cell;
  piece: string;
  promotion: string;
  captured: string;
  capturedOn: Cell;
  rookFrom: Cell;
  rookTo: Cell;
  routes: RawRoute[];
  message: RawMessage;
}

export interface RawPosition {
  fen: string;
  turn: Flag;
  moveNumber: number;
  check: Cell;
  pieces: [Cell, string, Flag][];
  checkRoutes: RawRoute[];
  checkMessage: RawMessage | null;
  mated: Flag;
}

export interface RawNote {
  warning: Flag;
  isRoute: Flag;
  line: number;
  message: RawMessage;
  cells: Cell[];
  candidates: RawMove[];
}

export interface RawStanding {
  over: Flag;
  winner: number;
  result: string;
  ending: Standing["ending"];
  message: RawMessage | null;
  claimable: Standing["claimable"];
  drawOffer: number;
  ticking: number;
  clockMs: [number, number];
}

export const COLOURS: readonly Colour[] = ["white", "black"];
const ROLES: Record<string, Role> = { n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };
export const MALFORMED = 3;
const REFUSALS: Record<number, Refusal["kind"]> = { [MALFORMED]: "malformed", 5: "illegal", 6: "ambiguous" };

export const cellOrNull = (cell: Cell): Cell | null => (cell < 0 ? null : cell);
const colourOrNull = (index: number): Colour | null => COLOURS[index] ?? null;

/** In the player's language. Empty without a message. */
export function sentenceOf(message: RawMessage | null): string {
  if (!message) return "";
  const { cause, args } = message;
  return translated(cause ? { ...message, args: { ...args, cause: sentenceOf(cause) } } : message);
}

export function decodePiece(letter: string, unmoved = false): Piece {
  const lower = letter.toLowerCase();
  return { colour: letter === lower ? "black" : "white", role: ROLES[lower] ?? "pawn", unmoved };
}

export const decodeRoute = ({ cells, transfer, crossings, message }: RawRoute): Route => ({
  cells,
  transfer: cellOrNull(transfer),
  way: sentenceOf(message),
  crosses: { seam: crossings % 2 === 1, pole: crossings > 1 },
});

export const decodeMove = (raw: RawMove): Move => ({
  uci: raw.uci,
  san: raw.san,
  piece: decodePiece(raw.piece),
  from: raw.from,
  landing: raw.landing,
  to: raw.to,
  promotion: raw.promotion ? decodePiece(raw.promotion).role : null,
  captured: raw.captured ? { piece: decodePiece(raw.captured), cell: raw.capturedOn } : null,
  rook: raw.rookFrom < 0 ? null : { from: raw.rookFrom, to: raw.rookTo },
  routes: raw.routes.map(decodeRoute),
  narration: raw.message,
});

export const decodePosition = (raw: RawPosition): Position => ({
  fen: raw.fen,
  turn: raw.turn ? "black" : "white",
  moveNumber: raw.moveNumber,
  pieces: new Map(raw.pieces.map(([cell, letter, unmoved]) => [cell, decodePiece(letter, unmoved === 1)])),
  check: cellOrNull(raw.check),
  checkRoutes: raw.checkRoutes.map(decodeRoute),
  checkNarration: raw.checkMessage,
  mated: raw.mated === 1,
});

export function decodeRefusal(status: number, notes: RawNote[]): Refusal {
  const causes = notes.filter((note) => !note.warning);
  return {
    kind: REFUSALS[status] ?? "invalid",
    id: causes[0]?.message.id,
    sentence: causes.map((note) => sentenceOf(note.message)).join("; "),
    cells: causes.flatMap((note) => note.cells),
    isRoute: causes.length === 1 && causes[0]?.isRoute === 1,
    candidates: causes.flatMap((note) => note.candidates.map(decodeMove)),
  };
}

export const decodeStanding = ({ message, ...raw }: RawStanding): Standing => ({
  ...raw,
  sentence: sentenceOf(message),
  over: raw.over === 1,
  winner: colourOrNull(raw.winner),
  drawOffer: colourOrNull(raw.drawOffer),
  ticking: colourOrNull(raw.ticking),
  clockMs: { white: raw.clockMs[0], black: raw.clockMs[1] },
});
