// Everything on the analysis screen: the study, the player's hand, the engine, and the scene that they make.
import { computed, signal } from "@preact/signals";
import { mainLine, type Study } from "../../core/study";
import type { Cell, Colour, Layout } from "../../core/types";
import type { Scene } from "../../views/view";
import { type Desk, sceneInHand } from "../desk";
import { Hand, type Playable } from "../hand";
import { announce } from "../notices";
import { shownAs } from "../scene";
import { Adviser } from "./adviser";
import { Explorer } from "./explorer";
import { Keeper } from "./keeper";
import type { KeptAnalysis } from "./kept";
import { Retry } from "./retry";
import { Review } from "./review";

export class Analysis implements Desk {
  readonly layout: Layout;
  readonly explorer: Explorer;
  readonly review: Review;
  readonly retry: Retry;
  readonly adviser: Adviser;
  readonly hand: Hand;
  readonly cursor = signal<Cell | null>(null);
  readonly flipped = signal(false);
  /** The sides whose attacks are marked. */
  readonly attackers = signal<readonly Colour[]>([]);

  readonly orientation = computed((): Colour => (this.flipped.value ? "black" : "white"));
  readonly scene = computed(() => this.compose());

  private readonly board: Playable;
  private readonly keeper: Keeper;

  /** Opens where `kept` was left, or else at the end of the main line. */
  constructor(study: Study, kept: KeptAnalysis | null = null) {
    const explorer = new Explorer(study);
    const shown = kept ? explorer.tree.entries.peek()[kept.shown - 1]?.step : mainLine(study.root).at(-1);
    explorer.jump(shown ?? study.root);
    this.flipped.value = kept?.orientation === "black";
    this.explorer = explorer;
    this.layout = explorer.layout;
    this.review = new Review(explorer);
    this.retry = new Retry(explorer, this.review);
    this.adviser = new Adviser(
      explorer,
      computed(() => this.review.running.value || this.retry.active.value),
    );
    this.board = {
      layout: explorer.layout,
      shown: explorer.shown,
      mayMove: computed(() => (this.retry.attempt.value?.stage ?? "asking") === "asking"),
      movesFrom: (cell) => explorer.movesFrom(cell),
      read: (text) => explorer.read(text),
      play: (uci) => (this.retry.active.peek() ? this.retry.answer(uci) : explorer.play(uci)),
    };
    this.hand = new Hand(this.board);
    this.keeper = new Keeper(explorer, this.orientation, kept);
  }

  close(): void {
    this.adviser.close();
    this.review.cancel();
    this.retry.end();
    this.keeper.close();
    this.hand.close();
    this.explorer.close();
  }

  /** False unless the text was taken as a move. */
  type(text: string): boolean {
    if (this.board.mayMove.peek()) return this.hand.type(text);
    announce("Choose what to do next first.");
    return false;
  }

  private compose(): Scene {
    const { explorer } = this;
    const attempt = this.retry.attempt.value;
    const faulted = attempt?.stage === "asking" ? attempt.fault.step.move.routes.slice(0, 1) : [];
    const advice = [...this.adviser.arrows.value, ...shownAs("fault", faulted)];
    const attackedBy = (colour: Colour): Cell[] =>
      this.attackers.value.includes(colour) ? explorer.attackedBy(colour) : [];
    return {
      ...sceneInHand(this.board, this.hand, explorer.step.value?.move ?? null, advice),
      attacked: { white: attackedBy("white"), black: attackedBy("black") },
      orientation: this.orientation.value,
      cursor: this.cursor.value,
      arrival: explorer.arrival.value,
    };
  }
}
