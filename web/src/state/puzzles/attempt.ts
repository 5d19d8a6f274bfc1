// One puzzle being solved: the opponent's moves are played, and the solver's are judged.
import { batch, computed, signal } from "@preact/signals";
import { kingCell, opponentOf } from "orrery-chess/cells";
import { type Study, studyOf } from "orrery-chess/study";
import type { Colour, Move } from "orrery-chess/types";
import { MoveInput } from "../board/move-input";
import type { Scene } from "../board/scene";
import { prefersReducedMotion } from "../browser/motion";
import { playSound } from "../browser/sounds";
import { Exercise } from "../learn/exercise";
import { announce } from "../notices";
import { isMate } from "../text";
import type { Puzzle } from "./collection";
import { noteAttempt } from "./history";
import { isSolved, noteSolved, noteTried, progress } from "./progress";
import { promptWords, taskWords } from "./text";

/** "waiting" is for the opponent's move, and "wrong" lasts until the solver's is taken back. */
export type Stage = "waiting" | "solving" | "wrong" | "showing" | "solved" | "shown";

/** What became of the solver's last move. With the last two it went to the right square. */
export type Verdict = "right" | "wrong" | "wrong-level" | "wrong-promotion";

/** The hints name the kind of move, then the piece, then the move. */
const PIECE_HINT = 2;
export const MOST_HINTS = 3;

/** Time to see one move before the next. */
export const SHORT_PAUSE_MS = 450;
const PAUSE_MS = 1000;

function verdictOnMiss(tried: Move, wanted: Move): Verdict {
  if (tried.from !== wanted.from || tried.landing !== wanted.landing) return "wrong";
  return tried.to === wanted.to ? "wrong-promotion" : "wrong-level";
}

export class Attempt extends Exercise {
  readonly moveInput: MoveInput = new MoveInput(this);
  readonly stage = signal<Stage>("waiting");
  readonly verdict = signal<Verdict | null>(null);
  /** How many hints have been given for the present move. */
  readonly hints = signal(0);
  /** The move that the solver should find now. */
  readonly wanted = signal<Move | null>(null);
  readonly isOver = computed(() => this.stage.value === "solved" || this.stage.value === "shown");

  private sawSolution = false;

  private hasFailed = false;

  constructor(public puzzle: Puzzle) {
    super(puzzle.setup);
    this.begin();
  }

  get solver(): Colour {
    return this.ownColour.value;
  }

  /** Copying a solution that was just shown does not solve the puzzle, which comes round again. */
  get counts(): boolean {
    return !this.sawSolution || isSolved(this.puzzle, progress.peek());
  }

  play(uci: string): void {
    const wanted = this.wanted.peek();
    if (!wanted || !this.mayMove.peek()) return;
    const tried = this.game.read(uci);
    const expected = this.solutionMoves().includes(uci);
    batch(() => {
      this.step(uci);
      this.verdict.value = expected || isMate(tried) ? "right" : verdictOnMiss(tried, wanted);
      if (isMate(tried) || (expected && this.solutionMoves().length === 0)) this.succeed();
      else if (expected) this.pause("waiting", () => this.reply());
      else this.miss();
    });
  }

  giveHint(): void {
    if (!this.asking.peek()) return;
    this.noteFailure({ endsStreak: false });
    batch(() => {
      this.moveInput.clear();
      this.show(Number.POSITIVE_INFINITY);
      this.hints.value = Math.min(MOST_HINTS, this.hints.peek() + 1);
      if (this.hints.peek() === PIECE_HINT) this.focusOnPlay();
      this.ask();
    });
    announce(promptWords(this));
  }

  showSolution(): void {
    if (!this.asking.peek()) return;
    this.sawSolution = true;
    this.noteFailure({ endsStreak: true });
    const playOn = (): void => {
      this.playSolutionMove();
      if (this.solutionMoves().length > 0) this.pause("showing", playOn);
      else this.enter("shown");
    };
    this.stage.value = "showing";
    batch(playOn);
  }

  /** From the start, also after the puzzle is over. */
  begin(): void {
    batch(() => {
      this.backTo(0);
      this.ownColour.value = opponentOf(this.latest.peek().turn);
      this.verdict.value = null;
      this.focusOn([this.solutionMove().landing, this.solutionMove().from]);
      this.pause("waiting", () => this.reply());
    });
  }

  study(): Study {
    const { setup, id } = this.puzzle;
    // Verbatim: a PGN tag.
    return studyOf(setup, this.moves.peek(), new Map([["Event", `Puzzle ${id}`]]));
  }

  protected override compose(): Scene {
    const scene = super.compose();
    const hinted = this.mayMove.value && this.hints.value >= PIECE_HINT ? this.wanted.value : null;
    return hinted ? { ...scene, circles: new Map([[hinted.from, "blue"]]) } : scene;
  }

  /** The solution's moves for the position reached. None at its end. */
  private solutionMoves(): readonly string[] {
    return this.puzzle.plies[this.game.moves.length] ?? [];
  }

  private solutionMove(): Move {
    return this.game.read(this.solutionMoves()[0] ?? "");
  }

  /** Unlike `advance`, it leaves the puzzle to say how the game has ended. */
  private step(uci: string): void {
    this.game.play(uci);
    this.catchUpWithGame();
  }

  private playSolutionMove(): void {
    this.step(this.solutionMove().uci);
    this.show(Number.POSITIVE_INFINITY);
  }

  /** For every stage but "solving". */
  protected enter(stage: Stage): void {
    this.interrupt();
    this.stage.value = stage;
    // The move history announces the moves of a solution that is being shown.
    if (stage !== "showing") announce(promptWords(this));
  }

  protected pauseMs(): number {
    return prefersReducedMotion() ? SHORT_PAUSE_MS : PAUSE_MS;
  }

  protected pause(stage: Stage, then: () => void): void {
    this.enter(stage);
    this.after(this.pauseMs(), then);
  }

  /** Turns to where the play is: the move to find and any king to mate, or the piece once a hint names it. */
  private focusOnPlay(): void {
    const { from, landing } = this.solutionMove();
    const king = kingCell(this.latest.peek(), opponentOf(this.solver));
    const pieces = this.puzzle.mates ? [king, landing, from] : [landing, from];
    this.focusOn(this.hints.peek() >= PIECE_HINT ? [from, landing] : pieces);
  }

  private ask(): void {
    this.stage.value = "solving";
    this.asking.value = true;
    if (this.hints.peek() === MOST_HINTS) this.hint.value = this.solutionMove().routes.slice(0, 1);
  }

  private reply(): void {
    this.playSolutionMove();
    this.wanted.value = this.solutionMove();
    this.hints.value = 0;
    this.focusOnPlay();
    this.ask();
    if (!this.verdict.peek()) announce(`${taskWords(this.puzzle, this.solver)}.`);
  }

  private noteFailure(streak: { endsStreak: boolean }): void {
    this.hasFailed = true;
    this.noteOutcome();
    noteTried(this.puzzle, streak);
  }

  private noteOutcome(): void {
    if (this.puzzle.origin !== "withdrawn")
      noteAttempt(this.puzzle, { isClean: !this.hasFailed, seen: isSolved(this.puzzle, progress.peek()) });
  }

  protected miss(): void {
    this.noteFailure({ endsStreak: true });
    playSound("refused");
    this.pause("wrong", () => {
      this.backTo(this.game.moves.length - 1);
      this.ask();
    });
  }

  protected succeed(): void {
    if (!this.hasFailed) this.noteOutcome();
    if (this.counts) noteSolved(this.puzzle);
    playSound("end");
    this.enter("solved");
  }
}
