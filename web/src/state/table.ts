// Everything on the game screen: the match, the player's hand, the computer, and the scene that they make.
import { computed, effect, signal } from "@preact/signals";
import { opponentOf } from "../core/cells";
import type { Cell, Colour, Layout } from "../core/types";
import { Computer } from "./computer";
import { type Desk, sceneInHand } from "./desk";
import { Hand } from "./hand";
import { Match } from "./match";
import { prefersReducedMotion } from "./motion";
import { announce } from "./notices";
import { type GameRecord, ownColour } from "./record";
import { type Scene, shownAs } from "./scene";
import { viewFor } from "./view-choice";

/** Time for a move to be seen from the mover's side before the globe swings. */
const SWING_DELAY_MS = 900;

export class Table implements Desk {
  readonly layout: Layout;
  readonly match: Match;
  readonly hand: Hand;
  readonly computer: Computer;
  readonly cursor = signal<Cell | null>(null);
  readonly flipped = signal(false);

  /** Two people at one globe: it belongs to the player to move. */
  readonly sharesGlobe = computed(
    () => !ownColour(this.match.record.value) && viewFor(this.match.layout.variant) === "globe",
  );
  readonly orientation = computed((): Colour => {
    if (this.sharesGlobe.value) return this.globeHolder.value;
    const own = ownColour(this.match.record.value) ?? "white";
    return this.flipped.value ? opponentOf(own) : own;
  });
  readonly scene = computed(() => this.compose());

  private readonly globeHolder;
  private readonly stopSwinging: () => void;

  constructor(record: GameRecord) {
    const match = new Match(record);
    this.match = match;
    this.layout = match.layout;
    this.hand = new Hand(match);
    this.computer = new Computer(match);
    this.globeHolder = signal(match.latest.peek().turn);
    this.stopSwinging = effect(() => {
      const { turn } = match.latest.value;
      if (match.standing.value.over) return;
      const timer = setTimeout(
        () => {
          this.globeHolder.value = turn;
        },
        prefersReducedMotion() ? 0 : SWING_DELAY_MS,
      );
      return () => clearTimeout(timer);
    });
  }

  close(): void {
    this.stopSwinging();
    this.computer.close();
    this.hand.close();
    this.match.close();
  }

  /** The hand is emptied first, or what it has to say would hide the answer. */
  askComputer(question: "suggest" | "weighDraw"): void {
    this.hand.clear();
    this.computer[question]();
  }

  /** False unless the text was taken as a move. */
  type(text: string): boolean {
    const { match } = this;
    if (!match.ownTurn.peek()) {
      announce(match.standing.peek().over ? "The game is over." : "It is not your move yet.");
      return false;
    }
    match.show(Number.POSITIVE_INFINITY);
    return this.hand.type(text);
  }

  private compose(): Scene {
    const { match } = this;
    const hint = match.isLive.value ? this.computer.hint.value : null;
    const scene = sceneInHand(
      match,
      this.hand,
      match.lastShown.value,
      shownAs("hint", hint?.routes.slice(0, 1) ?? []),
    );
    return {
      ...scene,
      orientation: this.orientation.value,
      cursor: this.cursor.value,
      arrival: match.arrival.value,
    };
  }
}
