// The online games whose seats this browser holds, or the server holds for its player.

import type { Colour } from "orrery-chess/types";
import { t, tc } from "../../core/messages";
import { titleOf } from "../../variants";
import { notify } from "../notices";
import { linkTo } from "../router";
import { request } from "./connection";
import { serverHoldsSeats } from "./has-server";
import { type GameState, ServerError } from "./protocol";
import { loadSeats, newSeat, rematchSeat, type Seat, saveSeat } from "./seats";
import { tooLateWords } from "./text";
import { forgetUnsent, loadUnsent, stillFits, type Unsent } from "./unsent";

export interface OwnGame {
  readonly state: GameState;
  readonly colour: Colour;
}

/** The server's limit for one request. */
const IDS_AT_ONCE = 100;

export const isChallenged = ({ state, colour }: OwnGame): boolean =>
  state.status === "waiting" && !state.players[colour];
export const isOwnTurn = ({ state, colour }: OwnGame): boolean =>
  state.status === "playing" && state.turn === colour;
export const isFinished = ({ state }: OwnGame): boolean => state.status === "over";
const urgency = (game: OwnGame): number =>
  isOwnTurn(game) || isChallenged(game) ? 0 : isFinished(game) ? 2 : 1;

/** Resolves to whether the game has the move. */
async function deliver(unsent: Unsent, state: GameState, { game, secret }: Seat): Promise<boolean> {
  // The list has no moves, but the server accepts the repeat of one that it has played, and of no other.
  if (!stillFits(unsent, state) && state.ply <= unsent.ply) return false;
  try {
    await request("move", {
      game,
      secret: secret || undefined,
      ply: unsent.ply,
      move: unsent.uci,
      claim: unsent.claim,
    });
    return true;
  } catch (error) {
    if (error instanceof ServerError && ["stale", "illegal", "not-your-turn"].includes(error.code))
      return false;
    throw error;
  }
}

/** Sends a move that was made without a connection, since its player may think it done. Resolves to the outcome. */
async function afterUnsent(state: GameState, seat: Seat): Promise<GameState> {
  const { game } = seat;
  const unsent = loadUnsent(game);
  if (!unsent) return state;
  // With both seats in this browser, it may be the other one's, which its own screen will send.
  const isWhites = (state.turn === "white") === ((state.ply - unsent.ply) % 2 === 0);
  if (isWhites !== (seat.colour === "white")) return state;
  let isPlayed: boolean;
  try {
    isPlayed = await deliver(unsent, state, seat);
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    // The game's own screen will try again, and say why.
    return state;
  }
  const [now = state] = (await request("games", { games: [game] })).games;
  // Another tab may have dealt with it meanwhile, or made a later move.
  const left = loadUnsent(game);
  if (!left || stillFits(left, now)) return now;
  forgetUnsent(game);
  if (!isPlayed) {
    const lost = t("Your last move in an online game of {game} was not made.", {
      game: titleOf(now.setup.variant),
    });
    notify(`${lost} ${tooLateWords(now)}`, "every-screen", {
      label: tc("a game", "Open"),
      address: linkTo("online", game),
    });
  }
  return now;
}

/** All that are open, and the last few that are not. */
async function seatsOnServer(): Promise<Seat[]> {
  if (!serverHoldsSeats()) return [];
  const pages = await Promise.all([
    request("history", { open: true, limit: IDS_AT_ONCE }),
    request("history"),
  ]);
  return pages.flatMap(({ games }) => games.map(({ game, colour = null }) => newSeat(game, "", colour)));
}

/** Those that wait for the player's move come first. */
export async function fetchOwnGames(): Promise<OwnGame[]> {
  const seats = new Map([...(await seatsOnServer()), ...loadSeats()].map((seat) => [seat.game, seat]));
  const games: OwnGame[] = [];
  const ids = [...seats.keys()];
  for (let batch = ids.splice(0, IDS_AT_ONCE); batch.length > 0; batch = ids.splice(0, IDS_AT_ONCE)) {
    for (const state of (await request("games", { games: batch })).games) {
      const seat = seats.get(state.game);
      if (!seat?.colour || (state.status === "over" && !(state.players.white && state.players.black)))
        continue;
      games.push({ state: await afterUnsent(state, seat), colour: seat.colour });
      // A rematch may have been accepted while this player was away.
      if (!state.next || !seat.secret || seats.has(state.next)) continue;
      const rematch = rematchSeat(state.next, seat);
      saveSeat(rematch);
      seats.set(rematch.game, rematch);
      ids.push(rematch.game);
    }
  }
  return games.sort((a, b) => urgency(a) - urgency(b) || b.state.created - a.state.created);
}
