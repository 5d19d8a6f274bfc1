// A position that steps to and fro. Unlike a `Game` it goes on past an automatic draw, as records may.
import {
  COLOURS,
  decodeMove,
  decodePosition,
  decodeRefusal,
  decodeRoute,
  type RawMove,
  type RawNote,
  type RawRoute,
} from "./decode";
import { Game, Refused, withGame } from "./game";
import { library, OK, type Pointer } from "./library";
import type { Cell, Colour, Layout, Move, Position, PositionEnding, Route, Setup } from "./types";

declare module "./library" {
  interface Exports {
    position_ending_json(position: Pointer): Pointer;
    attacked_json(position: Pointer, side: number): Pointer;
    arrow_json(position: Pointer, from: Cell, to: Cell): Pointer;
    winning_chances(position: Pointer, score: number, mate: number): number;
    judge_move(position: Pointer, bestScore: number, bestMate: number, score: number, mate: number): number;
    orrery_judge_flaw(bestMate: number, mate: number): number;
  }
}

/** For White. */
export interface Evaluation {
  /** Centipawns. */
  readonly score: number;
  /** Moves to mate, negative when Black mates; 0 if none is in sight. */
  readonly mate: number;
}

// In the order of the library's enumerations, from 1.
export const VERDICTS = ["inaccuracy", "mistake", "blunder"] as const;
export const FLAWS = ["misses-mate", "allows-mate"] as const;

export type Verdict = (typeof VERDICTS)[number];

export interface Judgement {
  readonly verdict: Verdict;
  /** Null if the move only loses ground. */
  readonly flaw: (typeof FLAWS)[number] | null;
}

/** Whatever the rules refuse throws `Refused`. Call `free` when done. */
export class Walker {
  readonly layout: Layout;
  /** The library's position. */
  readonly now: Pointer;
  private readonly library = library();
  private readonly c = this.library.c;

  constructor(setup: Setup, moves: readonly string[] = []) {
    [this.layout, this.now] = withGame(new Game(setup), (game) => [
      game.layout,
      this.library.made(this.c.orrery_position_copy(this.library.out, game.now)),
    ]);
    for (const move of moves) this.forward(move);
  }

  free(): void {
    this.c.orrery_position_free(this.now);
  }

  forward(text: string): void {
    this.make(this.find(text));
  }

  back(): void {
    this.c.orrery_position_unmake(this.now);
  }

  position(): Position {
    return decodePosition(this.library.json(this.c.position_json(this.now)));
  }

  /** Null where play goes on unless a draw is claimed. */
  ending(): PositionEnding | null {
    return this.library.json(this.c.position_ending_json(this.now));
  }

  attackedBy(colour: Colour): Cell[] {
    return this.library.json(this.c.attacked_json(this.now, COLOURS.indexOf(colour)));
  }

  /** The way that an arrow takes. Undefined unless these are two cells of the board. */
  arrow(from: Cell, to: Cell): Route | undefined {
    return this.library.json<RawRoute[]>(this.c.arrow_json(this.now, from, to)).map(decodeRoute)[0];
  }

  /** White's share of the point, from 0 to 1. */
  chances({ score, mate }: Evaluation): number {
    return this.c.winning_chances(this.now, score, mate);
  }

  /** Null if the move is sound. */
  judge(mover: Colour, best: Evaluation, played: Evaluation): Judgement | null {
    const sign = mover === "white" ? 1 : -1;
    const [bestMate, mate] = [sign * best.mate, sign * played.mate];
    const verdict =
      VERDICTS[this.c.judge_move(this.now, sign * best.score, bestMate, sign * played.score, mate) - 1];
    return verdict ? { verdict, flaw: FLAWS[this.c.orrery_judge_flaw(bestMate, mate) - 1] ?? null } : null;
  }

  movesFrom(cell: Cell): Move[] {
    return this.library.json<RawMove[]>(this.c.moves_json(this.now, cell)).map(decodeMove);
  }

  /** Takes SAN or UCI. */
  read(text: string): Move {
    return this.describe(this.find(text));
  }

  /** The library's number for a move. */
  find(text: string): number {
    const { out, report } = this.library;
    const status = this.library.withStrings((lend) =>
      this.c.orrery_move_read(out, this.now, lend(text), report),
    );
    if (status === OK) return this.library.result();
    throw new Refused(
      decodeRefusal(status, this.library.json<RawNote[]>(this.c.report_json(report, this.now))),
    );
  }

  /** Describes moves that follow one another from here, and comes back. */
  describeLine(moves: readonly number[]): Move[] {
    const line = moves.map((move) => {
      const described = this.describe(move);
      this.make(move);
      return described;
    });
    for (const _ of line) this.back();
    return line;
  }

  private make(move: number): void {
    this.library.made(this.c.orrery_position_make(this.now, move));
  }

  private describe(move: number): Move {
    return decodeMove(this.library.json(this.c.move_json(this.now, move)));
  }
}
