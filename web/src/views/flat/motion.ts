// The flat views' two animations: a piece on its way, and a board being turned.

import type { Cell, Move } from "orrery-chess/types";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../../state/board/scene";
import { prefersReducedMotion } from "../../state/browser/motion";

const TURN_MS = 240;

const easeInOut = (share: number): number => share * share * (3 - 2 * share);

/** Calls `draw` with a share from 0 to 1, or with 1 at once under reduced motion. Returns a way to stop. */
function animate(durationMs: number, draw: (share: number) => void): () => void {
  const start = performance.now();
  const instant = durationMs === 0 || prefersReducedMotion();
  let frame = 0;
  const step = (): void => {
    const share = instant ? 1 : Math.min(1, (performance.now() - start) / durationMs);
    draw(easeInOut(share));
    if (share < 1) frame = requestAnimationFrame(step);
  };
  step();
  return () => cancelAnimationFrame(frame);
}

export interface Flight {
  readonly move: Move;
  readonly share: number;
  /** The player dragged the piece to its landing, so only a transfer remains to be shown. */
  readonly carried: boolean;
}

function flightMs(move: Move, carried: boolean): number {
  const steps = carried ? 0 : (move.routes[0]?.cells.length ?? 0);
  const ordinary = carried ? 0 : Math.min(750, 130 + 55 * steps);
  return ordinary + (move.to === move.landing ? 0 : 320);
}

/** The move in the air, if any. `dropped` holds the cell on which a drag has just ended. */
export function useFlight(arrival: Scene["arrival"], dropped: { current: Cell | null }): Flight | null {
  const [flight, setFlight] = useState<Flight | null>(null);
  const shown = useRef(arrival?.serial);
  useLayoutEffect(() => {
    setFlight(null);
    if (!arrival || arrival.serial === shown.current) return;
    shown.current = arrival.serial;
    const { move } = arrival;
    const carried = dropped.current === move.landing || dropped.current === move.to;
    const durationMs = dropped.current === move.to ? 0 : flightMs(move, carried);
    dropped.current = null;
    return animate(durationMs, (share) => setFlight(share < 1 ? { move, share, carried } : null));
  }, [arrival?.serial]);
  return flight;
}

/** How far a board has been turned, in files. It comes to rest on a whole number. */
export interface Turn {
  readonly files: number;
  drag(files: number): void;
  settle(): void;
  step(files: number): void;
  reset(): void;
}

export function useTurn(): Turn {
  const [files, setFiles] = useState(0);
  const state = useRef({ now: 0, goal: 0, stop: () => {} }).current;
  useLayoutEffect(() => () => state.stop(), []);
  const show = (value: number): void => {
    state.now = value;
    setFiles(value);
  };
  const glideTo = (goal: number): void => {
    const from = state.now;
    state.stop();
    state.goal = goal;
    state.stop = animate(TURN_MS, (share) => show(share < 1 ? from + (goal - from) * share : goal));
  };
  return {
    files,
    drag(by) {
      state.stop();
      show(state.now + by);
    },
    settle: () => glideTo(Math.round(state.now)),
    step: (by) => glideTo(state.goal + by),
    reset: () => glideTo(8 * Math.round(state.now / 8)),
  };
}
