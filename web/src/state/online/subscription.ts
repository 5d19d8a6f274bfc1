// Keeping up with one game on the server, as its player or an onlooker, through every loss of the connection.

import { batch, effect, signal } from "@preact/signals";
import type { Colour } from "orrery-chess/types";
import { t } from "../../core/messages";
import type { Attitude } from "../board/view-input";
import { playSound } from "../browser/sounds";
import { announce, dismiss, notify } from "../notices";
import { renameTo, replaceWith } from "../router";
import { takeOverWatching } from "./challenges";
import { ConnectionLost, cannotSave, connection, listen, request, send, Unanswered } from "./connection";
import { type GameState, type Message, type OnlineAction, ServerError } from "./protocol";
import { failureWords } from "./refusals";
import { joinGame } from "./seating";
import { forgetSeat, loadSeat, markWaiting, newSeat, rematchSeat, type Seat, saveSeat } from "./seats";
import { isLong } from "./text";
import type { Unsent } from "./unsent";

/** The server's latest `game` message, with all the moves, and when it came by `performance.now`. */
export interface Snapshot extends GameState {
  readonly receivedAt: number;
}

const SEAT_TAKEN = t("The empty seat has been taken, so you are watching this game.");

const RETRY_MS = 3000;
/** More than a message's usual delay, so that the clocks do not jitter. */
const CLOCK_SLIP_MS = 1000;
/** The others mean the same after a move that crosses them on the way. */
const FOR_ONE_POSITION: readonly OnlineAction[] = ["accept-takeback", "claim-draw"];

export class GameSubscription {
  readonly snapshot = signal<Snapshot | null>(null);
  readonly seat = signal<(Seat & { readonly colour: Colour }) | null>(null);
  /** What the creator sends to a friend. */
  readonly invitation = signal<string | null>(null);
  /** Why the game cannot be shown, or is no longer kept up to date. */
  readonly problem = signal<string | null>(null);
  /** The problem will not pass. */
  readonly isGone = signal(false);
  readonly moversView = signal<Attitude | null>(null);
  /** Whether the snapshot's clocks can be counted down. Through an outage the server may have stopped them. */
  readonly areClocksKnown = signal(false);

  private readonly closing = new AbortController();
  private readonly stopListening: () => void;
  private readonly handBackWatching: () => void;
  private readonly stopDoubting = effect(() => {
    if (connection.value !== "connected" || cannotSave.value) this.areClocksKnown.value = false;
  });
  private readonly acting = new Set<OnlineAction>();
  private failure: { readonly text: string; readonly isOfConnection: boolean } | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** `linkSecret` is the secret of a private link, which is not saved until the server has accepted it. */
  constructor(
    readonly id: string,
    private linkSecret?: string,
    private readonly isInvited = false,
  ) {
    this.handBackWatching = takeOverWatching(id);
    this.stopListening = listen({
      opened: () => {
        if (this.failure?.isOfConnection) this.dismissFailure();
        // Another node may have another time of day.
        this.areClocksKnown.value = false;
        void this.watch();
      },
      received: (message) => this.receive(message),
      isUrgent: () => {
        const snapshot = this.snapshot.peek();
        return snapshot?.status === "playing" && !isLong(snapshot);
      },
    });
    const untilClosed = { signal: this.closing.signal };
    // Another tab may take the seat.
    addEventListener("storage", () => !this.seat.peek() && loadSeat(id)?.colour && this.watch(), untilClosed);
    // The same link, opened again in this tab, keeps the screen but puts its secret back in the address.
    const { hash } = location;
    addEventListener("hashchange", () => location.hash === hash && this.watch(), untilClosed);
  }

  close(): void {
    this.closing.abort();
    this.dismissFailure();
    send({ type: "unwatch", game: this.id });
    this.stopListening();
    this.stopDoubting();
    this.handBackWatching();
  }

  async join(invitation: string | undefined): Promise<void> {
    await joinGame(this.id, invitation, this.closing.signal);
    await this.watch();
  }

  /** Sent until it is answered. Its ply makes a repeat harmless. */
  async move({ ply, uci, claim }: Unsent): Promise<void> {
    await request("move", { ...this.credentials, ply, move: uci, claim }, this.closing.signal);
    this.dismissFailure();
  }

  act(action: OnlineAction): void {
    // On a slow line a button seems dead, and is pressed again.
    if (this.acting.has(action)) return;
    this.acting.add(action);
    const ply = FOR_ONE_POSITION.includes(action) ? this.snapshot.peek()?.ply : undefined;
    void request("act", { ...this.credentials, action, ply })
      .then(
        () => this.dismissFailure(),
        (error: unknown) => this.showFailure(error),
      )
      .finally(() => this.acting.delete(action));
  }

  shareView(attitude: Attitude): void {
    send({ type: "view", ...this.credentials, attitude });
  }

  markLinkKept(): void {
    const seat = this.seat.peek();
    if (!seat) return;
    this.seat.value = { ...seat, linkKept: true };
    const saved = loadSeat(this.id);
    if (saved?.secret === seat.secret) saveSeat({ ...saved, linkKept: true });
  }

  /** If the browser has both seats, the saved one is saved again, and the other stays in a private link. */
  goToRematch(): void {
    const [seat, next] = [this.seat.peek(), this.snapshot.peek()?.next];
    if (!next) return;
    if (seat?.secret && !loadSeat(next)) saveSeat(rematchSeat(next, loadSeat(this.id) ?? seat));
    if (seat?.secret && loadSeat(next)?.secret !== seat.secret)
      replaceWith("private-do-not-share", next, seat.secret);
    else replaceWith("online", next);
  }

  get isClosed(): boolean {
    return this.closing.signal.aborted;
  }

  /** It stays on the screen until something succeeds, or the connection that it speaks of is back. */
  showFailure(error: unknown, consequence = ""): void {
    if (this.isClosed) return;
    this.dismissFailure();
    const text = `${consequence} ${failureWords(error)}`.trim();
    // A new connection does not settle what became of a request on the old one.
    this.failure = {
      text,
      isOfConnection: error instanceof ConnectionLost && !(error instanceof Unanswered),
    };
    notify(text);
  }

  private dismissFailure(): void {
    if (this.failure) dismiss(this.failure.text);
    this.failure = undefined;
  }

  private get credentials(): object {
    return { game: this.id, secret: this.seat.peek()?.secret || undefined };
  }

  private async watch(withoutSecret = false): Promise<void> {
    clearTimeout(this.retry);
    if (this.isClosed) return;
    const saved = loadSeat(this.id);
    const secret = withoutSecret ? undefined : this.linkSecret || this.seat.peek()?.secret || saved?.secret;
    try {
      const { colour, invitation } = await request("watch", { game: this.id, secret, own: !secret });
      batch(() => {
        this.problem.value = null;
        this.isGone.value = false;
        this.invitation.value = invitation ?? null;
        if (secret && colour) this.takeSeat(secret, colour, saved);
        else this.seat.value = colour && { ...newSeat(this.id, "", colour), colour, linkKept: true };
        if (!secret && colour && !this.isClosed) renameTo("online", this.id);
      });
    } catch (error) {
      if (error instanceof ConnectionLost) return;
      if (!(error instanceof ServerError)) throw error;
      await this.refused(error, secret, saved);
    }
  }

  private async refused(error: ServerError, secret: string | undefined, saved: Seat | null): Promise<void> {
    if (secret && ["forbidden", "malformed"].includes(error.code)) {
      const isFromLink = secret === this.linkSecret;
      this.linkSecret = undefined;
      if (isFromLink)
        notify(t("That private link is damaged, or is not for this game. Copy all of it, and try again."));
      // Someone else's request to join came first.
      else if (saved?.colour === null && this.snapshot.peek()?.status === "playing") {
        forgetSeat(this.id);
        notify(SEAT_TAKEN);
      }
      return this.watch(!isFromLink);
    }
    const gone = ["not-found", "malformed"].includes(error.code);
    this.isGone.value = gone;
    this.problem.value = gone
      ? t("This server has no such game. The link may be cut short, or nobody joined the game in time.")
      : error.isOfStorage
        ? t("The server cannot read the game just now.")
        : failureWords(error);
    if (!gone) this.retry = setTimeout(() => this.watch(), RETRY_MS);
  }

  private takeSeat(secret: string, colour: Colour, saved: Seat | null): void {
    const same = saved?.secret === secret;
    const seat = { ...(same ? saved : newSeat(this.id, secret, colour)), colour };
    const held = this.linkSecret ? { ...seat, linkKept: true } : seat;
    this.seat.value = held;
    // A browser that has the other seat must not lose it. The private link then stays in the address.
    if (!same && saved?.colour) return;
    saveSeat(held);
    // The address is what people share, so it must hold neither the secret nor a spent invitation.
    if (!this.isClosed) renameTo("online", this.id);
  }

  /** `performance.now` stands still while a device sleeps, and a snapshot may have been long on its way. */
  private setClocksBy(serverNow: number): void {
    const snapshot = this.snapshot.peek();
    if (!snapshot || !this.areClocksKnown.peek()) return;
    const receivedAt = performance.now() - (serverNow - snapshot.now);
    if (snapshot.receivedAt - receivedAt > CLOCK_SLIP_MS) this.snapshot.value = { ...snapshot, receivedAt };
  }

  /** For someone without a seat, who sees the game under way for the first time. */
  private tellIfSeatWasWanted({ listed, ply }: GameState, sawItWaiting: boolean): void {
    const saved = loadSeat(this.id);
    // This browser has asked to join, and only the server knows whose request came first.
    if (saved?.colour === null) void this.watch();
    else if (!saved && (this.isInvited || (listed && (sawItWaiting || ply === 0)))) notify(SEAT_TAKEN);
  }

  private receive(message: Message): void {
    if (message.type === "pong") this.setClocksBy(message.now);
    if (message.type === "view" && message.game === this.id) this.moversView.value = message.attitude;
    if (message.type !== "game" || message.game !== this.id) return;
    const before = this.snapshot.peek();
    const known = before?.moves ?? [];
    // It was meant for an earlier subscription to the same game; ours begins with a full message.
    if (message.from > known.length) return;
    const moves = [...known.slice(0, message.from), ...message.moves];
    this.snapshot.value = { ...message, moves, receivedAt: performance.now() };
    this.areClocksKnown.value = !cannotSave.peek();
    if (this.seat.peek()) markWaiting(this.id, message.status === "waiting");
    else if (message.status === "playing" && before?.status !== "playing")
      this.tellIfSeatWasWanted(message, before !== null);
    if (!message.next || !before || before.next || !this.seat.peek()) return;
    playSound("begin");
    announce(t("The rematch begins, with the colours changed."));
    this.goToRematch();
  }
}
