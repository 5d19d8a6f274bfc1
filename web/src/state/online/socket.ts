// Keeps a socket to a server that answers. A dead network or a frozen node closes nothing, and looks just like a
// slow line, so a silent socket is kept while another is tried: whichever answers first is used.

const PING_EVERY_MS = { urgent: 2000, idle: 5000 } as const;
/** A reply may wait for the disk, and a pong does not, so only a ping's silence counts. */
const PING_AFTER_REQUEST_MS = 300;
/** What a ping or an attempt is given: a few of the line's round trips, within bounds. */
const PATIENCE = { roundTrips: 4, leastMs: 1000, mostMs: 4000 } as const;
const FIRST_ROUND_TRIP_MS = 500;
/** By failures so far. A balancer may pick a frozen node again, but a slow line must get through in the end. */
const ATTEMPT_PATIENCES = [1, 1, 1, 2, 4, 8] as const;
const RETRY_MS = [250, 250, 250, 500, 500, 1000, 1000, 2000, 3000] as const;
const LONGEST_SILENCE_MS = 15_000;

interface Owner {
  /** Whether a loss would cost the player something just now. */
  isUrgent(): boolean;
  opened(): void;
  received(text: string): void;
  /** Nothing is heard, though the socket may yet speak. */
  silent(): void;
  /** What was sent and not answered may or may not have arrived. */
  closed(): void;
}

type Timer = "ping" | "doubt" | "silent" | "dead" | "attempt";

export const stepOf = (steps: readonly number[], count: number): number =>
  steps[Math.min(count, steps.length - 1)] ?? 0;

/** So that a server in trouble is not met by everyone at once. */
export const spread = (ms: number): number => ms * (0.5 + Math.random());

function discard(socket: WebSocket | undefined): undefined {
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
}

export class ServerSocket {
  private socket: WebSocket | undefined;
  /** One at a time, since a browser makes a second wait for the first. */
  private attempt: WebSocket | undefined;
  private failures = 0;
  private roundTripMs = FIRST_ROUND_TRIP_MS;
  /** Undefined unless an answer is owed. */
  private pingedAt: number | undefined;
  private isLeaving = false;
  private readonly timers = new Map<Timer, ReturnType<typeof setTimeout>>();

  constructor(private readonly owner: Owner) {}

  get isOpen(): boolean {
    return this.socket !== undefined;
  }

  /** Finds out now whether the server is there. */
  probe(): void {
    if (!this.socket && !this.attempt) this.connect();
    if (!this.socket || this.pingedAt !== undefined) return;
    this.pingedAt = performance.now();
    this.socket.send(JSON.stringify({ type: "ping" }));
    this.after("doubt", this.patienceMs, () => this.attempt || this.connect());
    this.after("silent", 2 * this.patienceMs, () => this.owner.silent());
    this.after("dead", LONGEST_SILENCE_MS, () => this.lose());
  }

  send(text: string): void {
    this.socket?.send(text);
  }

  /** For a message that has a reply. */
  ask(text: string): void {
    this.send(text);
    if (this.socket) this.after("ping", PING_AFTER_REQUEST_MS, () => this.probe());
  }

  /** Changes to a new socket, which a balancer may give to another node, though this one answers. */
  leave(): void {
    this.isLeaving = true;
    if (!this.attempt) this.connect();
  }

  /** Drops the socket for a new one at once. */
  restart(): void {
    const hadSocket = this.isOpen;
    this.close();
    if (hadSocket) this.owner.closed();
    this.connect();
  }

  close(): void {
    this.cancel(...this.timers.keys());
    this.socket = discard(this.socket);
    this.attempt = discard(this.attempt);
    this.pingedAt = undefined;
    this.isLeaving = false;
  }

  private get patienceMs(): number {
    return Math.min(Math.max(PATIENCE.roundTrips * this.roundTripMs, PATIENCE.leastMs), PATIENCE.mostMs);
  }

  private after(timer: Timer, ms: number, work: () => void): void {
    this.cancel(timer);
    this.timers.set(timer, setTimeout(work, ms));
  }

  private cancel(...timers: Timer[]): void {
    for (const timer of timers) clearTimeout(this.timers.get(timer));
  }

  private connect(): void {
    const address = new URL("api/v1/socket", document.baseURI);
    address.protocol = address.protocol.replace("http", "ws");
    const attempt = new WebSocket(address);
    this.attempt = attempt;
    attempt.onopen = (): void => this.adopt(attempt);
    attempt.onclose = (): void => this.retry();
    this.after("attempt", stepOf(ATTEMPT_PATIENCES, this.failures) * this.patienceMs, () => this.retry());
  }

  private retry(): void {
    this.attempt = discard(this.attempt);
    if (!this.socket) this.owner.silent();
    this.after("attempt", spread(stepOf(RETRY_MS, this.failures++)), () => this.connect());
  }

  private adopt(socket: WebSocket): void {
    const hadSocket = this.isOpen;
    this.attempt = undefined;
    this.close();
    if (hadSocket) this.owner.closed();
    this.socket = socket;
    socket.onmessage = ({ data }: MessageEvent<string>): void => this.receive(data);
    socket.onclose = (): void => this.lose();
    this.owner.opened();
    this.probe();
  }

  private lose(): void {
    this.cancel("ping", "doubt", "silent", "dead");
    this.socket = discard(this.socket);
    this.pingedAt = undefined;
    this.owner.closed();
    if (this.attempt) this.owner.silent();
    else this.retry();
  }

  private receive(text: string): void {
    if (this.pingedAt !== undefined) this.roundTripMs = performance.now() - this.pingedAt;
    this.pingedAt = undefined;
    this.cancel("doubt", "silent", "dead");
    if (!this.isLeaving) {
      this.cancel("attempt");
      this.attempt = discard(this.attempt);
      this.failures = 0;
    }
    this.owner.received(text);
    this.after("ping", PING_EVERY_MS[this.owner.isUrgent() ? "urgent" : "idle"], () => this.probe());
  }
}
