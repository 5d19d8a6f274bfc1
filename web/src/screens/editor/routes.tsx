import type { JSX } from "preact";

/** Null for an address that belongs to another screen. */
export const editorScreen = (_steps: readonly string[]): JSX.Element | null => null;
