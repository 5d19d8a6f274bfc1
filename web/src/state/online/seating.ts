// Getting a seat. The secret comes first, so that a request whose reply is lost can be repeated.

import type { Setup } from "orrery-chess/types";
import { isUnusual } from "orrery-chess/unusual-options";
import { timeControl } from "../game/clocks";
import { type Settings, settings } from "../settings";
import { listen, request, requestOnce } from "./connection";
import { changeIdentity, isMember } from "./identity";
import { type OnlineClock, ServerError } from "./protocol";
import { forgetSeat, loadSeat, newSeat, type Seat, saveSeat } from "./seats";

export const ownName = (): string | undefined => settings.peek().name.trim() || undefined;

export const onlineClock = (choice: Settings["onlineClock"]): OnlineClock =>
  typeof choice === "number" ? { days: choice } : timeControl(choice);

/** Who may take the other seat, and how the game counts. */
export interface Invitation {
  readonly listed: boolean;
  /** The name of the one member who may. */
  readonly opponent?: string;
  readonly rated: boolean;
  readonly public: boolean;
}

/** A member's seats are the account's, so the browser keeps none of them. */
function keepSeat(seat: Seat): void {
  if (!isMember()) saveSeat(seat);
}

/** For a request that gives a guest something which only the server can list. */
export function noteGuestsRequest(): void {
  if (!isMember()) changeIdentity({ hasGames: true, isWaiting: true });
}

/** Resolves to the game's id. */
export const isUsualSetup = (setup: Setup): boolean => !setup.fen && !isUnusual(setup);

/** The server takes no options for a rated game, even the usual ones. */
export const setupToSend = (setup: Setup, rated = false): Setup =>
  rated ? { variant: setup.variant } : setup;

export async function createGame(
  setup: Setup,
  { listed, opponent, ...standing }: Invitation,
  until: AbortSignal,
): Promise<string> {
  const { colour, onlineClock: choice } = settings.peek();
  const terms = {
    setup: setupToSend(setup, standing.rated),
    colour,
    clock: onlineClock(choice),
    name: ownName(),
    ...standing,
  };
  if (opponent !== undefined) {
    const { game } = await requestOnce("challenge", { ...terms, opponent }, until);
    noteGuestsRequest();
    return game;
  }
  const stop = listen({});
  try {
    const { secret } = await request("secret", {}, until);
    const seated = await request("create", { ...terms, listed, secret }, until);
    keepSeat({ ...newSeat(seated.game, secret, seated.colour), waiting: true });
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
  keepSeat(newSeat(game, secret, null));
  try {
    const { colour } = await request("join", { game, invitation, name: ownName(), secret }, until);
    keepSeat(newSeat(game, secret, colour));
  } catch (error) {
    if (error instanceof ServerError && error.code === "taken" && !loadSeat(game)?.colour) forgetSeat(game);
    throw error;
  }
}
