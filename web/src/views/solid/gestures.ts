// Tells apart what a mouse or fingers are doing on a 3D view.
import type { Pointer } from "../../state/board/view-input";
import type { Cancel, Point } from "./stage";

export interface GestureHandler {
  /** A button or first finger has gone down: whatever is coasting should stop. */
  press?(): void;
  tap(at: Point, pointer: Pointer): void;
  /** The mouse has moved with no button down, or has left (null). */
  hover(at: Point | null): void;
  /** A press at `at` has begun to move. True takes it as the drag of a piece; false turns the view. */
  grab(at: Point, pointer: Pointer): boolean;
  drag(at: Point, pointer: Pointer): void;
  /** Null when the drag was interrupted, as by a second finger. */
  drop(at: Point | null, pointer: Pointer): void;
  /** In pixels since the last call. */
  turn(dx: number, dy: number): void;
  /** The turn has been let go, at this speed in pixels a millisecond. */
  fling?(vx: number, vy: number): void;
  /** Above 1 brings the board nearer. */
  zoom(factor: number): void;
  /** Two fingers have rotated clockwise. */
  twist?(radians: number): void;
}

/** How far a press may wander and still be a tap. */
const SLOP: Record<Pointer, number> = { mouse: 4, touch: 10 };
const FLING_WINDOW_MS = 90;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
const PIXELS_PER_WHEEL_LINE = 16;

type Phase = "idle" | "pressed" | "dragging" | "turning" | "pinching";

/** Listens on `surface`, usually the canvas, until the returned function is called. */
export function watchGestures(surface: HTMLElement, handler: GestureHandler): Cancel {
  const contacts = new Map<number, Point>();
  let phase: Phase = "idle";
  let pointer: Pointer = "mouse";
  let trail: (Point & { time: number })[] = [];

  function pointOf(event: MouseEvent): Point {
    const box = surface.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  function down(event: PointerEvent): void {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    contacts.set(event.pointerId, pointOf(event));
    trail = [];
    if (contacts.size > 1) {
      if (phase === "dragging") handler.drop(null, pointer);
      phase = "pinching";
      return;
    }
    phase = "pressed";
    pointer = event.pointerType === "mouse" ? "mouse" : "touch";
    handler.press?.();
  }

  function move(event: PointerEvent): void {
    const at = pointOf(event);
    const before = contacts.get(event.pointerId);
    if (!before) {
      if (phase === "idle" && event.pointerType === "mouse") handler.hover(at);
      return;
    }
    if (phase === "pressed") {
      if (Math.hypot(at.x - before.x, at.y - before.y) < SLOP[pointer]) return;
      phase = handler.grab(before, pointer) ? "dragging" : "turning";
    }
    contacts.set(event.pointerId, at);
    const other = [...contacts].find(([id]) => id !== event.pointerId)?.[1];
    if (other) pinch(other, before, at);
    else if (phase === "dragging") handler.drag(at, pointer);
    else {
      trail = [...recent(event.timeStamp), { ...at, time: event.timeStamp }];
      handler.turn(at.x - before.x, at.y - before.y);
    }
  }

  function pinch(pivot: Point, before: Point, after: Point): void {
    const span = (to: Point): number => Math.max(1, Math.hypot(to.x - pivot.x, to.y - pivot.y));
    const bearing = (to: Point): number => Math.atan2(to.y - pivot.y, to.x - pivot.x);
    const swing = bearing(after) - bearing(before);
    handler.zoom(span(after) / span(before));
    handler.twist?.(Math.atan2(Math.sin(swing), Math.cos(swing)));
    handler.turn((after.x - before.x) / 2, (after.y - before.y) / 2);
  }

  function recent(now: number): typeof trail {
    return trail.filter(({ time }) => now - time < FLING_WINDOW_MS);
  }

  function fling(now: number): void {
    const samples = recent(now);
    const [first, last] = [samples[0], samples.at(-1)];
    if (!first || !last || last.time <= first.time) return;
    const duration = last.time - first.time;
    handler.fling?.((last.x - first.x) / duration, (last.y - first.y) / duration);
  }

  function up(event: PointerEvent): void {
    const held = contacts.get(event.pointerId);
    contacts.delete(event.pointerId);
    if (!held || contacts.size > 0) return;
    const ended = phase;
    const completed = event.type === "pointerup";
    phase = "idle";
    if (ended === "dragging") handler.drop(completed ? pointOf(event) : null, pointer);
    else if (completed && ended === "pressed") handler.tap(held, pointer);
    else if (completed && ended === "turning") fling(event.timeStamp);
  }

  function leave(event: PointerEvent): void {
    if (phase === "idle" && event.pointerType === "mouse") handler.hover(null);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    handler.zoom(Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL));
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  surface.style.touchAction = "none";
  surface.addEventListener("pointerdown", down, options);
  surface.addEventListener("pointermove", move, options);
  surface.addEventListener("pointerup", up, options);
  surface.addEventListener("pointercancel", up, options);
  surface.addEventListener("pointerleave", leave, options);
  surface.addEventListener("wheel", wheel, options);
  return () => {
    listening.abort();
    surface.style.touchAction = "";
  };
}
