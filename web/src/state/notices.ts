// What the page tells the player besides the game itself.
import { signal } from "@preact/signals";

/** How long a notice stays unless it is dismissed: on this screen, on the one that is opening too, or on all. */
type Span = "this-screen" | "next-screen" | "every-screen";

export const notices = signal<readonly { readonly text: string; readonly span: Span }[]>([]);
const told = new Set<string>();

export function notify(text: string, span: Span = "this-screen"): void {
  notices.value = [...notices.peek().filter((notice) => notice.text !== text), { text, span }];
}

/** For a trouble that would otherwise be told again with every move. */
export function notifyOnce(text: string, span?: Span): void {
  if (!told.has(text)) notify(text, span);
  told.add(text);
}

export function dismiss(text: string): void {
  if (notices.peek().some((notice) => notice.text === text))
    notices.value = notices.peek().filter((notice) => notice.text !== text);
}

/** The trouble has passed, and is told afresh if it comes back. */
export function withdraw(text: string): void {
  told.delete(text);
  dismiss(text);
}

/** Drops what was said of the screen that is being left. */
export function leaveScreen(): void {
  announcements.value = [];
  notices.value = notices
    .peek()
    .filter(({ span }) => span !== "this-screen")
    .map(({ text, span }) => ({ text, span: span === "next-screen" ? "this-screen" : span }));
}

/** The last few things said to screen readers. Each is a new node, so that a repeated one is read again. */
export const announcements = signal<readonly { id: number; text: string }[]>([]);
let lastId = 0;

export function announce(text: string): void {
  announcements.value = [...announcements.peek().slice(-2), { id: ++lastId, text }];
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
