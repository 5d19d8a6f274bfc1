import { cellName, cellNamed } from "../src/cells";
import { svgOf } from "../src/diagram";
import { type FailedGame, type ReadGame, readGames, readStudy, writePgn } from "../src/pgn";
import { type Fork, mainLine, type Step, type Study, stepOf, studyOf } from "../src/study";
import type { Cell } from "../src/types";
import { Walker } from "../src/walker";
import { colorOf, forC, moveOf, pieceOf, refusing } from "./convert";
import { OrreryError } from "./error";
import { sansOf, standingOf, start, walkerFor } from "./positions";
import type { Color, Move, MoveRequest, Outcome, Piece } from "./values";

const failure = ({ problem }: FailedGame): OrreryError => new OrreryError(problem, "invalid");

function gamesIn(file: string | Uint8Array, variant: string | undefined): (ReadGame | FailedGame)[] {
  start();
  const bytes = typeof file === "string" ? new TextEncoder().encode(file) : file;
  return refusing(() => [...readGames(bytes, variant === undefined ? null : { variant: forC(variant) })]);
}

/** A position and the moves that led to it. What the rules refuse throws an `OrreryError`, and changes nothing. */
export class Board {
  #study!: Study;
  #line!: Step[];
  #owner!: symbol;
  #startFen!: string;

  /** `variant` is "spherical", "space" or "chess", with any options, as in "space;stars=c3,d4". */
  constructor(variant: string, fen?: string) {
    this.#open(studyOf({ variant: forC(variant), fen: fen == null ? undefined : forC(fen) }));
  }

  /** The game, with any options that are not the usual ones. */
  get variant(): string {
    return this.#walker.layout.ruleset;
  }

  /** The position before the first move. */
  get startFen(): string {
    return this.#startFen;
  }

  /** Begins again from a FEN, without the headers. */
  load(fen: string): void {
    this.#open(studyOf({ variant: this.variant, fen: forC(fen) }));
  }

  reset(): void {
    this.#open(studyOf({ variant: this.variant }));
  }

  copy(): Board {
    const copy = new Board(this.variant);
    copy.#open(readStudy(this.#written(this.#study.tags)));
    return copy;
  }

  /** The legal moves, in SAN unless `verbose`. */
  moves(options?: { square?: string; verbose?: false }): string[];
  moves(options: { square?: string; verbose: true }): Move[];
  moves({ square, verbose }: { square?: string; verbose?: boolean } = {}): string[] | Move[] {
    if (square !== undefined && this.get(square)?.color !== this.turn()) return [];
    const sans = sansOf(this.#walker, square === undefined ? undefined : this.#cell(square));
    return verbose ? sans.map((san) => moveOf(this.#walker.read(san), this.#name)) : sans;
  }

  /** Takes SAN, UCI or two squares. */
  move(move: string | MoveRequest): Move {
    const found = refusing(() => this.#walker.read(this.#textOf(move)));
    this.#walker.forward(found.uci);
    const step = stepOf(found);
    this.#end.children.push(step);
    this.#line.push(step);
    this.#study.tags.delete("Result");
    return moveOf(found, this.#name);
  }

  /** Takes back the last move, with its comments and variations. Null if there is none. */
  undo(): Move | null {
    const walker = this.#walker;
    const step = this.#line.pop();
    if (!step) return null;
    walker.back();
    this.#end.children = [];
    this.#study.tags.delete("Result");
    return moveOf(step.move, this.#name);
  }

  /** Why `move` would refuse this, or null if it would not. */
  whyNot(move: string | MoveRequest): string | null {
    try {
      refusing(() => this.#walker.find(this.#textOf(move)));
      return null;
    } catch (error) {
      if (error instanceof OrreryError) return error.message;
      throw error;
    }
  }

  history(options?: { verbose?: false }): string[];
  history(options: { verbose: true }): Move[];
  history({ verbose }: { verbose?: boolean } = {}): string[] | Move[] {
    const moves = this.#line.map(({ move }) => move);
    return verbose ? moves.map((move) => moveOf(move, this.#name)) : moves.map(({ san }) => san);
  }

  fen(): string {
    return this.#walker.position().fen;
  }

  turn(): Color {
    return colorOf(this.#walker.position().turn);
  }

  moveNumber(): number {
    return this.#walker.position().moveNumber;
  }

  get(square: string): Piece | undefined {
    const piece = this.#walker.position().pieces.get(this.#cell(square));
    return piece && pieceOf(piece);
  }

  isCheck(): boolean {
    return this.#walker.position().check !== null;
  }

  /** Null while play goes on and no draw can be claimed. */
  outcome(): Outcome | null {
    const ending = standingOf(this.#walker);
    if (ending === "ongoing") return null;
    return { ending, winner: ending !== "checkmate" ? null : this.turn() === "w" ? "b" : "w" };
  }

  isGameOver(): boolean {
    return this.outcome() !== null;
  }

  isCheckmate(): boolean {
    return this.outcome()?.ending === "checkmate";
  }

  isStalemate(): boolean {
    return this.outcome()?.ending === "stalemate";
  }

  isDraw(): boolean {
    return this.outcome()?.winner === null;
  }

  /** An SVG document that shows the last move and any check. */
  svg(side: Color = "w"): string {
    return svgOf(this.#walker.now, side === "b" ? "black" : "white");
  }

  getHeaders(): Record<string, string> {
    return Object.fromEntries(this.#study.tags);
  }

  setHeader(name: string, value: string): void {
    const header: [string, string] = [forC(name), forC(value)];
    this.#written(new Map([header]), { comments: [], children: [] });
    this.#study.tags.set(...header);
  }

  /** The comment on the last move, or before the first. */
  getComment(): string | undefined {
    return this.#end.comments.join(" ") || undefined;
  }

  setComment(comment: string): void {
    this.#end.comments = comment ? [forC(comment)] : [];
  }

  /** It has the comments and variations that were loaded, and the result if the rules have ended the game. */
  pgn(): string {
    const tags = new Map(this.#study.tags);
    if (this.#walker.ending())
      tags.set("Result", { w: "1-0", b: "0-1", draw: "1/2-1/2" }[this.outcome()?.winner ?? "draw"]);
    return this.#written(tags);
  }

  /** Takes one game, and goes to the end of its main line. Without a Variant tag it is of this board's variant. */
  loadPgn(pgn: string | Uint8Array): void {
    const games = gamesIn(pgn, this.variant);
    const [game] = games;
    if (game && "problem" in game) throw failure(game);
    if (!game || games.length > 1)
      throw new OrreryError(
        `loadPgn takes one game, and this has ${games.length}. readPgn takes any number.`,
        "invalid",
      );
    this.#open(readStudy(game.pgn));
  }

  #open(study: Study): void {
    const owner = Symbol();
    const walker = refusing(() => walkerFor(owner, () => new Walker(study.setup)));
    const line = mainLine(study.root);
    this.#startFen = walker.position().fen;
    for (const { move } of line) walker.forward(move.uci);
    [this.#study, this.#line, this.#owner] = [study, line, owner];
  }

  get #walker(): Walker {
    return walkerFor(
      this.#owner,
      () =>
        new Walker(
          this.#study.setup,
          this.#line.map(({ move }) => move.uci),
        ),
    );
  }

  get #name(): string {
    return this.#walker.layout.variant;
  }

  get #end(): Fork {
    return this.#line.at(-1) ?? this.#study.root;
  }

  #cell(square: string): Cell {
    const cell = cellNamed(String(square));
    if (cell >= 0 && cell < 64 * this.#walker.layout.levels && cellName(cell, this.#name) === square)
      return cell;
    throw new OrreryError(
      `"${square}" is not a square: write one like ${cellName(0, this.#name)}`,
      "malformed",
    );
  }

  #textOf(move: string | MoveRequest): string {
    if (typeof move === "string") return forC(move);
    const [from, to] = [this.#cell(move.from), this.#cell(move.to)];
    const promotes = this.#walker.movesFrom(from).some((each) => each.to === to && each.promotion);
    return forC(move.from + move.to + (promotes ? (move.promotion ?? "") : ""));
  }

  #written(tags: Study["tags"], root = this.#study.root): string {
    try {
      return writePgn({ setup: this.#study.setup, tags, root });
    } catch (error) {
      throw error instanceof Error ? new OrreryError(error.message, "invalid") : error;
    }
  }
}

/**
 * Each game of a file, or the reason why it cannot be read. Bytes may be in any usual encoding. `variant` is for games
 * without that tag, which are otherwise orthodox.
 */
export const readPgn = (file: string | Uint8Array, variant?: string): (Board | OrreryError)[] =>
  gamesIn(file, variant).map((game) => {
    if ("problem" in game) return failure(game);
    const board = new Board("chess");
    board.loadPgn(game.pgn);
    return board;
  });
