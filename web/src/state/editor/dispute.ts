// A position at a real table and the moves played from it, as the editor and the referee hand it to each other.
import { cellName, cellNamed, rankOf } from "orrery-chess/cells";
import { decodePosition } from "orrery-chess/decode";
import { Game, Refused, withGame } from "orrery-chess/game";
import { library, type Pointer } from "orrery-chess/library";
import { mainLine, studyOf } from "orrery-chess/study";
import type { Cell, Move, Position, Setup } from "orrery-chess/types";
import { packStudy, unpackStudy } from "../share/link";
import { type Draft, draftOf, withRules } from "./draft";

export interface Dispute {
  readonly setup: Setup;
  /** The pawn that made one just before `setup`. A FEN forgets it unless it can be taken. */
  readonly doubleStep: Cell | null;
  readonly moves: readonly Move[];
}

// Verbatim: a PGN tag.
const TAG = "DoubleStep";

export function packDispute({ setup, doubleStep, moves }: Dispute): string {
  const tags = new Map(doubleStep === null ? [] : [[TAG, cellName(doubleStep, setup.variant)]]);
  return packStudy(studyOf(setup, moves, tags));
}

/** Takes any packed game. Throws an error that says what is wrong with the link. */
export function unpackDispute(packed: string): Dispute {
  const { setup, tags, root } = unpackStudy(packed);
  const pawn = tags.get(TAG) ?? "";
  return {
    setup,
    doubleStep: /^[ABC]?[a-h][45]$/.test(pawn) ? cellNamed(pawn) : null,
    moves: mainLine(root).map(({ move }) => move),
  };
}

export const positionOf = (pointer: Pointer): Position =>
  decodePosition(library().json(library().c.position_json(pointer)));

/** The position after the moves. */
export function draftAfter({ setup, doubleStep, moves }: Dispute): Draft {
  const played = moves.map(({ uci }) => uci);
  const { fen } = withGame(new Game(setup), (game) => game.after(played, positionOf));
  const last = moves.at(-1);
  if (!last) return draftOf({ ...setup, fen }, doubleStep);
  const twoRanks = Math.abs(rankOf(last.to) - rankOf(last.from)) === 2;
  return draftOf({ ...setup, fen }, twoRanks ? last.to : null);
}

/** The same dispute with other options. Moves that they would forbid give way to the position reached. */
export function withOptions(dispute: Dispute, rules: Setup): Dispute {
  // Which cell a FEN names for en passant depends on the options.
  const fenUnder = (draft: Draft): string => withRules(draft, rules).setup.fen;
  const setup = { ...rules, fen: dispute.setup.fen && fenUnder(draftAfter({ ...dispute, moves: [] })) };
  try {
    const moves = withGame(new Game(setup), (game) => {
      for (const { uci } of dispute.moves) game.play(uci);
      return [...game.moves];
    });
    return { ...dispute, setup, moves };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const reached = draftAfter(dispute);
    return { setup: { ...rules, fen: fenUnder(reached) }, doubleStep: reached.doubleStep, moves: [] };
  }
}
