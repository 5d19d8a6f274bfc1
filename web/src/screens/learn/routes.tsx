import type { JSX } from "preact";

/** Null for an address that belongs to another screen. */
export const learnScreen = (_steps: readonly string[]): JSX.Element | null => null;
