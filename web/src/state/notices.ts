// What the page tells the player besides the game itself.
import { signal } from "@preact/signals";

/** Warnings that stay on the screen until they are dismissed. */
export const notices = signal<readonly string[]>([]);
const told = new Set<string>();

export function notify(text: string): void {
  if (!notices.peek().includes(text)) notices.value = [...notices.peek(), text];
}

/** For a trouble that would otherwise be told again with every move. */
export function notifyOnce(text: string): void {
  if (!told.has(text)) notify(text);
  told.add(text);
}

export function dismiss(text: string): void {
  notices.value = notices.peek().filter((notice) => notice !== text);
}

/** The last few things said to screen readers. Each is a new node, so that a repeated one is read again. */
export const announcements = signal<readonly { id: number; text: string }[]>([]);
let lastId = 0;

export function announce(text: string): void {
  announcements.value = [...announcements.peek().slice(-2), { id: ++lastId, text }];
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
