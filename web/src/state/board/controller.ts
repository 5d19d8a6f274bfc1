// What the board and the controls round it need of any screen that has them.
import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Cell, Layout, Move } from "../../core/types";
import type { Hand, Playable } from "./move-input";
import { ghostsOf, plainScene, previewOf, type Scene, type ShownRoute, shownAs, targetsOf } from "./scene";
import type { Drawing, SharedView, ViewInput } from "./view-input";

export interface Desk {
  readonly layout: Layout;
  readonly scene: ReadonlySignal<Scene>;
  readonly hand: ViewInput & { clear(): void };
  /** The keyboard's. */
  readonly cursor: Signal<Cell | null>;
  readonly flipped: Signal<boolean>;
  readonly sharedView?: SharedView;
  readonly drawing?: Drawing;
}

/** The position shown, with what the hand is doing to it. `advice` takes the place of the last move's route. */
export function sceneInHand(
  board: Playable,
  hand: Hand,
  lastMove: Move | null,
  advice: readonly ShownRoute[] = [],
): Scene {
  const plain = plainScene(board.layout, board.shown.value);
  const considered = hand.considered.value;
  const refusal = hand.refusal.value;
  const waiting = hand.pending.value.length > 0;
  const transfers = considered.some((move) => move.to !== move.landing);
  const idle = hand.selected.value === null && advice.length === 0;
  return {
    ...plain,
    movable: hand.movable.value,
    selected: hand.selected.value,
    targets: targetsOf(waiting ? hand.pending.value : hand.options.value),
    ghosts: waiting || transfers ? ghostsOf(considered) : [],
    routes: [
      ...shownAs("last", idle ? (lastMove?.routes.slice(0, 1) ?? []) : []),
      ...plain.routes,
      ...advice,
      ...shownAs("fault", refusal?.isRoute ? [{ cells: refusal.cells, transfer: null, way: "" }] : []),
      ...previewOf(considered),
      ...shownAs("threat", hand.warning.value?.routes.slice(0, 1) ?? []),
    ],
    levelChoices: hand.question.value === "level" ? hand.answers.value.map(({ level }) => level) : [],
    lastMove,
    lit: refusal?.cells ?? [],
  };
}
