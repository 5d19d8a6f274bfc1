// Who this browser is to the server. docs/program/formats.md describes what is stored.
import { signal } from "@preact/signals";
import { boolean, fallback, type InferOutput, nullable, object, parse, pipe, regex, string } from "valibot";
import { parseFields, readStored, writeStored } from "../storage/storage";
import type { Me } from "./site-protocol";

const KEY = "orrery.online";
const VERSION = 1;

const Stored = object({
  /** The secret by which the server knows this browser while it is signed out. */
  guest: fallback(pipe(string(), regex(/^[\w-]{22,128}$/)), ""),
  /** As the server last said. The sign-in itself is a cookie, which no script can read. */
  member: fallback(nullable(string()), null),
  /** As a guest, it has games that only the server can list. */
  hasGames: fallback(boolean(), false),
  /** It waits for an opponent or a round, and so must stay connected. */
  isWaiting: fallback(boolean(), false),
  /** The guest's games are to join the account, which has yet to be done. */
  claims: fallback(boolean(), false),
});

type Identity = Readonly<InferOutput<typeof Stored>>;

const load = (): Identity => parse(Stored, parseFields(readStored(KEY) ?? "") ?? {});

export const identity = signal(load());

/** Null until the server has answered. */
export const me = signal<Me | null>(null);

export function changeIdentity(changes: Partial<Identity>): void {
  const [before, after] = [load(), { ...load(), ...changes }];
  if (JSON.stringify(before) === JSON.stringify(after)) return;
  writeStored(KEY, JSON.stringify({ version: VERSION, ...after }));
  identity.value = after;
}

export function guestSecret(): string {
  const digits = (byte: number): string => byte.toString(16).padStart(2, "0");
  if (!load().guest)
    changeIdentity({ guest: Array.from(crypto.getRandomValues(new Uint8Array(16)), digits).join("") });
  return load().guest;
}

export const isMember = (): boolean => identity.value.member !== null;

addEventListener("storage", ({ key }) => {
  if (key === KEY) identity.value = load();
});
