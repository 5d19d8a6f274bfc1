// Signing up, in and out.
import { signal } from "@preact/signals";
import { t } from "../../core/messages";
import { download, fileName } from "../share/export";
import { getJson, postJson } from "./api";
import { listen, reconnect, request } from "./connection";
import { changeIdentity, guestSecret, identity } from "./identity";
import { forgetSeat, loadSeats } from "./seats";
import type { GamePage } from "./site-protocol";

/** The server's limit for one request. */
const SEATS_AT_ONCE = 100;

interface SignedIn {
  readonly name: string;
  readonly recoveryCode?: string;
}

/** One that the player has yet to put away. It is never stored. */
export const newRecoveryCode = signal<string | null>(null);

export const hasGuestGames = (): boolean => loadSeats().length > 0 || identity.value.hasGames;

/** It is safe to repeat, so it is simply done again if a reload interrupts it. */
export async function claimGuestGames(): Promise<void> {
  const seats = loadSeats().map(({ game, secret }) => ({ game, secret }));
  do {
    const { games } = await request("claim", { guest: guestSecret(), seats: seats.splice(0, SEATS_AT_ONCE) });
    for (const game of games) forgetSeat(game);
  } while (seats.length > 0);
  changeIdentity({ claims: false, hasGames: false });
}

/** Resolves to the member that the new connection is. */
async function connectAfresh(): Promise<string | null> {
  const stop = listen({});
  reconnect();
  try {
    return (await request("identify", {}, new AbortController().signal)).name;
  } finally {
    stop();
  }
}

/** With `claims`, the games that this browser has as a guest join the account. */
export async function signIn(
  route: "sign-up" | "sign-in" | "recover",
  fields: object,
  claims: boolean,
): Promise<void> {
  const { name, recoveryCode = null } = await postJson<SignedIn>(route, fields);
  newRecoveryCode.value = recoveryCode;
  changeIdentity({ claims });
  if ((await connectAfresh()) === name) return;
  changeIdentity({ claims: false });
  throw new Error(
    t("This browser did not keep the sign-in. Allow cookies for this site, and sign in again."),
  );
}

export async function signOut(everywhere: boolean): Promise<void> {
  await postJson("sign-out", { everywhere });
  await connectAfresh();
}

export async function renewRecoveryCode(password: string): Promise<void> {
  newRecoveryCode.value = (await postJson<SignedIn>("recovery-code", { password })).recoveryCode ?? null;
}

export async function deleteAccount(password: string): Promise<void> {
  await postJson("delete-account", { password });
  await connectAfresh();
}

export async function downloadAccount(): Promise<void> {
  let all = await getJson<GamePage>("export");
  while (all.next) {
    const { games, next } = await getJson<GamePage>(`export?after=${all.next}`);
    all = { ...all, games: [...all.games, ...games], next };
  }
  download(fileName("account", "json"), "application/json", JSON.stringify(all, null, 1));
}
