// Keeping up with one game on the server, as its player or an onlooker, through every loss of the connection.
import { batch, signal } from "@preact/signals";
import { opponentOf } from "../../core/cells";
import type { Colour } from "../../core/types";
import type { Attitude } from "../../views/view";
import { messageOf, notify } from "../notices";
import { renameTo, replaceWith } from "../router";
import { capitalised } from "../words";
import { ask, ConnectionLost, listen, tell } from "./connection";
import { Denied, type GameState, type Message, type OnlineAction } from "./protocol";
import { joinGame } from "./seating";
import { forgetSeat, loadSeat, newSeat, type Seat, saveSeat } from "./seats";

/** The server's last word, with all the moves, and when it came by `performance.now`. */
export interface Report extends GameState {
  readonly heardAt: number;
}

const RETRY_MS = 3000;

export class Visit {
  readonly report = signal<Report | null>(null);
  readonly seat = signal<(Seat & { readonly colour: Colour }) | null>(null);
  /** What the creator sends to a friend. */
  readonly invitation = signal<string | null>(null);
  /** Why the game cannot be shown. */
  readonly problem = signal<string | null>(null);
  readonly moversView = signal<Attitude | null>(null);

  private readonly closing = new AbortController();
  private readonly stopListening: () => void;

  /** `brought` is the secret of a private link, which is not kept until the server has vouched for it. */
  constructor(
    readonly id: string,
    private brought?: string,
  ) {
    this.stopListening = listen({ opened: () => this.watch(), heard: (message) => this.hear(message) });
    // Another tab may take the seat.
    addEventListener("storage", () => !this.seat.peek() && loadSeat(id)?.colour && this.watch(), {
      signal: this.closing.signal,
    });
  }

  close(): void {
    this.closing.abort();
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
  }

  act(action: OnlineAction): void {
    const ply = action === "resign" || action === "abort" ? undefined : this.report.peek()?.ply;
    ask("act", { ...this.credentials, action, ply }).catch((error: unknown) => this.complain(error));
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

  complain(error: unknown, about?: string): void {
    const reason = messageOf(error).replace(/\.?$/, ".");
    if (!this.isClosed) notify(about ? `${about}: ${reason}` : capitalised(reason));
  }

  private get credentials(): object {
    return { game: this.id, secret: this.seat.peek()?.secret };
  }

  private async watch(asOnlooker = false): Promise<void> {
    if (this.isClosed) return;
    const kept = loadSeat(this.id);
    const secret = asOnlooker ? undefined : (this.brought ?? this.seat.peek()?.secret ?? kept?.secret);
    try {
      const { colour, invitation } = await ask("watch", { game: this.id, secret });
      batch(() => {
        this.problem.value = null;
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
    this.problem.value = gone
      ? "This server has no such game. The link may be cut short, or nobody joined the game in time."
      : `${capitalised(error.message)}.`;
    if (!gone) setTimeout(() => this.watch(), RETRY_MS);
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

  private hear(message: Message): void {
    if (message.type === "view" && message.game === this.id) this.moversView.value = message.attitude;
    if (message.type !== "game" || message.game !== this.id) return;
    const before = this.report.peek();
    const known = before?.moves ?? [];
    // It was meant for an earlier visit to the same game; ours begins with a full message.
    if (message.from > known.length) return;
    const moves = [...known.slice(0, message.from), ...message.moves];
    this.report.value = { ...message, moves, heardAt: performance.now() };
    if (message.next && before && !before.next && this.seat.peek()) this.goToRematch();
  }
}
