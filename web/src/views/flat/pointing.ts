// Turns pointer events on a flat board into taps, drags of a piece and drags of the board.

import type { Cell } from "orrery-chess/types";
import { useRef, useState } from "preact/hooks";
import type { Scene } from "../../state/board/scene";
import type { Pointer, ViewInput } from "../../state/board/view-input";
import { distance, EIGHT, type Geometry, type Point } from "./geometry";
import { isLooking } from "./squares";

/** How far a press may wander, in pixels, and still be a tap. */
const SLOP = { mouse: 4, touch: 9 } as const;
/** By how many squares a tap may miss. Under half, so that the middle of a wrong one still gets its explanation. */
const MISSES = { mouse: [0.1], touch: [0.1, 0.2, 0.32] } as const;

/** What a drag does when it does not carry a piece. */
export interface Pan {
  move(from: Point, to: Point, start: Point): void;
  end(): void;
}

export interface Carried {
  readonly cell: Cell;
  readonly at: Point;
  readonly pointer: Pointer;
  readonly over: Cell | null;
}

interface Press {
  readonly id: number;
  readonly pointer: Pointer;
  readonly start: Point;
  readonly piece: Cell | null;
  last: Point;
  dragging: boolean;
}

type BoardEvent = PointerEvent & { currentTarget: SVGSVGElement };

function offeredCells(scene: Scene): Cell[] {
  const targets = isLooking(scene) ? [] : scene.targets.flatMap((target) => [target.cell, ...target.ends]);
  return [...targets, ...scene.ghosts.map((ghost) => ghost.cell)];
}

/** The cell that a point means: the one under it, unless that is empty and an offered cell is near. */
function snap(scene: Scene, geometry: Geometry, point: Point, pointer: Pointer): Cell | null {
  const under = geometry.cellUnder(point);
  const offered = offeredCells(scene);
  if (under !== null && (offered.includes(under) || scene.pieces.has(under))) return under;
  // Feeling round the point works for any shape of cell, where the distance to its middle would not.
  for (const miss of MISSES[pointer]) {
    const near = offered.find((cell) => {
      const reach = miss * geometry.spot(cell).size;
      return EIGHT.some((eighth) => {
        const angle = (eighth * Math.PI) / 4;
        const probe = { x: point.x + reach * Math.cos(angle), y: point.y + reach * Math.sin(angle) };
        return geometry.cellUnder(probe) === cell;
      });
    });
    if (near !== undefined) return near;
  }
  return under;
}

function pointOf(event: BoardEvent): Point {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

export function usePointing(scene: Scene, geometry: Geometry, input?: ViewInput, pan?: Pan) {
  const press = useRef<Press | null>(null);
  const dropped = useRef<Cell | null>(null);
  const [carried, setCarried] = useState<Carried | null>(null);
  const [hovered, setHovered] = useState<Cell | null>(null);

  const hover = (cell: Cell | null): void => {
    if (cell === hovered) return;
    setHovered(cell);
    input?.hover(cell);
  };

  const onPointerDown = (event: BoardEvent): void => {
    if (press.current || event.button !== 0) return;
    const pointer = event.pointerType === "mouse" ? "mouse" : "touch";
    const start = pointOf(event);
    const cell = geometry.cellUnder(start);
    const drags = cell !== null && scene.movable.has(cell);
    press.current = {
      id: event.pointerId,
      pointer,
      start,
      last: start,
      piece: drags ? cell : null,
      dragging: false,
    };
    dropped.current = null;
    event.currentTarget.setPointerCapture(event.pointerId);
  };

  const onPointerMove = (event: BoardEvent): void => {
    const at = pointOf(event);
    const held = press.current;
    if (!held && event.pointerType === "mouse") hover(snap(scene, geometry, at, "mouse"));
    if (held?.id !== event.pointerId) return;
    if (!held.dragging) {
      if (distance(at, held.start) < SLOP[held.pointer]) return;
      held.dragging = true;
      if (held.piece !== null) input?.pickUp(held.piece);
    }
    if (held.piece === null) {
      // A finger that slips on its way to a square must not take the board with it.
      if (scene.selected === null) pan?.move(held.last, at, held.start);
    } else {
      const over = snap(scene, geometry, at, held.pointer);
      setCarried({ cell: held.piece, at, pointer: held.pointer, over });
      hover(over);
    }
    held.last = at;
  };

  const release = (event: BoardEvent, cancelled: boolean): void => {
    const held = press.current;
    if (held?.id !== event.pointerId) return;
    press.current = null;
    setCarried(null);
    if (held.pointer === "touch") hover(null);
    const cell = cancelled
      ? null
      : snap(scene, geometry, held.dragging ? pointOf(event) : held.start, held.pointer);
    if (!held.dragging) {
      if (!cancelled) input?.tap(cell, held.pointer);
    } else if (held.piece === null) {
      pan?.end();
    } else {
      dropped.current = cell !== null && offeredCells(scene).includes(cell) ? cell : null;
      input?.drop(cell, held.pointer);
    }
  };

  const handlers = {
    onPointerDown,
    onPointerMove,
    onPointerUp: (event: BoardEvent) => release(event, false),
    onPointerCancel: (event: BoardEvent) => release(event, true),
    onPointerLeave: () => hover(null),
  };
  const pointing = hovered !== null && (scene.movable.has(hovered) || offeredCells(scene).includes(hovered));
  return { handlers: input ? handlers : {}, carried, pointing, dropped };
}
