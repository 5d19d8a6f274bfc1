// Shares a GIF's bytes among its shots. A short game is smooth, and a long one gets fewer frames for each movement.
import type { Shot } from "./film-set";

/** Leaves a margin under 8 MB, which many chats and forums take. */
const USUAL_BYTES = 7_600_000;
/** With less a globe could only jump from move to move, so a very long game gets more than the usual. */
const LEAST_BYTES_A_PLY = 50_000;
/** When there are bytes enough. */
const FRAME_MS = { steady: 50, turning: 70 };

/** Those before the last, which every shot has. */
const extraFrames = ({ durationMs, turns }: Shot): number =>
  Math.max(0, Math.round(durationMs / FRAME_MS[turns ? "turning" : "steady"]) - 1);

/** Frames of one kind: how many are still wanted, and what those so far have cost. */
class Account {
  wanted = 0;
  private frames = 1;

  /** It starts with a guess at one frame. */
  constructor(private bytes: number) {}

  get needs(): number {
    return (this.wanted * this.bytes) / this.frames;
  }

  record(bytes: number): void {
    this.frames++;
    this.bytes += bytes;
  }
}

export class Allowance {
  private readonly turning = { last: new Account(33_000), extra: new Account(28_000) };
  private readonly steady = { last: new Account(3_000), extra: new Account(3_000) };
  private left: number;

  constructor(shots: readonly Shot[], plies: number) {
    this.left = Math.max(USUAL_BYTES, plies * LEAST_BYTES_A_PLY);
    for (const shot of shots) this.count(shot, 1);
  }

  /** The frames that the next shot may have. */
  grant(shot: Shot): number {
    const extra = extraFrames(shot) && Math.round(this.shareFor(shot.turns) * extraFrames(shot));
    this.count(shot, -1);
    return 1 + extra;
  }

  spend(shot: Shot, isLastFrame: boolean, bytes: number): void {
    this.accountsOf(shot)[isLastFrame ? "last" : "extra"].record(bytes);
    this.left -= bytes;
  }

  /** A travelling piece changes few pixels, so it is served first, and the turns share the rest. */
  private shareFor(turns: boolean): number {
    const { turning, steady } = this;
    const spare = this.left - turning.last.needs - steady.last.needs - (turns ? steady.extra.needs : 0);
    return Math.max(0, Math.min(1, spare / (turns ? turning : steady).extra.needs));
  }

  private accountsOf({ turns }: Shot): { last: Account; extra: Account } {
    return turns ? this.turning : this.steady;
  }

  private count(shot: Shot, sign: number): void {
    const { last, extra } = this.accountsOf(shot);
    last.wanted += sign;
    extra.wanted += sign * extraFrames(shot);
  }
}
