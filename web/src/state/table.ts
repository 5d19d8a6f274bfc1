// Everything on the game screen: the match, the player's hand, the computer, and the scene that they make.
import { computed, effect, signal } from "@preact/signals";
import { opponentOf } from "../core/cells";
import type { Cell, Colour } from "../core/types";
import { prefersReducedMotion, type Scene } from "../views/view";
import { Computer } from "./computer";
import { Hand } from "./hand";
import { Match } from "./match";
import type { GameRecord } from "./record";
import { ghostsOf, plainScene, previewOf, shownAs, targetsOf } from "./scene";
import { viewFor } from "./view-choice";

/** Time for a move to be seen from the mover's side before the globe swings. */
const SWING_DELAY_MS = 900;

export class Table {
  readonly match: Match;
  readonly hand: Hand;
  readonly computer: Computer;
  readonly cursor = signal<Cell | null>(null);
  readonly flipped = signal(false);

  /** Two people at one globe: it belongs to the player to move. */
  readonly sharesGlobe = computed(
    () => !this.match.record.value.computer && viewFor(this.match.layout.variant) === "globe",
  );
  readonly orientation = computed((): Colour => {
    if (this.sharesGlobe.value) return this.globeHolder.value;
    const own = opponentOf(this.match.record.value.computer?.colour ?? "black");
    return this.flipped.value ? opponentOf(own) : own;
  });
  readonly scene = computed(() => this.compose());

  private readonly globeHolder;
  private readonly stopSwinging: () => void;

  constructor(record: GameRecord) {
    const match = new Match(record);
    this.match = match;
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

  private compose(): Scene {
    const { match, hand } = this;
    const plain = plainScene(match.layout, match.shown.value);
    const lastMove = match.moves.value[match.shownPly.value - 1] ?? null;
    const considered = hand.considered.value;
    const refusal = hand.refusal.value;
    const hint = match.isLive.value ? this.computer.hint.value : null;
    const waiting = hand.pending.value.length > 0;
    const transfers = considered.some((move) => move.to !== move.landing);
    return {
      ...plain,
      orientation: this.orientation.value,
      movable: hand.movable.value,
      selected: hand.selected.value,
      targets: targetsOf(waiting ? hand.pending.value : hand.options.value),
      ghosts: waiting || transfers ? ghostsOf(considered) : [],
      routes: [
        ...shownAs("last", hand.selected.value === null && !hint ? (lastMove?.routes.slice(0, 1) ?? []) : []),
        ...plain.routes,
        ...shownAs("hint", hint?.routes.slice(0, 1) ?? []),
        ...shownAs("fault", refusal?.isRoute ? [{ cells: refusal.cells, transfer: null, way: "" }] : []),
        ...previewOf(considered),
      ],
      lastMove,
      lit: refusal?.cells ?? [],
      cursor: this.cursor.value,
      arrival: match.arrival.value,
    };
  }
}
