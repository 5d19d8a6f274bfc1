// Addresses live after the #, so that the page works from any folder of a static host.
import { signal } from "@preact/signals";
import { leaveScreen } from "./notices";

const parts = (): readonly string[] => location.hash.replace(/^#\/?/, "").split("/");

/** "#/game/x" is ["game", "x"]. */
export const path = signal(parts());

/** The address of the screen on show. The browser's own changes a moment before the page is told. */
let shown = location.hash;

addEventListener("hashchange", () => {
  shown = location.hash;
  leaveScreen();
  path.value = parts();
});

export const linkTo = (...steps: string[]): string => `#/${steps.join("/")}`;

export function goTo(...steps: string[]): void {
  location.hash = linkTo(...steps);
}

/** Changes the address without leaving the screen, unless the player is already on the way to another. */
export function renameTo(...steps: string[]): void {
  if (location.hash !== shown) return;
  history.replaceState(null, "", linkTo(...steps));
  shown = location.hash;
}

/** Goes on from a screen that Back should not return to. */
export const replaceWith = (...steps: string[]): void => location.replace(linkTo(...steps));
