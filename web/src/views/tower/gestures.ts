// Turns gestures on the tower into the taps, drags and drops that the game understands.
import type { Cell } from "orrery-chess/types";
import type { ViewInput } from "../../state/board/view-input";
import type { GestureHandler } from "../solid/gestures";
import type { Point } from "../solid/stage";
import { goalsOf } from "./picking";
import type { Tower } from "./tower";

/** `input` is asked for at each event, because the page may hand over a new one with every scene. */
export function gestureHandler(tower: Tower, input: () => ViewInput | undefined): GestureHandler {
  let hovered: Cell | null = null;
  let dragged: Cell | null = null;

  function hover(cell: Cell | null): void {
    const isGoal = cell !== null && goalsOf(tower.scene).includes(cell);
    const isPiece = cell !== null && tower.scene.pieces.has(cell);
    tower.stage.canvas.style.cursor = dragged !== null ? "grabbing" : isGoal || isPiece ? "pointer" : "grab";
    if (cell === hovered) return;
    hovered = cell;
    tower.pointAt(cell);
    input()?.hover(cell);
  }

  function hold(at: Point): void {
    const spot = tower.spotAt(at);
    if (dragged !== null && spot) tower.hold({ cell: dragged, ...spot });
  }

  return {
    tap(at, pointer) {
      const cell = tower.cellAt(at, pointer);
      tower.settleGhosts();
      input()?.tap(cell, pointer);
    },
    hover: (at) => hover(at && tower.cellAt(at, "mouse")),
    grab(at, pointer) {
      const { movable } = tower.scene;
      // The body comes first: a piece is picked up by its head even where that covers one of its targets.
      const cell = tower.bodyAt(at) ?? tower.cellAt(at, pointer);
      if (cell === null || !movable.has(cell)) return false;
      dragged = cell;
      input()?.pickUp(cell);
      return true;
    },
    drag(at, pointer) {
      hold(at);
      hover(tower.squareAt(at, pointer));
    },
    drop(at, pointer) {
      const cell = at && tower.squareAt(at, pointer);
      dragged = null;
      tower.hold(null);
      tower.settleGhosts();
      input()?.drop(cell, pointer);
      hover(null);
    },
    turn(dx, dy) {
      // A finger that slips on its way to a square must not take the boards with it.
      if (tower.scene.selected === null) tower.orbit.drag(dx, dy);
    },
    twist: (radians) => tower.orbit.turn(-radians, 0),
    zoom: (factor) => tower.orbit.magnify(factor, false),
  };
}
