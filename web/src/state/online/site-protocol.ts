// The server's messages about players, events and chat. docs/program/players.md describes them.
import type { Colour, Setup, Variant } from "orrery-chess/types";
import type { GameState, OnlineClock } from "./protocol";

export type AccountKind = "member" | "bot";

/** A guest has no `account`, and may have no name. */
export interface Person {
  readonly name: string | null;
  readonly account?: AccountKind;
  readonly rating?: number;
  readonly provisional?: boolean;
}

export interface Me {
  readonly type: "me";
  readonly name: string | null;
  readonly registration: boolean;
  readonly chat: boolean;
  readonly push: boolean;
}

export interface GameSummary
  extends Pick<
    GameState,
    | "game"
    | "created"
    | "setup"
    | "clock"
    | "status"
    | "ply"
    | "turn"
    | "fen"
    | "result"
    | "winner"
    | "ending"
    | "rated"
    | "event"
    | "round"
    | "challenged"
  > {
  readonly players: Readonly<Record<Colour, (Person & { readonly change?: number }) | null>>;
  /** In a list of one person's games. */
  readonly colour?: Colour | null;
}

export interface GamePage {
  readonly games: readonly GameSummary[];
  readonly next: string | null;
}

export interface Seek extends Person {
  readonly seek: string;
  readonly variants: readonly Variant[];
  readonly clocks: readonly OnlineClock[];
  readonly rated: boolean;
  readonly expires: number;
  readonly here?: boolean;
}

export type EventFormat = "swiss" | "round-robin" | "league";
export type EntrantState = "active" | "paused" | "absent" | "withdrawn" | "removed";

export interface EventSummary {
  readonly event: string;
  readonly name: string;
  readonly format: EventFormat;
  readonly status: "upcoming" | "running" | "finished" | "cancelled";
  readonly setup: Setup;
  readonly clock: OnlineClock;
  readonly rated: boolean;
  readonly public: boolean;
  readonly starts: number;
  readonly deadline: number | null;
  readonly rounds: number;
  readonly round: number;
}

export interface Standing extends Person {
  readonly number: number;
  readonly rank: number;
  readonly state: EntrantState;
  readonly points: number;
  readonly buchholz?: number;
  readonly sonnebornBerger: number;
  readonly wins: number;
}

export interface Pairing {
  readonly round: number;
  readonly white: number;
  readonly black: number | null;
  readonly state: "unplayed" | "playing" | "played" | "forfeited" | "settled" | "bye";
  readonly game?: string;
  readonly points?: readonly [white: number, black: number];
}

export interface EventState extends EventSummary {
  readonly type: "event";
  readonly organiser: string | null;
  readonly breakMs: number;
  readonly firstMoveMs: number;
  readonly paused: boolean;
  readonly nextRoundAt: number | null;
  readonly takesEntries: boolean;
  readonly standings: readonly Standing[];
  readonly pairings: readonly Pairing[];
}

export interface Entry {
  readonly number: number;
  readonly state: EntrantState;
}

export interface Mine {
  readonly type: "mine";
  readonly games: readonly GameSummary[];
  readonly seek: Seek | null;
  readonly events: readonly (EventSummary & { readonly entry: Entry | null })[];
}

export interface Activity {
  readonly type: "activity";
  readonly here: { readonly count: number; readonly guests: number; readonly members: readonly Person[] };
  readonly seeks: readonly Seek[];
  readonly live: readonly GameSummary[];
  readonly recent: readonly GameSummary[];
  readonly events: readonly EventSummary[];
}

export interface ChatLine extends Person {
  readonly line: number;
  readonly own: boolean;
  readonly onlooker: boolean;
  readonly phrase?: string;
  readonly text?: string;
}

export interface Chat {
  readonly type: "chat";
  readonly room: string;
  readonly closed: boolean;
  readonly lines: readonly ChatLine[];
}

/** What each topic that can be followed sends. */
export interface Topics {
  activity: Activity;
  mine: Mine;
  event: EventState;
  chat: Chat;
}

export interface MemberRating {
  readonly variant: Variant;
  readonly rating: number;
  readonly provisional: boolean;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface Profile extends GamePage {
  readonly name: string;
  readonly account: AccountKind;
  readonly owner?: string;
  readonly created: number;
  readonly banned: boolean;
  readonly ratings: readonly (MemberRating & {
    readonly history: readonly (readonly [at: number, rating: number])[];
  })[];
}

export interface Leaderboard {
  readonly players: readonly (Person & MemberRating & { readonly rank: number })[];
  readonly next: string | null;
}

interface Ok {
  readonly type: "ok";
}

interface GameGiven {
  readonly type: "seated" | "event-game";
  readonly game: string;
}

type Plain =
  | "unfollow"
  | "unseek"
  | "decline"
  | "bot-delete"
  | "say"
  | "block"
  | "unblock"
  | "report"
  | `push-${"subscribe" | "unsubscribe"}`
  | `event-${"edit" | "act" | "remove" | "settle" | "enter" | "leave"}`;

export interface SiteReplies extends Record<Plain, Ok> {
  identify: Me;
  follow: Topics[keyof Topics];
  history: GamePage & { readonly type: "history" };
  account: {
    readonly type: "account";
    readonly bots: readonly string[];
    readonly blocks: readonly (Person & { readonly block: string })[];
  };
  claim: { readonly type: "claimed"; readonly games: readonly string[] };
  "bot-token": { readonly type: "bot-token"; readonly name: string; readonly token: string };
  seek: Ok | GameGiven;
  "take-seek": GameGiven;
  challenge: GameGiven;
  "event-create": { readonly type: "event-created"; readonly event: string };
  "event-play": GameGiven;
  "push-key": { readonly type: "push-key"; readonly key: string };
}
