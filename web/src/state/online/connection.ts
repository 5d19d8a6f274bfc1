// The one connection to the server. It is kept up, and brought back, for as long as anything uses it.

import { signal } from "@preact/signals";
import { t } from "../../core/messages";
import { changeIdentity, guestSecret, identity, me } from "./identity";
import { type Message, type Replies, ServerError } from "./protocol";
import type { Me } from "./site-protocol";
import { ServerSocket, spread, stepOf } from "./socket";

export const connection = signal<"connecting" | "connected" | "lost">("connecting");

/** The server answers, but its database does not. It has stopped the clocks. */
export const cannotSave = signal(false);

const RESEND_MS = 1000;
/** It may be only this node that is cut off from the database. If it is all of them, changing does not help. */
const CHANGE_NODE_MS = [1500, 1500, 3000, 6000, 12_000] as const;
/** Long enough to go from one screen to the next. */
const LINGER_MS = 3000;

export interface Listener {
  /** After every connection, for the server remembers nothing of the last, when it is back from an outage,
   * and when the player has become someone else. */
  opened?(): void;
  received?(message: Message): void;
  /** Whether a lost connection must be noticed quickly. */
  isUrgent?(): boolean;
}

interface PendingRequest {
  readonly text: string;
  /** Sent again after a loss, or a failure to save, since the server may or may not have it. */
  readonly persists: boolean;
  /** Set once the server has failed to save it. */
  resend?: ReturnType<typeof setTimeout>;
  settle(reply: Message | Error): void;
}

const listeners = new Set<Listener>();
const pending = new Map<number, PendingRequest>();
let lastRef = 0;
/** Who the server has said that this socket is. Undefined until then. */
let socketsMember: string | null | undefined;
/** How far the server's date is ahead of this device's. */
let dateAheadMs = 0;

export const serverDate = (): number => Date.now() + dateAheadMs;
let changeNode: ReturnType<typeof setTimeout> | undefined;
let linger: ReturnType<typeof setTimeout> | undefined;

export class ConnectionLost extends Error {}
/** The request had been sent, and may have arrived. */
export class Unanswered extends ConnectionLost {}

const socket = new ServerSocket({
  isUrgent: () => pending.size > 0 || cannotSave.peek() || [...listeners].some((each) => each.isUrgent?.()),
  opened: () => {
    const unanswered = [...pending.values()];
    socketsMember = undefined;
    send({ type: "identify", secret: guestSecret() });
    resume();
    for (const { text } of unanswered) socket.ask(text);
  },
  received: (text) => receive(JSON.parse(text) as Message),
  silent: () => {
    connection.value = "lost";
  },
  closed: () => {
    for (const { persists, settle } of [...pending.values()])
      if (!persists) settle(new Unanswered(t("The connection was lost before the server answered.")));
  },
});

function resume(): void {
  connection.value = "connected";
  for (const listener of [...listeners]) listener.opened?.();
}

function changeNodeLater(changes: number): void {
  const change = (): void => {
    socket.leave();
    changeNodeLater(changes + 1);
  };
  changeNode = setTimeout(change, spread(stepOf(CHANGE_NODE_MS, changes)));
}

function noteSaving(isFailing: boolean): void {
  if (isFailing === cannotSave.peek()) return;
  cannotSave.value = isFailing;
  clearTimeout(changeNode);
  if (isFailing) changeNodeLater(0);
  else resume();
}

const hasUnsaved = (): boolean => [...pending.values()].some(({ resend }) => resend !== undefined);

function answer(request: PendingRequest, reply: Message): void {
  const error =
    reply.type === "error"
      ? new ServerError(reply.code, reply.message, reply.reason, reply.figure)
      : undefined;
  if (request.persists && error?.isOfStorage) {
    clearTimeout(request.resend);
    request.resend = setTimeout(() => socket.ask(request.text), spread(RESEND_MS));
    noteSaving(true);
  } else request.settle(error ?? reply);
}

function noteWhoWeAre(message: Me): void {
  const hasChanged = socketsMember !== undefined && socketsMember !== message.name;
  socketsMember = message.name;
  me.value = message;
  changeIdentity({ member: message.name });
  if (hasChanged) resume();
}

function receive(message: Message): void {
  if (connection.peek() === "lost") resume();
  if (message.type === "me") noteWhoWeAre(message);
  if (message.type === "pong") dateAheadMs = message.now - Date.now();
  if (message.type === "pong") noteSaving(message.paused === true || hasUnsaved());
  for (const listener of [...listeners]) listener.received?.(message);
  const request = message.ref === undefined ? undefined : pending.get(message.ref);
  if (request) answer(request, message);
}

function probe(): void {
  if (listeners.size > 0) socket.probe();
}

// A phone that wakes has a socket that looks open, and timers that were frozen.
document.addEventListener("visibilitychange", () => document.hidden || probe());
addEventListener("pageshow", probe);
addEventListener("online", probe);

/** A socket is whoever its cookie was when it opened, so signing in or out needs a new one. */
export function reconnect(): void {
  if (listeners.size > 0) socket.restart();
  else socket.close();
}

// Another tab has signed in or out.
addEventListener("storage", () => {
  if (socketsMember === undefined || socketsMember === identity.peek().member) return;
  socketsMember = undefined;
  reconnect();
});

/** Returns the function that ends the listening. */
export function listen(listener: Listener): () => void {
  clearTimeout(linger);
  listeners.add(listener);
  if (socket.isOpen) listener.opened?.();
  probe();
  return (): void => {
    if (!listeners.delete(listener) || listeners.size > 0) return;
    linger = setTimeout(() => {
      socket.close();
      noteSaving(false);
      connection.value = "connecting";
    }, LINGER_MS);
  };
}

/** For what needs no answer, and is worthless later. */
export function send(message: object): void {
  socket.send(JSON.stringify(message));
}

/**
 * Rejects with `ServerError`, or `ConnectionLost`. Only a request that is harmless to repeat may have `until`: it is
 * then sent again, through lost connections and failures to save, until it is answered or that signal ends it.
 */
export function request<Type extends keyof Replies>(
  type: Type,
  fields: object = {},
  until?: AbortSignal,
): Promise<Replies[Type]> {
  if (!socket.isOpen && !until)
    return Promise.reject(new ConnectionLost(t("There is no connection to the server.")));
  return new Promise((resolve, reject) => {
    const ref = ++lastRef;
    const text = JSON.stringify({ type, ref, ...fields });
    const abandon = (): void => settle(new ConnectionLost(t("The request was given up.")));
    const settle = (reply: Message | Error): void => {
      const resend = pending.get(ref)?.resend;
      pending.delete(ref);
      clearTimeout(resend);
      // The pong tells whether the outage is over.
      if (resend !== undefined) probe();
      until?.removeEventListener("abort", abandon);
      if (reply instanceof Error) reject(reply);
      else resolve(reply as Replies[Type]);
    };
    if (until?.aborted) return abandon();
    until?.addEventListener("abort", abandon);
    pending.set(ref, { text, persists: until !== undefined, settle });
    socket.ask(text);
  });
}

/** For a request that must not be repeated, from a screen that may have no connection yet. */
export async function requestOnce<Type extends keyof Replies>(
  type: Type,
  fields: object,
  until: AbortSignal,
): Promise<Replies[Type]> {
  const stop = listen({});
  try {
    if (!socket.isOpen) await request("ping", {}, until);
    return await request(type, fields);
  } finally {
    stop();
  }
}
