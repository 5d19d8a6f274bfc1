// The one connection to the server. It is kept up, and brought back, for as long as anything uses it.

import { signal } from "@preact/signals";
import { t } from "../../core/messages";
import { type Message, type Replies, ServerError } from "./protocol";

/** The server marks the page that it serves. A static host's copy has no such mark. */
export const hasServer = document.querySelector('meta[name="orrery-server"]') !== null;

export const connection = signal<"connecting" | "connected" | "lost">("connecting");

const PING_EVERY_MS = 5000;
/** A dead network closes nothing, so silence has to count as a loss. */
const LONGEST_SILENCE_MS = 6000;
const RETRY_MS = [250, 500, 1000, 2000, 4000] as const;
/** Long enough to go from one screen to the next. */
const LINGER_MS = 3000;

export interface Listener {
  /** After every connection, for the server remembers nothing of the last. */
  opened?(): void;
  received?(message: Message): void;
}

interface PendingRequest {
  readonly text: string;
  /** Sent again after a loss, since the server may or may not have had it. */
  readonly persists: boolean;
  settle(reply: Message | Error): void;
}

const listeners = new Set<Listener>();
const pending = new Map<number, PendingRequest>();
let socket: WebSocket | undefined;
let lastRef = 0;
let failures = 0;
let next: ReturnType<typeof setTimeout> | undefined;
let silence: ReturnType<typeof setTimeout> | undefined;
let linger: ReturnType<typeof setTimeout> | undefined;

const isOpen = (): boolean => socket?.readyState === WebSocket.OPEN;

export class ConnectionLost extends Error {}

function expectMessage(): void {
  // Connecting takes several round trips. A line too slow for that must not be cut off for ever.
  const patience = isOpen() ? 1 : Math.min(1 + failures, 3);
  silence ??= setTimeout(reconnect, patience * LONGEST_SILENCE_MS);
}

function noteActivity(): void {
  clearTimeout(silence);
  silence = undefined;
  clearTimeout(next);
  next = setTimeout(probe, PING_EVERY_MS);
}

function disconnect(): void {
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = undefined;
  clearTimeout(next);
  clearTimeout(silence);
  silence = undefined;
}

function reconnect(): void {
  disconnect();
  connection.value = "lost";
  for (const { persists, settle } of [...pending.values()])
    if (!persists) settle(new ConnectionLost(t("The connection was lost.")));
  // The spread keeps a restarted server from being met by everyone at once.
  const delay = RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)] ?? 0;
  next = setTimeout(probe, delay * (0.5 + Math.random()));
}

function receive({ data }: MessageEvent<string>): void {
  noteActivity();
  failures = 0;
  const message = JSON.parse(data) as Message;
  for (const listener of [...listeners]) listener.received?.(message);
  if (message.ref !== undefined)
    pending
      .get(message.ref)
      ?.settle(message.type === "error" ? new ServerError(message.code, message.message) : message);
}

function connect(): void {
  const address = new URL("api/v1/socket", document.baseURI);
  address.protocol = address.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  socket.onmessage = receive;
  socket.onclose = reconnect;
  socket.onopen = (): void => {
    noteActivity();
    connection.value = "connected";
    const unanswered = [...pending.values()];
    for (const listener of [...listeners]) listener.opened?.();
    for (const { text } of unanswered) socket?.send(text);
  };
}

/** Finds out now whether the server is there. */
function probe(): void {
  if (listeners.size === 0) return;
  if (!socket) connect();
  send({ type: "ping" });
  expectMessage();
}

// A phone that wakes has a socket that looks open, and timers that were frozen.
document.addEventListener("visibilitychange", () => document.hidden || probe());
addEventListener("pageshow", probe);
addEventListener("online", probe);

/** Returns the function that ends the listening. */
export function listen(listener: Listener): () => void {
  clearTimeout(linger);
  listeners.add(listener);
  if (isOpen()) listener.opened?.();
  probe();
  return (): void => {
    if (!listeners.delete(listener) || listeners.size > 0) return;
    linger = setTimeout(() => {
      disconnect();
      connection.value = "connecting";
    }, LINGER_MS);
  };
}

/** For what needs no answer, and is worthless later. */
export function send(message: object): void {
  if (isOpen()) socket?.send(JSON.stringify(message));
}

/**
 * Rejects with `ServerError`, or `ConnectionLost`. Only a request that is harmless to repeat may have `until`: it is
 * then sent on every connection until it is answered, or that signal ends it.
 */
export function request<Type extends keyof Replies>(
  type: Type,
  fields: object = {},
  until?: AbortSignal,
): Promise<Replies[Type]> {
  if (!isOpen() && !until)
    return Promise.reject(new ConnectionLost(t("There is no connection to the server.")));
  return new Promise((resolve, reject) => {
    const ref = ++lastRef;
    const text = JSON.stringify({ type, ref, ...fields });
    const abandon = (): void => settle(new ConnectionLost(t("The request was given up.")));
    const settle = (reply: Message | Error): void => {
      pending.delete(ref);
      until?.removeEventListener("abort", abandon);
      if (reply instanceof Error) reject(reply);
      else resolve(reply as Replies[Type]);
    };
    if (until?.aborted) return abandon();
    until?.addEventListener("abort", abandon);
    pending.set(ref, { text, persists: until !== undefined, settle });
    if (!isOpen()) return;
    socket?.send(text);
    expectMessage();
  });
}
