// What the board and the controls round it need of any screen that has them.
import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Cell, Layout, Move } from "orrery-chess/types";
import type { MoveInput, Playable } from "./move-input";
import { ghostsOf, plainScene, previewOf, type Scene, type ShownRoute, shownAs, targetsOf } from "./scene";
import type { Drawing, SharedView, ViewInput } from "./view-input";

export interface BoardController {
  readonly layout: Layout;
  readonly scene: ReadonlySignal<Scene>;
  readonly moveInput: ViewInput & { clear(): void };
  /** The keyboard's. */
  readonly cursor: Signal<Cell | null>;
  readonly flipped: Signal<boolean>;
  readonly sharedView?: SharedView;
  readonly drawing?: Drawing;
}

/** The position shown, with the move that is being entered. `advice` takes the place of the last move's route. */
export function sceneWithInput(
  board: Playable,
  moveInput: MoveInput,
  lastMove: Move | null,
  advice: readonly ShownRoute[] = [],
): Scene {
  const plain = plainScene(board.layout, board.shown.value);
  const considered = moveInput.considered.value;
  const refusal = moveInput.refusal.value;
  const waiting = moveInput.pending.value.length > 0;
  const transfers = considered.some((move) => move.to !== move.landing);
  const idle = moveInput.selected.value === null && advice.length === 0;
  return {
    ...plain,
    movable: moveInput.movable.value,
    selected: moveInput.selected.value,
    targets: targetsOf(waiting ? moveInput.pending.value : moveInput.options.value),
    ghosts: waiting || transfers ? ghostsOf(considered) : [],
    routes: [
      ...shownAs("last", idle ? (lastMove?.routes.slice(0, 1) ?? []) : []),
      ...plain.routes,
      ...advice,
      ...shownAs("fault", refusal?.isRoute ? [{ cells: refusal.cells, transfer: null, way: "" }] : []),
      ...previewOf(considered),
      ...shownAs("threat", moveInput.warning.value?.routes.slice(0, 1) ?? []),
    ],
    levelChoices:
      moveInput.question.value === "level" ? moveInput.answers.value.map(({ level }) => level) : [],
    lastMove,
    lit: refusal?.cells ?? [],
  };
}
