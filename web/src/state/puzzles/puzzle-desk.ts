// Everything on the puzzle screen: the attempt, the player's hand, and the scene that they make.
import { computed, effect, signal, untracked } from "@preact/signals";
import { kingCell, opponentOf } from "../../core/cells";
import type { Cell, Layout } from "../../core/types";
import { type Desk, sceneInHand } from "../desk";
import { Hand } from "../hand";
import { announce } from "../notices";
import { type Scene, shownAs } from "../scene";
import { capitalised } from "../words";
import { Attempt, MOST_HINTS } from "./attempt";
import type { Puzzle } from "./collection";
import { goalWords, promptWords } from "./words";

export class PuzzleDesk implements Desk {
  readonly layout: Layout;
  readonly attempt: Attempt;
  readonly hand: Hand;
  readonly cursor = signal<Cell | null>(null);
  readonly flipped = signal(false);
  readonly scene = computed(() => this.compose());

  private readonly pointsAtPiece = computed(() => this.attempt.hints.value > 1);
  /** Where the play is: the move to find and any king to mate, then the piece once a hint names it. */
  private readonly focus = computed((): readonly Cell[] => {
    const wanted = this.attempt.wanted.value;
    if (!wanted) return [this.attempt.read(this.attempt.puzzle.plies[0]?.[0] ?? "").from];
    if (this.pointsAtPiece.value) return [wanted.from, wanted.landing];
    const { puzzle, latest, solver } = this.attempt;
    return [wanted.landing, puzzle.mates ? kingCell(latest.peek(), opponentOf(solver)) : wanted.from];
  });
  private readonly stopTelling: () => void;

  constructor(puzzle: Puzzle) {
    const attempt = new Attempt(puzzle);
    this.attempt = attempt;
    this.layout = attempt.layout;
    this.hand = new Hand(attempt);
    // The moves themselves are told by the scoresheet.
    this.stopTelling = effect(() => {
      const [stage, verdict, hints] = [attempt.stage.value, attempt.verdict.value, attempt.hints.value];
      untracked(() => {
        if (stage === "solving" && hints === 0) {
          if (!verdict) announce(`${capitalised(attempt.solver)} to play and ${goalWords(puzzle)}.`);
        } else if (stage !== "showing") {
          announce(promptWords(attempt));
        }
      });
    });
  }

  close(): void {
    this.stopTelling();
    this.hand.close();
    this.attempt.close();
  }

  hint(): void {
    this.hand.clear();
    this.attempt.hint();
  }

  /** False unless the text was taken as a move. */
  type(text: string): boolean {
    const { attempt } = this;
    if (attempt.stage.peek() !== "solving") {
      announce(attempt.isOver.peek() ? "The puzzle is over." : "It is not your move yet.");
      return false;
    }
    attempt.show(Number.POSITIVE_INFINITY);
    return this.hand.type(text);
  }

  private compose(): Scene {
    const { attempt } = this;
    const hinted = attempt.mayMove.value && this.pointsAtPiece.value ? attempt.wanted.value : null;
    const route = hinted && attempt.hints.value === MOST_HINTS ? hinted.routes.slice(0, 1) : [];
    const scene = sceneInHand(attempt, this.hand, attempt.lastShown.value, shownAs("hint", route));
    return {
      ...scene,
      selected: scene.selected ?? hinted?.from ?? null,
      orientation: this.flipped.value ? opponentOf(attempt.solver) : attempt.solver,
      cursor: this.cursor.value,
      focus: this.focus.value,
      arrival: attempt.arrival.value,
    };
  }
}
