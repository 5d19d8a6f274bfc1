// What the player is doing with the pieces: choosing one, pointing, and settling the rest of a move.
import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { cellName, levelName, levelOf, squareName, tappedText } from "orrery-chess/cells";
import { Refused } from "orrery-chess/game";
import { letterOf } from "orrery-chess/placement";
import type { Cell, Colour, Layout, Move, Position, Refusal } from "orrery-chess/types";
import { t, tc } from "../../core/messages";
import { playSound } from "../browser/sounds";
import { asTyped, typedMove } from "../notation";
import { announce } from "../notices";
import { settings } from "../settings";
import { capitalised, roleName } from "../text";
import { distinct, takenRoutes } from "./scene";
import type { Pointer, ViewInput } from "./view-input";

export type Question = "level" | "promotion" | "confirm" | "warning";

/** One way to settle a question. */
export interface Answer {
  /** What is typed to choose it, in small letters: its key, and then any longer spellings. */
  readonly spellings: readonly string[];
  readonly level: number;
  readonly moves: readonly Move[];
}

/** What pieces are moved in: a game, an analysis, a lesson. */
export interface Playable {
  readonly layout: Layout;
  readonly shown: ReadonlySignal<Position>;
  /** Whether the player may move a piece in the position shown. */
  readonly mayMove: ReadonlySignal<boolean>;
  /** With this, the pieces that move are this side's, whoever's turn it is. */
  readonly side?: Colour;
  movesFrom(cell: Cell): Move[];
  /** Throws `Refused` unless the text is one legal move. */
  read(text: string): Move;
  play(uci: string, from: Cell): void;
}

/** A move that a finger, which cannot hover, has had no way to see beforehand. */
const isTricky = (move: Move): boolean =>
  move.to !== move.landing || takenRoutes(move).some(({ way }) => way);

function answersTo(question: Question | null, moves: readonly Move[]): Answer[] {
  if (question === "level") {
    return distinct(moves.map((move) => levelOf(move.to)))
      .sort()
      .map((level) => {
        const letter = levelName(level).toLowerCase();
        const spellings = [letter, `/${letter}`, t("level {letter}", { letter }).toLowerCase()];
        return { spellings, level, moves: moves.filter((move) => levelOf(move.to) === level) };
      });
  }
  return moves.map((move) => {
    const role = question === "promotion" ? move.promotion : null;
    const letter = role && asTyped(`=${letterOf("white", role)}`).toLowerCase();
    // Translators: what may be typed to play a move in spite of a warning, with commas between.
    const spellings = letter
      ? [letter.slice(1), letter, roleName(role).toLowerCase()]
      : tc("answer", "y,yes").split(",");
    return { spellings, level: levelOf(move.to), moves: [move] };
  });
}

export class MoveInput implements ViewInput {
  readonly selected = signal<Cell | null>(null);
  readonly hovered = signal<Cell | null>(null);
  /** The empty cell that was last tapped with no piece selected. */
  readonly probed = signal<Cell | null>(null);
  /** The moves that are still possible, once a target has been chosen. */
  readonly pending = signal<readonly Move[]>([]);
  readonly refusal = signal<Refusal | null>(null);

  readonly options = computed((): readonly Move[] => {
    void this.board.shown.value;
    return this.selected.value === null ? [] : this.board.movesFrom(this.selected.value);
  });
  readonly movable = computed((): ReadonlySet<Cell> => {
    const { pieces, turn } = this.board.shown.value;
    const may = this.board.mayMove.value;
    const side = this.board.side ?? turn;
    return new Set([...pieces].filter(([, piece]) => may && piece.colour === side).map(([cell]) => cell));
  });
  /** The moves whose routes and ghosts are on show. */
  readonly considered = computed((): readonly Move[] =>
    this.pending.value.length > 0 ? this.pending.value : this.movesTo(this.hovered.value),
  );
  readonly question = computed((): Question | null => {
    const pending = this.pending.value;
    if (pending.length === 0) return null;
    if (distinct(pending.map((move) => move.to)).length > 1) return "level";
    if (pending.length > 1) return "promotion";
    return this.warning.value ? "warning" : "confirm";
  });
  readonly answers = computed(() => answersTo(this.question.value, this.pending.value));
  /** The reply that refutes the one move that is pending. */
  readonly warning = computed((): Move | null => {
    const [only, other] = this.pending.value;
    return only && !other ? this.refute(only) : null;
  });

  readonly close: () => void;

  /** A move for which `refute` has a reply waits until the player insists. */
  constructor(
    readonly board: Playable,
    private readonly refute: (move: Move) => Move | null = () => null,
  ) {
    this.close = effect(() => {
      // A new position, or the end of the game, clears the selection, unless it was made ready for one's turn.
      const keeps = board.shown.value.turn === board.side && board.mayMove.value;
      const movable = this.movable.value;
      untracked(() => {
        const held = this.selected.peek();
        this.select(keeps && held !== null && movable.has(held) ? held : null);
      });
    });
  }

  clear(): void {
    this.select(null);
  }

  hover(cell: Cell | null): void {
    this.hovered.value = cell;
  }

  pickUp(cell: Cell): void {
    this.select(cell);
  }

  drop(cell: Cell | null, pointer: Pointer): void {
    this.hover(null);
    if (cell !== null && cell !== this.selected.peek()) this.moveTo(cell, pointer);
  }

  tap(cell: Cell | null, pointer: Pointer): void {
    const selected = this.selected.peek();
    const pending = this.pending.peek();
    const answer = pending.filter(
      (move) => move.to === cell || (pending.length === 1 && move.landing === cell),
    );
    if (answer.length > 0) {
      // Tapping again confirms a route, which becomes a habit. A warning takes its own button.
      if (!this.warning.peek()) this.choose(answer);
    } else if (cell === null || cell === selected) this.clear();
    else if (this.isAimedAt(cell)) this.moveTo(cell, pointer);
    else this.inspect(cell);
  }

  /** Narrows the pending moves, and plays the move once only one is left. */
  choose(moves: readonly Move[]): void {
    const [only] = moves;
    const wasWarned = this.warning.peek() !== null && this.pending.peek()[0]?.uci === only?.uci;
    if (!only || moves.length > 1 || (!wasWarned && this.refute(only))) {
      this.pending.value = moves;
      return;
    }
    batch(() => {
      this.clear();
      this.board.play(only.uci, only.from);
    });
  }

  chooseLevel(level: number): void {
    const answer = this.answers.peek().find((each) => each.level === level);
    if (answer && this.question.peek() === "level") this.choose(answer.moves);
  }

  /** False unless the text answers the question that is being asked. */
  answer(text: string): boolean {
    const answer = this.answers.peek().find(({ spellings }) => spellings.includes(text.trim().toLowerCase()));
    if (answer) this.choose(answer.moves);
    return answer !== undefined;
  }

  /** False if the text was refused, and is worth correcting. */
  type(text: string): boolean {
    if (this.answer(text)) return true;
    const moves = this.read(() => typedMove(this.board.layout.variant, text));
    const [first] = moves;
    if (!first) return false;
    this.select(first.from);
    this.choose(moves);
    return true;
  }

  private select(cell: Cell | null): void {
    batch(() => {
      this.selected.value = cell;
      this.probed.value = null;
      this.pending.value = [];
      this.refusal.value = null;
    });
  }

  private inspect(cell: Cell): void {
    const piece = this.board.shown.peek().pieces.get(cell);
    this.select(piece ? cell : null);
    if (!piece) {
      this.probed.value = cell;
      return;
    }
    const targets = distinct(this.options.peek().map((move) => squareName(move.landing))).join(", ");
    const args = {
      colour: piece.colour,
      piece: piece.role,
      cell: cellName(cell, this.board.layout.variant),
      targets,
    };
    announce(
      targets
        ? t("{colour, select, white {White} other {Black}} {piece} on {cell} can go to {targets}.", args)
        : t("{colour, select, white {White} other {Black}} {piece} on {cell} cannot move.", args),
    );
  }

  /** Whether a tap on this cell is a try at moving the selected piece, rather than a look at another. */
  private isAimedAt(cell: Cell): boolean {
    const selected = this.selected.peek();
    const movable = this.movable.peek();
    if (selected === null || !movable.has(selected)) return false;
    // A premove may recapture where one's own piece still stands.
    if (movable.has(cell)) return this.options.peek().some((move) => move.landing === cell);
    return levelOf(cell) === levelOf(selected) || !this.board.shown.peek().pieces.has(cell);
  }

  /** A cell may be where the ordinary move lands, or where the transfer ends. */
  private movesTo(cell: Cell | null): readonly Move[] {
    return this.options.value.filter((move) => move.landing === cell || move.to === cell);
  }

  private moveTo(cell: Cell, pointer: Pointer): void {
    const moves = this.movesTo(cell);
    const [first] = moves;
    if (!first) {
      this.explain(cell);
      return;
    }
    const { confirm } = settings.peek();
    const waits = confirm === "always" || (confirm === "tricky" && pointer === "touch" && isTricky(first));
    if (waits) this.pending.value = moves;
    else this.choose(moves);
  }

  private explain(cell: Cell): void {
    const from = this.selected.peek();
    if (from !== null) this.read(() => tappedText(this.board.layout.variant, from, cell));
  }

  /** The moves of one piece that the text may mean. Without any, the refusal is shown. */
  private read(text: () => string): readonly Move[] {
    try {
      return [this.board.read(text())];
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const { candidates, sentence } = error.refusal;
      if (distinct(candidates.map((move) => move.from)).length === 1) return candidates;
      this.clear();
      this.refusal.value = error.refusal;
      announce(`${capitalised(sentence)}.`);
      playSound("refused");
      return [];
    }
  }
}
