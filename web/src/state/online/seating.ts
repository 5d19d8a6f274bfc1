// Getting a seat. The secret comes first, so that a request whose reply is lost can be repeated.
import type { Setup } from "../../core/types";
import { timeControl } from "../game/clocks";
import { type Settings, settings } from "../settings";
import { listen, request } from "./connection";
import { type OnlineClock, ServerError } from "./protocol";
import { forgetSeat, loadSeat, newSeat, saveSeat } from "./seats";

const ownName = (): string | undefined => settings.peek().name.trim() || undefined;

export const onlineClock = (choice: Settings["onlineClock"]): OnlineClock =>
  typeof choice === "number" ? { days: choice } : timeControl(choice);

/** Resolves to the game's id. */
export async function createGame(setup: Setup, listed: boolean, until: AbortSignal): Promise<string> {
  const stop = listen({});
  try {
    const { colour, onlineClock: choice } = settings.peek();
    const { secret } = await request("secret", {}, until);
    const terms = { setup, colour, listed, clock: onlineClock(choice), name: ownName(), secret };
    const seated = await request("create", terms, until);
    saveSeat({ ...newSeat(seated.game, secret, seated.colour), waiting: true });
    return seated.game;
  } finally {
    stop();
  }
}

export async function joinGame(
  game: string,
  invitation: string | undefined,
  until: AbortSignal,
): Promise<void> {
  const secret = loadSeat(game)?.secret ?? (await request("secret", {}, until)).secret;
  saveSeat(newSeat(game, secret, null));
  try {
    const { colour } = await request("join", { game, invitation, name: ownName(), secret }, until);
    saveSeat(newSeat(game, secret, colour));
  } catch (error) {
    if (error instanceof ServerError && error.code === "taken" && !loadSeat(game)?.colour) forgetSeat(game);
    throw error;
  }
}
