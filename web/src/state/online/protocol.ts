// The server's messages. docs/program/protocol.md describes them.
import type { TimeControl } from "orrery-chess/game";
import type { Action, Colour, Setup } from "orrery-chess/types";
import type { Attitude } from "../board/view-input";
import type { Person, SiteReplies } from "./site-protocol";

export type OnlineClock = TimeControl | { readonly days: number } | null;

export type OnlineAction =
  | Action
  | "abort"
  | `${"ask" | "accept" | "decline"}-takeback`
  | `${"offer" | "decline"}-rematch`
  | "claim-win"
  | "claim-absent-draw";

export interface SeatedPlayer extends Person {
  /** Of the rating, once a rated game has ended. */
  readonly change?: number;
  readonly present: boolean;
  readonly claimableAt: number | null;
}

export interface GameState {
  readonly type: "game";
  readonly game: string;
  readonly now: number;
  readonly created: number;
  readonly setup: Setup;
  readonly clock: OnlineClock;
  readonly listed: boolean;
  readonly players: Readonly<Record<Colour, SeatedPlayer | null>>;
  readonly status: "waiting" | "playing" | "over";
  readonly ply: number;
  readonly from: number;
  readonly moves: readonly string[];
  readonly turn: Colour;
  readonly fen: string;
  readonly clockMs: Readonly<Record<Colour, number>> | null;
  readonly ticking: Colour | null;
  readonly deadline: number | null;
  readonly result: string;
  readonly winner: Colour | null;
  readonly ending: string | null;
  readonly sentence: string;
  readonly claimable: string | null;
  readonly drawOffer: Colour | null;
  readonly takeback: Colour | null;
  readonly rematch: Colour | null;
  readonly next: string | null;
  readonly rated?: boolean;
  readonly event?: string;
  /** Not in a league. */
  readonly round?: number;
  /** The member for whom the empty seat is kept. */
  readonly challenged?: Person;
  readonly firstMoveBy?: number;
}

export interface Challenge extends Person {
  readonly game: string;
  readonly setup: Setup;
  readonly clock: OnlineClock;
  readonly colour: Colour | "random";
}

export interface Lobby {
  readonly type: "lobby";
  readonly challenges: readonly Challenge[];
}

export interface Watching {
  readonly type: "watching";
  readonly game: string;
  readonly colour: Colour | null;
  readonly invitation?: string;
}

interface Seated {
  readonly type: "seated";
  readonly game: string;
  readonly colour: Colour;
}

/** The reply to each type of request. */
export interface Replies extends SiteReplies {
  ping: { readonly type: "pong"; readonly now: number; readonly paused?: boolean };
  secret: { readonly type: "secret"; readonly secret: string };
  create: Seated;
  join: Seated;
  watch: Watching;
  unwatch: { readonly type: "ok" };
  move: { readonly type: "ok" };
  act: { readonly type: "ok" };
  lobby: Lobby;
  games: { readonly type: "games"; readonly games: readonly GameState[] };
}

export interface Refusal {
  readonly type: "error";
  readonly code: string;
  readonly reason?: string;
  readonly figure?: number;
  readonly message: string;
}

export type Message = { readonly ref?: number } & (
  | Replies[keyof Replies]
  | GameState
  | { readonly type: "view"; readonly game: string; readonly colour: Colour; readonly attitude: Attitude }
  | Refusal
);

/** The server has refused a request. */
export class ServerError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly reason?: string,
    readonly figure?: number,
  ) {
    super(message);
  }

  /** The request was not saved, or may not have been, and could succeed later. */
  get isOfStorage(): boolean {
    return this.code === "storage" || this.code === "unconfirmed";
  }
}
