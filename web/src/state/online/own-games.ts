// The online games whose seats this browser holds.
import { opponentOf } from "../../core/cells";
import type { Colour } from "../../core/types";
import { request } from "./connection";
import { type GameState, ServerError } from "./protocol";
import { loadSeats, newSeat, type Seat, saveSeat } from "./seats";
import { forgetUnsent, loadUnsent, stillFits } from "./unsent";

export interface OwnGame {
  readonly state: GameState;
  readonly colour: Colour;
}

/** The server's limit for one request. */
const IDS_AT_ONCE = 100;

export const isOwnTurn = ({ state, colour }: OwnGame): boolean =>
  state.status === "playing" && state.turn === colour;
export const isFinished = ({ state }: OwnGame): boolean => state.status === "over";
const urgency = (game: OwnGame): number => (isOwnTurn(game) ? 0 : isFinished(game) ? 2 : 1);

/** Sends a move that was made without a connection, since its player may think it done. Resolves to the outcome. */
async function afterUnsent(state: GameState, { game, secret }: Seat): Promise<GameState> {
  const unsent = loadUnsent(game);
  if (!unsent) return state;
  try {
    if (stillFits(unsent, state)) await request("move", { game, secret, ply: unsent.ply, move: unsent.uci });
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    // The game's own screen will try again, and say why.
    return state;
  }
  const [now = state] = (await request("games", { games: [game] })).games;
  // Another tab may have made a later move meanwhile.
  if (!stillFits(loadUnsent(game) ?? unsent, now)) forgetUnsent(game);
  return now;
}

/** Those that wait for the player's move come first. */
export async function fetchOwnGames(): Promise<OwnGame[]> {
  const seats = new Map(loadSeats().map((seat) => [seat.game, seat]));
  const games: OwnGame[] = [];
  const ids = [...seats.keys()];
  for (let batch = ids.splice(0, IDS_AT_ONCE); batch.length > 0; batch = ids.splice(0, IDS_AT_ONCE)) {
    for (const state of (await request("games", { games: batch })).games) {
      const seat = seats.get(state.game);
      if (!seat?.colour || (state.status === "over" && !(state.players.white && state.players.black)))
        continue;
      games.push({ state: await afterUnsent(state, seat), colour: seat.colour });
      // A rematch may have been accepted while this player was away.
      if (!state.next || seats.has(state.next)) continue;
      const rematch = newSeat(state.next, seat.secret, opponentOf(seat.colour));
      saveSeat(rematch);
      seats.set(rematch.game, rematch);
      ids.push(rematch.game);
    }
  }
  return games.sort((a, b) => urgency(a) - urgency(b) || b.state.created - a.state.created);
}
