// The room that a view has, and how it shares that room with its buttons.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardElement } from "../view";
import type { Box } from "./geometry";

const CONTROLS = 48;
/** A hidden view measures nothing; it is laid out at this size so that no length turns negative. */
const SMALLEST = 72;

export interface Frame {
  readonly root: { current: (HTMLDivElement & BoardElement) | null };
  readonly box: Box;
  /** Until then nothing is worth drawing. The browser paints only afterwards. */
  readonly isMeasured: boolean;
}

export function useFrame(): Frame {
  const root = useRef<(HTMLDivElement & BoardElement) | null>(null);
  const [box, setBox] = useState<Box | null>(null);
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    const measure = (): void => {
      const [width, height] = [
        Math.max(SMALLEST, element.clientWidth),
        Math.max(SMALLEST, element.clientHeight),
      ];
      setBox((old) => (old?.width === width && old.height === height ? old : { width, height }));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return { root, box: box ?? { width: SMALLEST, height: SMALLEST }, isMeasured: box !== null };
}

export type ControlsPlace = "below" | "beside" | "corner";

/** Puts the buttons on whichever side leaves the board the higher score, and gives the room that is left. */
export function shareWithControls(
  box: Box,
  score: (room: Box) => number,
): { room: Box; place: ControlsPlace } {
  const above = { ...box, height: box.height - CONTROLS };
  const left = { ...box, width: box.width - CONTROLS };
  return score(above) >= score(left) ? { room: above, place: "below" } : { room: left, place: "beside" };
}
