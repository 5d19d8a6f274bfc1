// Keeping up with one game on the server, as its player or an onlooker, through every loss of the connection.
import { batch, signal } from "@preact/signals";
import { opponentOf } from "../../core/cells";
import type { Colour } from "../../core/types";
import type { Attitude } from "../board/view-input";
import { playSound } from "../browser/sounds";
import { announce, dismiss, messageOf, notify } from "../notices";
import { renameTo, replaceWith } from "../router";
import { capitalised } from "../text";
import { ask, ConnectionLost, listen, tell } from "./connection";
import { Denied, type GameState, type Message, type OnlineAction } from "./protocol";
import { joinGame } from "./seating";
import { forgetSeat, loadSeat, newSeat, type Seat, saveSeat } from "./seats";

/** The server's last word, with all the moves, and when it came by `performance.now`. */
export interface Report extends GameState {
  readonly heardAt: number;
}

const RETRY_MS = 3000;
/** More than a message's usual delay, so that the clocks do not jitter. */
const CLOCK_SLIP_MS = 1000;
/** The others mean the same after a move that crosses them on the way. */
const FOR_ONE_POSITION: readonly OnlineAction[] = ["accept-takeback", "claim-draw"];

function reasonOf(error: unknown): string {
  const stale = error instanceof Denied && error.code === "stale";
  return stale ? "the game had already moved on." : messageOf(error).replace(/\.?$/, ".");
}

export class GameSubscription {
  readonly report = signal<Report | null>(null);
  readonly seat = signal<(Seat & { readonly colour: Colour }) | null>(null);
  /** What the creator sends to a friend. */
  readonly invitation = signal<string | null>(null);
  /** Why the game cannot be shown, or is no longer kept up to date. */
  readonly problem = signal<string | null>(null);
  /** The problem will not pass. */
  readonly isGone = signal(false);
  readonly moversView = signal<Attitude | null>(null);

  private readonly closing = new AbortController();
  private readonly stopListening: () => void;
  private readonly acting = new Set<OnlineAction>();
  private complaint: { readonly text: string; readonly isOfConnection: boolean } | undefined;
  private retry: number | undefined;

  /** `brought` is the secret of a private link, which is not kept until the server has vouched for it. */
  constructor(
    readonly id: string,
    private brought?: string,
  ) {
    this.stopListening = listen({
      opened: () => {
        if (this.complaint?.isOfConnection) this.withdrawComplaint();
        void this.watch();
      },
      heard: (message) => this.hear(message),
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
    this.withdrawComplaint();
    tell({ type: "unwatch", game: this.id });
    this.stopListening();
  }

  async join(invitation: string | undefined): Promise<void> {
    await joinGame(this.id, invitation, this.closing.signal);
    await this.watch();
  }

  /** Sent until it is answered. Its ply makes a repeat harmless. */
  async move(ply: number, move: string): Promise<void> {
    await ask("move", { ...this.credentials, ply, move }, this.closing.signal);
    this.withdrawComplaint();
  }

  act(action: OnlineAction): void {
    // On a slow line a button seems dead, and is pressed again.
    if (this.acting.has(action)) return;
    this.acting.add(action);
    const ply = FOR_ONE_POSITION.includes(action) ? this.report.peek()?.ply : undefined;
    void ask("act", { ...this.credentials, action, ply })
      .then(
        () => this.withdrawComplaint(),
        (error: unknown) => this.complain(error),
      )
      .finally(() => this.acting.delete(action));
  }

  shareView(attitude: Attitude): void {
    tell({ type: "view", ...this.credentials, attitude });
  }

  noteLinkKept(): void {
    const seat = this.seat.peek();
    if (!seat) return;
    this.seat.value = { ...seat, linkKept: true };
    if (loadSeat(this.id)?.secret === seat.secret) saveSeat({ ...seat, linkKept: true });
  }

  /** The rematch has the same secrets. */
  goToRematch(): void {
    const [seat, next] = [this.seat.peek(), this.report.peek()?.next];
    if (!next) return;
    if (seat && !loadSeat(next)) saveSeat(newSeat(next, seat.secret, opponentOf(seat.colour)));
    replaceWith("online", next);
  }

  get isClosed(): boolean {
    return this.closing.signal.aborted;
  }

  /** It stays on the screen until something succeeds, or the connection that it speaks of is back. */
  complain(error: unknown, about?: string): void {
    if (this.isClosed) return;
    this.withdrawComplaint();
    const text = about ? `${about}: ${reasonOf(error)}` : capitalised(reasonOf(error));
    this.complaint = { text, isOfConnection: error instanceof ConnectionLost };
    notify(text);
  }

  private withdrawComplaint(): void {
    if (this.complaint) dismiss(this.complaint.text);
    this.complaint = undefined;
  }

  private get credentials(): object {
    return { game: this.id, secret: this.seat.peek()?.secret };
  }

  private async watch(asOnlooker = false): Promise<void> {
    clearTimeout(this.retry);
    if (this.isClosed) return;
    const kept = loadSeat(this.id);
    const secret = asOnlooker ? undefined : (this.brought ?? this.seat.peek()?.secret ?? kept?.secret);
    try {
      const { colour, invitation } = await ask("watch", { game: this.id, secret });
      batch(() => {
        this.problem.value = null;
        this.isGone.value = false;
        this.invitation.value = invitation ?? null;
        if (secret && colour) this.sit(secret, colour, kept);
      });
    } catch (error) {
      if (error instanceof ConnectionLost) return;
      if (!(error instanceof Denied)) throw error;
      await this.refused(error, secret, kept);
    }
  }

  private async refused(error: Denied, secret: string | undefined, kept: Seat | null): Promise<void> {
    if (secret && ["forbidden", "malformed"].includes(error.code)) {
      const wasBrought = secret === this.brought;
      this.brought = undefined;
      if (wasBrought)
        notify("That private link is damaged, or is not for this game. Copy all of it, and try again.");
      // Someone else's request to join came first.
      else if (kept?.colour === null && this.report.peek()?.status === "playing") forgetSeat(this.id);
      return this.watch(!wasBrought);
    }
    const gone = ["not-found", "malformed"].includes(error.code);
    this.isGone.value = gone;
    this.problem.value = gone
      ? "This server has no such game. The link may be cut short, or nobody joined the game in time."
      : `${capitalised(error.message)}.`;
    if (!gone) this.retry = setTimeout(() => this.watch(), RETRY_MS);
  }

  private sit(secret: string, colour: Colour, kept: Seat | null): void {
    const same = kept?.secret === secret;
    const seat = { ...(same ? kept : newSeat(this.id, secret, colour)), colour };
    const held = this.brought ? { ...seat, linkKept: true } : seat;
    this.seat.value = held;
    // A browser that has the other seat must not lose it. The private link then stays in the address.
    if (!same && kept?.colour) return;
    saveSeat(held);
    // The address is what people share, so it must hold neither the secret nor a spent invitation.
    if (!this.isClosed) renameTo("online", this.id);
  }

  /** `performance.now` stands still while a device sleeps, and a report may have been long on its way. */
  private setClocksBy(serverNow: number): void {
    const report = this.report.peek();
    if (!report) return;
    const heardAt = performance.now() - (serverNow - report.now);
    if (report.heardAt - heardAt > CLOCK_SLIP_MS) this.report.value = { ...report, heardAt };
  }

  private hear(message: Message): void {
    if (message.type === "pong") this.setClocksBy(message.now);
    if (message.type === "view" && message.game === this.id) this.moversView.value = message.attitude;
    if (message.type !== "game" || message.game !== this.id) return;
    const before = this.report.peek();
    const known = before?.moves ?? [];
    // It was meant for an earlier visit to the same game; ours begins with a full message.
    if (message.from > known.length) return;
    const moves = [...known.slice(0, message.from), ...message.moves];
    this.report.value = { ...message, moves, heardAt: performance.now() };
    if (!message.next || !before || before.next || !this.seat.peek()) return;
    playSound("begin");
    announce("The rematch begins, with the colours changed.");
    this.goToRematch();
  }
}
