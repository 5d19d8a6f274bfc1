// Addresses live after the #, so that the page works from any folder of a static host. Each open dialog has a
// history entry of its own, on top of its screen's, so that Back closes it.
import { signal } from "@preact/signals";
import { leaveScreen } from "./notices";

/** The state of a history entry, once its screen has had a dialog. */
interface Entry {
  /** The same in a screen's entry and its dialogs'. The address would not do, since it can be renamed. */
  readonly screen: number;
  readonly dialogs: number;
}

const parts = (): readonly string[] => location.hash.replace(/^#\/?/, "").split("/");
const entry = (): Partial<Entry> => history.state ?? {};
const depth = (): number => entry().dialogs ?? 0;

/** "#/game/x" is ["game", "x"]. */
export const path = signal(parts());

/** The address of the screen on show. The browser's own changes a moment before the page is told. */
let shown = location.hash;
let screen = entry().screen ?? Math.random();
/** What closes each open dialog, the topmost last. */
let dialogs: (() => void)[] = [];
/** Set while the page itself goes back, which takes a moment: it is what to do next. */
let afterGoingBack: (() => void) | undefined;

function closeDialogsAbove(count: number): void {
  for (const close of dialogs.splice(count).reverse()) close();
}

/** Goes back until no more than `count` entries of dialogs are left, and then calls `next`. */
function unwindTo(count: number, next: () => void): void {
  if (afterGoingBack) afterGoingBack = () => unwindTo(count, next);
  else if (depth() <= count) next();
  else {
    afterGoingBack = next;
    history.go(count - depth());
  }
}

/** Leaves one entry for each open dialog. A reload or Forward can land on that of a dialog that is gone. */
function matchEntriesToDialogs(): void {
  if (afterGoingBack) return;
  if (depth() > dialogs.length) unwindTo(dialogs.length, matchEntriesToDialogs);
  else if (depth() < dialogs.length) {
    history.replaceState({ screen, dialogs: depth() } satisfies Entry, "");
    while (depth() < dialogs.length) history.pushState({ screen, dialogs: depth() + 1 } satisfies Entry, "");
  }
}

addEventListener("popstate", () => {
  const next = afterGoingBack;
  afterGoingBack = undefined;
  if (entry().screen === screen) {
    // The screen may have been renamed while another of its entries was the current one.
    if (location.hash !== shown) history.replaceState(history.state, "", shown);
    if (next) return next();
    closeDialogsAbove(depth());
  } else {
    screen = entry().screen ?? Math.random();
    closeDialogsAbove(0);
  }
  matchEntriesToDialogs();
});

addEventListener("hashchange", () => {
  if (location.hash === shown) return;
  shown = location.hash;
  leaveScreen(shown);
  path.value = parts();
});

matchEntriesToDialogs();

/** Has Back call `close`, instead of leaving the screen, until the function that this returns is called. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  matchEntriesToDialogs();
  return (): void => {
    dialogs = dialogs.filter((each) => each !== close);
    matchEntriesToDialogs();
  };
}

export const linkTo = (...steps: string[]): string => `#/${steps.join("/")}`;

/** A step of an address, as it was before it was encoded. One that was cut short stays as it is. */
export function decodeStep(step: string): string {
  try {
    return decodeURIComponent(step);
  } catch {
    return step;
  }
}

function replaceEntry(address: string): void {
  // The next screen must not inherit this one's state.
  history.replaceState(null, "");
  location.replace(address);
}

/** `address` is as `linkTo` makes it. The next screen takes the place of any dialog's entry. */
export function follow(address: string): void {
  unwindTo(address === shown ? 0 : 1, () => {
    closeDialogsAbove(0);
    if (depth() > 0) replaceEntry(address);
    else location.hash = address;
  });
}

export const goTo = (...steps: string[]): void => follow(linkTo(...steps));

/** Changes the address without leaving the screen, unless the player is already on the way to another. */
export function renameTo(...steps: string[]): void {
  if (location.hash !== shown) return;
  history.replaceState(history.state, "", linkTo(...steps));
  shown = location.hash;
}

/** Goes on from a screen that Back should not return to. */
export const replaceWith = (...steps: string[]): void => unwindTo(0, () => replaceEntry(linkTo(...steps)));
