import type { JSX } from "preact";

/** Null for an address that belongs to another screen. */
export const puzzleScreen = (_steps: readonly string[]): JSX.Element | null => null;
