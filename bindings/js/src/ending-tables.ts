// The tables of solved endings, for the game that was last asked about.
import { library, outOfMemory, type Pointer } from "./library";

declare module "./library" {
  interface Exports {
    tables_for(engine: Pointer, tables: Pointer, position: Pointer): Pointer;
    level_uses_tables(level: number): number;
    tables_start(tables: Pointer, position: Pointer, mostPieces: number): number;
    tables_run(tables: Pointer, slicePositions: number): number;
    probe_json(tables: Pointer, position: Pointer): Pointer;
  }
}

/** For the side to move, with perfect play and no fifty-move rule. */
export interface Solution {
  readonly outcome: "win" | "loss" | "draw";
  /** To mate; 0 in checkmate and in a draw. */
  readonly moves: number;
  /** In UCI; null where there is no legal move. */
  readonly best: string | null;
}

/** Small enough that a phone returns from one within a few hundredths of a second. */
const SLICE_POSITIONS = 40_000;

/** Nobody has asked for these tables, so only the small ones are built. */
const PIECES_FOR_SEARCH = 3;
const ANY_PIECES = 0;

/** Each generator yields after every slice. A table that one leaves unfinished is taken up by the next. */
export class EndingTables {
  private readonly library = library();
  private handle: Pointer = 0;

  constructor(private readonly engine: Pointer) {}

  *prepareSearch(position: Pointer, withinMs = Number.POSITIVE_INFINITY): Generator<undefined, void> {
    yield* this.build(position, PIECES_FOR_SEARCH, performance.now() + withinMs);
  }

  *probe(position: Pointer): Generator<undefined, Solution | null> {
    yield* this.build(position, ANY_PIECES, Number.POSITIVE_INFINITY);
    return this.library.json(this.library.c.probe_json(this.handle, position));
  }

  private *build(position: Pointer, mostPieces: number, deadline: number): Generator<undefined, void> {
    const { c } = this.library;
    this.handle = c.tables_for(this.engine, this.handle, position);
    if (this.handle === 0) throw outOfMemory();
    if (!c.tables_start(this.handle, position, mostPieces)) return;
    while (performance.now() < deadline && !c.tables_run(this.handle, SLICE_POSITIONS)) yield;
  }
}
