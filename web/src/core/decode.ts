// From the JSON that src/wasm/ writes to the page's own values.
import type { Cell, Colour, Move, Piece, Position, Refusal, Role, Route, Standing } from "./types";

type Flag = 0 | 1;

export interface RawRoute {
  cells: Cell[];
  transfer: Cell;
  way: string;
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
}

export interface RawPosition {
  fen: string;
  turn: Flag;
  moveNumber: number;
  check: Cell;
  pieces: [Cell, string, Flag][];
  checkRoutes: RawRoute[];
  mated: Flag;
}

export interface RawNote {
  warning: Flag;
  isRoute: Flag;
  line: number;
  sentence: string;
  cells: Cell[];
  candidates: RawMove[];
}

export interface RawStanding {
  over: Flag;
  winner: number;
  result: string;
  sentence: string;
  claimable: Standing["claimable"];
  drawOffer: number;
  ticking: number;
  clockMs: [number, number];
}

export const COLOURS: readonly Colour[] = ["white", "black"];
const ROLES: Record<string, Role> = { n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };
const REFUSALS: Record<number, Refusal["kind"]> = { 3: "malformed", 5: "illegal", 6: "ambiguous" };

const cellOrNull = (cell: Cell): Cell | null => (cell < 0 ? null : cell);
const colourOrNull = (index: number): Colour | null => COLOURS[index] ?? null;

function decodePiece(letter: string, unmoved = false): Piece {
  const lower = letter.toLowerCase();
  return { colour: letter === lower ? "black" : "white", role: ROLES[lower] ?? "pawn", unmoved };
}

export const decodeRoute = (raw: RawRoute): Route => ({ ...raw, transfer: cellOrNull(raw.transfer) });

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
});

export const decodePosition = (raw: RawPosition): Position => ({
  fen: raw.fen,
  turn: raw.turn ? "black" : "white",
  moveNumber: raw.moveNumber,
  pieces: new Map(raw.pieces.map(([cell, letter, unmoved]) => [cell, decodePiece(letter, unmoved === 1)])),
  check: cellOrNull(raw.check),
  checkRoutes: raw.checkRoutes.map(decodeRoute),
  mated: raw.mated === 1,
});

export function decodeRefusal(status: number, notes: RawNote[]): Refusal {
  const causes = notes.filter((note) => !note.warning);
  return {
    kind: REFUSALS[status] ?? "invalid",
    sentence: causes.map((note) => note.sentence).join("; "),
    cells: causes.flatMap((note) => note.cells),
    isRoute: causes.length === 1 && causes[0]?.isRoute === 1,
    candidates: causes.flatMap((note) => note.candidates.map(decodeMove)),
  };
}

export const decodeStanding = (raw: RawStanding): Standing => ({
  ...raw,
  over: raw.over === 1,
  winner: colourOrNull(raw.winner),
  drawOffer: colourOrNull(raw.drawOffer),
  ticking: colourOrNull(raw.ticking),
  clockMs: { white: raw.clockMs[0], black: raw.clockMs[1] },
});
