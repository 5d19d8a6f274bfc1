// The networks: alike in WASM and in the program, and fetched only by a search that uses one.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { Engine } from "orrery-chess/engine";
import type { Variant } from "orrery-chess/types";
import { finish, loadLibrary } from "./support/library";
import { ENGINE_OFF, FLAT_VIEWS } from "./support/player";
import { SITE } from "./support/programs";
import { DESKTOP, suite, WIDE } from "./support/suite";
import { orrery } from "./support/terminal";

// Shallow enough to end within one slice, since a slice's end costs some nodes twice.
const DEPTH = 6;

const FILES = readdirSync(SITE).filter((name) => name.endsWith(".nnue"));
const networkIn = (name: string): Uint8Array => new Uint8Array(readFileSync(join(SITE, name)));

function inProgram(variant: string, usesNetwork: boolean): number[] {
  const input = `setoption name UCI_Variant value ${variant}\nsetoption name Use NNUE value ${usesNetwork}\n`;
  const output = orrery(`${input}position startpos\ngo depth ${DEPTH}\n`, "uci");
  const last = [...output.matchAll(/score cp (-?\d+) nodes (\d+)/g)].at(-1) ?? [];
  return last.slice(1).map(Number);
}

function inWasm(engine: Engine, variant: Variant): number[] {
  engine.clear();
  const question = { setup: { variant }, moves: [], level: 10, seed: 0, depth: DEPTH };
  const { score, nodes } = finish(engine.search(question)).result;
  return [score, nodes];
}

describe("the networks in WASM", () => {
  before(loadLibrary);

  it("search to the same score and node count as the program's", () => {
    assert.ok(FILES.length > 0);
    for (const name of FILES) {
      const [variant = ""] = name.split("-");
      const engine = new Engine();
      assert.deepEqual(inWasm(engine, variant), inProgram(variant, false));
      assert.ok(engine.loadNetwork(networkIn(name)));
      assert.deepEqual(inWasm(engine, variant), inProgram(variant, true));
      assert.notDeepEqual(inProgram(variant, true), inProgram(variant, false));
    }
  });

  it("a file that was cut short is refused", () => {
    assert.equal(new Engine().loadNetwork(networkIn(FILES[0] ?? "").subarray(0, 4096)), false);
  });
});

suite(
  "fetching a network",
  (test) => {
    test(
      "a low level needs none, and a hint does without one that does not come",
      DESKTOP,
      async (player) => {
        const asked: string[] = [];
        await player.page.context().route("**/*.nnue", (route) => {
          asked.push(route.request().url());
          return route.abort();
        });
        await player.store(FLAT_VIEWS);
        await player.start("spherical", "Play the computer");
        await player.move("e2 e4");
        await player.hasPlayed(2);
        assert.deepEqual(asked, []);
        await player.type("a2a6");
        await player.isTold(/cannot/);
        await player.press("Hint");
        await player.isTold(/^Hint: /);
        assert.match(asked.join(), /^[^,]*spherical-\w+\.nnue$/);
      },
    );

    test("a review waits for a slow one, and says so if it did without", WIDE, async (player) => {
      let isSlow = false;
      await player.page.context().route("**/*.nnue", async (route) => {
        if (!isSlow) return route.abort();
        await new Promise((resolve) => setTimeout(resolve, 2000));
        return route.continue();
      });
      await player.store({ ...FLAT_VIEWS, ...ENGINE_OFF });
      await player.visit("analyse/spherical");
      await player.type("e4");
      await player.press("Review the game");
      await player.sees(".notices", /rougher than usual/);

      isSlow = true;
      await player.page.reload();
      await player.press("Review again");
      await player.sees('[role="log"] p:last-child', /The review is ready/);
      assert.equal(await player.text(".notices"), "");
    });
  },
  { expectedErrors: /Failed to load resource/ },
);
