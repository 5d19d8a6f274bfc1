// Keeping a socket to a server that answers, on made-up nodes and in made-up time.
import "./support/globals";
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { ServerSocket } from "../src/state/online/socket";

/** When a node answers what was sent at `now`. */
type Node = (now: number) => number;

const answersIn =
  (ms: number): Node =>
  (now) =>
    now + ms;
const frozen =
  (from: number, until = Number.POSITIVE_INFINITY): Node =>
  (now) =>
    (now < from ? now : Math.max(now, until)) + 20;

interface Outcome {
  /** The node of each socket that was taken into use, and when. */
  readonly opened: { readonly node: number; readonly at: number }[];
  readonly silences: number[];
  lastHeard: number;
}

/** Each attempt goes to the next of `nodes`, and the last takes all the rest. Other tests share the globals, so it never waits. */
function run(nodes: readonly Node[], untilMs: number): Outcome {
  const outcome: Outcome = { opened: [], silences: [], lastHeard: 0 };
  const timers = new Map<number, { at: number; work: () => void }>();
  let [now, lastTimer, attempts, opening] = [0, 0, 0, 0];
  const at = (time: number, work: () => void): number => {
    timers.set(++lastTimer, { at: time, work });
    return lastTimer;
  };

  class MadeUpSocket {
    onopen?: () => void;
    onmessage?: (event: { data: string }) => void;
    private readonly node = Math.min(attempts++, nodes.length - 1);

    constructor() {
      at(this.answerTime(this.answerTime(now)), () => {
        opening = this.node;
        this.onopen?.();
      });
    }

    send(): void {
      at(this.answerTime(now), () => this.onmessage?.({ data: "" }));
    }

    close(): void {}

    private answerTime(sent: number): number {
      return nodes[this.node]?.(sent) ?? assert.fail("there is no such node");
    }
  }

  const madeUp = {
    WebSocket: MadeUpSocket,
    setTimeout: (work: () => void, ms: number) => at(now + ms, work),
    clearTimeout: (timer: number) => timers.delete(timer),
    performance: { now: () => now },
  };
  const real = Object.fromEntries(Object.keys(madeUp).map((name) => [name, Reflect.get(globalThis, name)]));
  Object.assign(document, { baseURI: location.href });
  Object.assign(globalThis, madeUp);
  try {
    new ServerSocket({
      isUrgent: () => true,
      opened: () => outcome.opened.push({ node: opening, at: now }),
      received: () => Object.assign(outcome, { lastHeard: now }),
      silent: () => outcome.silences.push(now),
      closed: () => undefined,
    }).probe();
    for (;;) {
      const [next] = [...timers].sort(([, a], [, b]) => a.at - b.at);
      if (!next || next[1].at > untilMs) return outcome;
      timers.delete(next[0]);
      now = next[1].at;
      next[1].work();
    }
  } finally {
    Object.assign(globalThis, real);
  }
}

describe("the socket to the server", () => {
  it("leaves a frozen node within 5 s, though the first attempt lands on it too", () => {
    const { opened } = run([frozen(100), frozen(100), answersIn(20)], 5100);
    assert.deepEqual(
      opened.map(({ node }) => node),
      [0, 2],
    );
  });

  it("is heard again as soon as a lone server that stood for 12 s goes on", () => {
    const { silences, lastHeard } = run([frozen(1000, 13_000)], 13_100);
    assert.ok(silences.length > 0);
    assert.ok(lastHeard > 13_000);
  });

  for (const roundTripMs of [900, 3000, 6000]) {
    it(`connects on a line of ${roundTripMs} ms, and keeps that socket`, () => {
      const { opened, lastHeard } = run([answersIn(roundTripMs)], 120_000);
      assert.equal(opened.length, 1);
      assert.ok(lastHeard > 110_000);
    });
  }

  it("keeps its socket when a quick line turns slow", () => {
    const { opened, silences } = run([(now) => now + (now < 5000 ? 20 : 1800)], 60_000);
    assert.deepEqual([opened.length, silences], [1, []]);
  });
});
