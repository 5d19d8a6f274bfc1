// One puzzle being solved: the opponent's moves are played, and the solver's are judged.
import { batch, computed, signal } from "@preact/signals";
import { opponentOf } from "../../core/cells";
import { Game } from "../../core/game";
import { type Study, studyOf } from "../../core/study";
import type { Colour, Move } from "../../core/types";
import type { Playable } from "../hand";
import { prefersReducedMotion } from "../motion";
import { Scoresheet } from "../scoresheet";
import { playSound } from "../sounds";
import type { Puzzle } from "./collection";
import { noteSolved, noteTried } from "./progress";

/** "waiting" is for the opponent's move, and "wrong" lasts until the solver's is taken back. */
export type Stage = "waiting" | "solving" | "wrong" | "showing" | "solved" | "shown";

/** What became of the solver's last move. A "near" one went to the right square. */
export type Verdict = "right" | "wrong" | "near level" | "near piece";

export const MOST_HINTS = 3;

/** Time to see one move before the next. */
const pauseMs = (): number => (prefersReducedMotion() ? 450 : 1000);

function verdictOnMiss(tried: Move, wanted: Move): Verdict {
  if (tried.from !== wanted.from || tried.landing !== wanted.landing) return "wrong";
  return tried.to === wanted.to ? "near piece" : "near level";
}

export class Attempt extends Scoresheet implements Playable {
  readonly solver: Colour;
  readonly stage = signal<Stage>("waiting");
  readonly verdict = signal<Verdict | null>(null);
  /** How many hints have been given for the move in hand. */
  readonly hints = signal(0);
  /** The move that the solver should find now. */
  readonly wanted = signal<Move | null>(null);
  readonly mayMove = computed(() => this.stage.value === "solving" && this.isLive.value);
  readonly isOver = computed(() => this.stage.value === "solved" || this.stage.value === "shown");

  private timer: ReturnType<typeof setTimeout> | undefined;
  private sawSolution = false;

  constructor(readonly puzzle: Puzzle) {
    super(new Game({ variant: puzzle.game, fen: puzzle.fen }));
    this.solver = opponentOf(this.latest.peek().turn);
    this.pause("waiting", () => this.reply());
  }

  close(): void {
    clearTimeout(this.timer);
    this.game.free();
  }

  play(uci: string): void {
    const wanted = this.wanted.peek();
    if (!wanted || !this.mayMove.peek()) return;
    const tried = this.game.read(uci);
    const expected = this.due().includes(uci);
    batch(() => {
      this.game.play(uci);
      const mates = this.game.standingAt(0).winner === this.solver;
      this.catchUpWithGame();
      this.verdict.value = expected || mates ? "right" : verdictOnMiss(tried, wanted);
      if (mates || (expected && this.due().length === 0)) this.succeed();
      else if (expected) this.pause("waiting", () => this.reply());
      else this.miss();
    });
  }

  hint(): void {
    if (this.stage.peek() !== "solving") return;
    noteTried(this.puzzle, { endsStreak: false });
    batch(() => {
      this.show(Number.POSITIVE_INFINITY);
      this.hints.value = Math.min(MOST_HINTS, this.hints.peek() + 1);
    });
  }

  showSolution(): void {
    if (this.stage.peek() !== "solving") return;
    this.sawSolution = true;
    noteTried(this.puzzle, { endsStreak: true });
    const playOn = (): void => {
      this.playDue();
      if (this.due().length > 0) this.pause("showing", playOn);
      else this.stage.value = "shown";
    };
    batch(playOn);
  }

  retry(): void {
    batch(() => {
      while (this.game.moves.length > 0) this.game.undo(0);
      this.catchUpWithGame();
      this.verdict.value = null;
      this.pause("waiting", () => this.reply());
    });
  }

  study(): Study {
    const { game, fen, id } = this.puzzle;
    return studyOf({ variant: game, fen }, this.moves.peek(), new Map([["Event", `Puzzle ${id}`]]));
  }

  protected isOwn(colour: Colour): boolean {
    return colour === this.solver && this.stage.peek() === "solving";
  }

  /** The solution's moves for the position reached. None at its end. */
  private due(): readonly string[] {
    return this.puzzle.plies[this.game.moves.length] ?? [];
  }

  private playDue(): void {
    const [move = ""] = this.due();
    this.game.play(move);
    this.catchUpWithGame();
    this.show(Number.POSITIVE_INFINITY);
  }

  private pause(stage: Stage, then: () => void): void {
    clearTimeout(this.timer);
    this.stage.value = stage;
    this.timer = setTimeout(() => batch(then), pauseMs());
  }

  private reply(): void {
    this.playDue();
    const [move = ""] = this.due();
    this.wanted.value = this.game.read(move);
    this.hints.value = 0;
    this.stage.value = "solving";
  }

  private miss(): void {
    noteTried(this.puzzle, { endsStreak: true });
    playSound("refused");
    this.pause("wrong", () => {
      this.game.undo(0);
      this.catchUpWithGame();
      this.stage.value = "solving";
    });
  }

  // Copying a solution that was just shown does not solve the puzzle, which comes round again.
  private succeed(): void {
    if (!this.sawSolution) noteSolved(this.puzzle);
    playSound("end");
    this.stage.value = "solved";
  }
}
