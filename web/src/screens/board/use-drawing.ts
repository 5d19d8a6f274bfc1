// Turns drags on a board into arrows, and taps into circles: with the mouse's right button, or with a chosen pen.

import type { Cell } from "orrery-chess/types";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Pen } from "../../state/board/scene";
import type { Drawing, Shape } from "../../state/board/view-input";
import type { BoardElement } from "../../views/view";
import { DRAWING, isSecondTap } from "../parts/second-tap";

const RIGHT_BUTTON = 2;

function cellAt({ clientX: x, clientY: y }: PointerEvent): Cell | null {
  const view = document.elementFromPoint(x, y)?.closest(DRAWING)?.closest<BoardElement>(".board-view");
  return view?.cellAt?.({ x, y }) ?? null;
}

/** The keys are those of lichess. */
function penFor({ shiftKey, ctrlKey, altKey, metaKey }: PointerEvent): Pen {
  const [first, second] = [shiftKey || ctrlKey, altKey || metaKey];
  return first ? (second ? "yellow" : "red") : second ? "blue" : "green";
}

type Handlers = Pick<
  JSX.IntrinsicElements["div"],
  "onPointerDownCapture" | "onPointerMove" | "onPointerUp" | "onPointerCancel" | "onContextMenu"
>;

export function useDrawing(drawing: Drawing | undefined): Handlers {
  const stroke = useRef<{ id: number; shape: Shape } | null>(null);
  if (!drawing) return {};
  const end = (event: PointerEvent): void => {
    if (stroke.current?.id !== event.pointerId) return;
    const { shape } = stroke.current;
    stroke.current = null;
    drawing.sketch(null);
    const isSlip = shape.from === shape.to && isSecondTap();
    if (event.type === "pointerup" && cellAt(event) !== null && !isSlip) drawing.toggle(shape);
  };
  return {
    onPointerDownCapture(event) {
      const pen = event.button === RIGHT_BUTTON ? penFor(event) : drawing.pen.peek();
      const from = cellAt(event);
      if (!pen || from === null) return;
      event.stopPropagation();
      if (stroke.current) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      stroke.current = { id: event.pointerId, shape: { pen, from, to: from } };
    },
    onPointerMove(event) {
      const held = stroke.current;
      if (held?.id !== event.pointerId) return;
      held.shape = { ...held.shape, to: cellAt(event) ?? held.shape.to };
      drawing.sketch(held.shape);
    },
    onPointerUp: end,
    onPointerCancel: end,
    onContextMenu: (event) => event.preventDefault(),
  };
}
