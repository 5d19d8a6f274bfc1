// Addresses live after the #, so that the page works from any folder of a static host.
import { signal } from "@preact/signals";
import { announcements } from "./notices";

const parts = (): readonly string[] => location.hash.replace(/^#\/?/, "").split("/");

/** "#/game/x" is ["game", "x"]. */
export const path = signal(parts());

addEventListener("hashchange", () => {
  // What was said of the last screen would be found at the foot of the next.
  announcements.value = [];
  path.value = parts();
});

export const linkTo = (...steps: string[]): string => `#/${steps.join("/")}`;

export function goTo(...steps: string[]): void {
  location.hash = linkTo(...steps);
}

/** Changes the address without leaving the screen. */
export const renameTo = (...steps: string[]): void => history.replaceState(null, "", linkTo(...steps));

/** Goes on from a screen that Back should not return to. */
export const replaceWith = (...steps: string[]): void => location.replace(linkTo(...steps));
