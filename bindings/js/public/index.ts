// All that the npm package promises. The page uses ../src/ itself, whose names may change.
export { Board, readPgn } from "./board";
export { type AnalysisOptions, analyse, bestMove, type Line, type PlayOptions } from "./engine";
export { OrreryError } from "./error";
export type { Color, Move, MoveRequest, Outcome, Piece, PieceSymbol, Route } from "./values";
