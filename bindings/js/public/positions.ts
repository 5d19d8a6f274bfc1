// The library's positions, lent to boards. Only a few exist at once, and a board whose own was taken gets it back
// by replaying its moves. So nobody frees anything. A FinalizationRegistry would not do: it never runs inside a loop.
import wasm from "engine.wasm";
import { library, type Pointer, startLibraryOnce } from "../src/library";
import type { Cell } from "../src/types";
import type { Walker } from "../src/walker";
import type { Outcome } from "./values";

declare module "../src/library" {
  interface Exports {
    san_list(position: Pointer, from: Cell): Pointer;
    standing_name(position: Pointer): Pointer;
  }
}

const MOST_POSITIONS = 256;

/** The least recently used comes first. */
const walkers = new Map<symbol, Walker>();

export const start = (): void => startLibraryOnce(wasm);

/** It may be used until the next call. */
export function walkerFor(owner: symbol, make: () => Walker): Walker {
  start();
  const walker = walkers.get(owner) ?? make();
  walkers.delete(owner);
  walkers.set(owner, walker);
  for (const [oldest, unused] of walkers) {
    if (walkers.size <= MOST_POSITIONS) break;
    walkers.delete(oldest);
    unused.free();
  }
  return walker;
}

export const sansOf = ({ now }: Walker, from: Cell = -1): string[] =>
  library().text(library().c.san_list(now, from)).split(" ").slice(0, -1);

export const standingOf = ({ now }: Walker): Outcome["ending"] | "ongoing" =>
  library().text(library().c.standing_name(now)) as Outcome["ending"] | "ongoing";
