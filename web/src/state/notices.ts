// What the page tells the player besides the game itself.
import { signal } from "@preact/signals";

/** How long a notice stays unless it is dismissed: on this screen, on the one that is opening too, or on all. */
type Span = "this-screen" | "next-screen" | "every-screen";

interface Link {
  readonly label: string;
  readonly address: string;
}

interface Notice {
  /** There is one notice for each: the address of its link, or else its text. */
  readonly key: string;
  readonly text: string;
  readonly span: Span;
  readonly link?: Link;
}

export const notices = signal<readonly Notice[]>([]);
const told = new Set<string>();

export function notify(text: string, span: Span = "this-screen", link?: Link): void {
  const key = link?.address ?? text;
  notices.value = [...notices.peek().filter((notice) => notice.key !== key), { key, text, span, link }];
}

/** For a trouble that would otherwise be told again with every move. */
export function notifyOnce(text: string, span?: Span): void {
  if (!told.has(text)) notify(text, span);
  told.add(text);
}

export function dismiss(key: string): void {
  if (notices.peek().some((notice) => notice.key === key))
    notices.value = notices.peek().filter((notice) => notice.key !== key);
}

/** The trouble has passed, and is told afresh if it comes back. */
export function withdraw(text: string): void {
  told.delete(text);
  dismiss(text);
}

/** Drops what was said of the screen that is being left, and what led to the one at `nextAddress`. */
export function leaveScreen(nextAddress: string): void {
  announcements.value = [];
  notices.value = notices
    .peek()
    .filter(({ key, span }) => span !== "this-screen" && key !== nextAddress)
    .map((notice) => (notice.span === "next-screen" ? { ...notice, span: "this-screen" } : notice));
}

/** The last few things said to screen readers. Each is a new node, so that a repeated one is read again. */
export const announcements = signal<readonly { id: number; text: string }[]>([]);
let lastId = 0;

export function announce(text: string): void {
  announcements.value = [...announcements.peek().slice(-2), { id: ++lastId, text }];
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
