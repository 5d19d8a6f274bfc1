// The trees of openings, and the explorer that shows them.
import "./support/globals";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { before, describe, it } from "node:test";
import { Walker } from "orrery-chess/walker";
import { OpeningTree } from "../src/state/analysis/openings";
import { isAccessible } from "./support/accessible";
import { layoutFaults } from "./support/layout";
import { loadLibrary } from "./support/library";
import { ENGINE_OFF, eventually, FLAT_VIEWS, type Player } from "./support/player";
import { seeded } from "./support/random";
import { PHONE, suite, WIDE } from "./support/suite";
import { orrery } from "./support/terminal";

const GAMES = ["spherical", "space"];
const fileOf = (variant: string): string => readFileSync(`openings/${variant}.txt`, "utf8");

describe("the trees of openings", () => {
  before(loadLibrary);

  for (const variant of GAMES)
    it(`${variant}: legal moves reach every position, and a move is worth what its best answer leaves`, () => {
      const text = fileOf(variant);
      const tree = new OpeningTree(variant, text);
      const walker = new Walker({ variant });
      const plyOf = new Map<string, number>();
      const visit = (ply: number, expected?: number): void => {
        const { fen, turn } = walker.position();
        const key = fen.split(" ", 4).join(" ");
        const lines = plyOf.has(key) ? [] : tree.linesFrom(fen);
        if (lines.length === 0) return;
        plyOf.set(key, ply);
        const scores = lines.map(({ score }) => (turn === "white" ? score : -score));
        assert.deepEqual(
          scores,
          [...scores].sort((a, b) => b - a),
          fen,
        );
        if (expected !== undefined) assert.equal(lines[0]?.score, expected, fen);
        for (const { moves, score } of lines) {
          walker.forward(moves[0]?.uci ?? "");
          visit(ply + 1, score);
          walker.back();
        }
      };
      visit(0);
      assert.equal(plyOf.size, text.split("\n").length - 2);
      assert.ok(plyOf.size >= 1900);
      const first = tree.linesFrom(walker.position().fen);
      const cells = [...walker.position().pieces].filter(([, { colour }]) => colour === "white");
      assert.equal(first.length, cells.flatMap(([cell]) => walker.movesFrom(cell)).length);
      assert.equal(first[0]?.moves.length, 8);
      walker.free();
    });

  it("a file that is damaged says so, and one with Windows line ends is not", () => {
    const text = `${fileOf("spherical").split("\n").slice(0, 4).join("\n")}\n`;
    const open = (changed: string): OpeningTree => new OpeningTree("spherical", changed);
    assert.deepEqual(open(text.replaceAll("\n", "\r\n")), open(text));
    for (const changed of [
      "",
      "<html>",
      text.slice(0, -3),
      text.replace(" 1\n", " 2\n"),
      text.replace("\t", "\t\t"),
    ])
      assert.throws(() => open(changed), /damaged/);
    const random = seeded(5);
    for (let round = 0; round < 2000; round++) {
      const at = Math.floor(random() * text.length);
      try {
        open(text.slice(0, at) + String.fromCharCode(random() * 128) + text.slice(at + 1));
      } catch (error) {
        assert.match(String(error), /damaged/);
      }
    }
  });
});

describe("the strategy page", () => {
  before(loadLibrary);

  /** The moves of each numbered line in a game's section. */
  const linesIn = (variant: string): string[][] => {
    const [, ...sections] = readFileSync("../docs/play/strategy.md", "utf8").split(/^## Openings /m);
    const lines = [...(sections[GAMES.indexOf(variant)] ?? "").matchAll(/`(1\. [^`]+)`/g)];
    return lines.map(([, line = ""]) => line.split(" ").filter((word) => !/^\d/.test(word)));
  };
  const isMistake = (move: string): boolean => move.endsWith("??");

  for (const variant of GAMES) {
    it(`${variant}: its main lines are the tree's`, () => {
      const walker = new Walker({ variant });
      const best = new OpeningTree(variant, fileOf(variant)).linesFrom(walker.position().fen).slice(0, 3);
      walker.free();
      assert.deepEqual(
        linesIn(variant).filter((line) => !line.some(isMistake)),
        best.map(({ moves }) => moves.map(({ san }) => san)),
      );
    });

    it(`${variant}: the last move of each trap is legal, and wins`, () => {
      const traps = linesIn(variant).filter((line) => line.some(isMistake));
      assert.equal(traps.length, 5);
      for (const trap of traps) {
        const walker = new Walker({ variant });
        const moves = trap.map((san) => {
          const { uci } = walker.read(san.replace("??", ""));
          walker.forward(uci);
          return uci;
        });
        walker.free();
        const last = moves.pop();
        const input = `setoption name UCI_Variant value ${variant}\nposition startpos moves ${moves.join(" ")}\n`;
        const output = orrery(`${input}go nodes 100000 searchmoves ${last}\n`, "uci");
        const [, unit, score] = [...output.matchAll(/score (cp|mate) (-?\d+)/g)].at(-1) ?? [];
        assert.ok(Number(score) >= (unit === "mate" ? 1 : 120), `${trap.join(" ")}: ${score}`);
      }
    });
  }
});

const LINES = ".openings .scored-line";
const ARROWS = ".flat-route-best, .flat-route-rival";
const linesOf = ({ page }: Player): Promise<string[]> => page.locator(LINES).allInnerTexts();

suite(
  "the opening explorer",
  (test) => {
    test(
      "it is fetched when wanted, plays a line's first move, and knows a transposition",
      WIDE,
      async (player) => {
        const asked: string[] = [];
        player.page.on(
          "request",
          (request) =>
            request.url().includes("/openings-") &&
            request.url().endsWith(".txt") &&
            asked.push(request.url()),
        );
        await player.store({ ...FLAT_VIEWS, ...ENGINE_OFF });
        await player.visit("analyse/spherical");
        await player.seesBoard();
        assert.deepEqual(asked, []);
        await player.press("Openings");
        await player.sees(".openings", /an engine’s opinion/);
        await eventually(async () => assert.equal((await linesOf(player)).length, 20));
        assert.equal(asked.length, 1);
        await isAccessible(player);

        const best = player.page.locator(LINES).first();
        const move = await best.locator("strong").innerText();
        await player.hit(best);
        await player.sees('.tree-move[aria-current="true"]', new RegExp(move));
        await player.sees(LINES, /1…/);
        const answers = await linesOf(player);
        for (const there of ["Na6", "Na3", "Nb8"]) await player.type(there);
        await player.sees(".openings", /do not reach this position/);
        await player.type("Nb1");
        await eventually(async () => assert.equal((await linesOf(player)).length, answers.length));
        await player.press("Openings");
        await player.page.locator(".openings").waitFor({ state: "detached" });
      },
    );

    for (const viewport of [
      { width: 360, height: 640 },
      { width: 667, height: 375 },
    ])
      test(`Learn leads to it at ${viewport.width} px, and a failed download is tried again`, {
        ...PHONE,
        viewport,
      }, async (player) => {
        await player.page.context().route("**/openings-*.txt", (route) => route.abort(), { times: 1 });
        await player.store({ ...FLAT_VIEWS, ...ENGINE_OFF });
        await player.visit("lessons");
        await player.hit(player.page.getByRole("link", { name: "Openings" }).last());
        await player.sees(".openings", /could not be fetched/);
        await player.press("Try again");
        await player.sees(LINES, /1\. \w+\/[ABC]/);
        assert.deepEqual(await layoutFaults(player), []);
        await player.hit(player.page.locator(LINES).first());
        await player.sees(LINES, /1…/);
        await player.page.reload();
        await player.sees(LINES, /1…/);
        await player.page.goBack();
        await player.sees("h1", /Learn/);
      });

    test(
      "its lines are the board's arrows, and only browsing them lists no analysis",
      PHONE,
      async (player) => {
        const listed = (): Promise<boolean[]> =>
          player.page.evaluate(() =>
            Object.keys(localStorage)
              .filter((key) => key.startsWith("orrery.analysis."))
              .map((key) => JSON.parse(localStorage[key]).changed),
          );
        const arrows = player.page.locator(ARROWS);
        await player.store({ ...FLAT_VIEWS, ...ENGINE_OFF });
        await player.visit("analyse/spherical/openings");
        await player.hit(player.page.locator(LINES).first());
        await player.sees(LINES, /1…/);
        assert.equal(await arrows.count(), 3);
        assert.deepEqual(await listed(), [false]);

        await player.type("f6");
        await eventually(async () => assert.deepEqual(await listed(), [true]));
        await player.type("Na3");
        await player.press("Ask the engine");
        await player.sees(".engine", /The engine is off/);
        assert.equal(await arrows.count(), 0);
        assert.match(player.page.url(), /analysis\/\w+$/);
      },
    );

    test("other rules have none, and orthodox chess has no explorer", WIDE, async (player) => {
      const pgn = '[Variant "Space"]\n[StarSquares "d4"]\n\n*';
      const saved = JSON.stringify({
        version: 1,
        updated: 0,
        changed: true,
        pgn,
        shown: 0,
        orientation: "white",
      });
      await player.store({ ...FLAT_VIEWS, ...ENGINE_OFF, "orrery.analysis.test": saved });
      await player.visit("analysis/test");
      await player.press("Openings");
      await player.sees(".openings", /only for the usual rules/);
      await player.visit("analyse/chess");
      await player.button("Openings").waitFor({ state: "detached" });
    });
  },
  { expectedErrors: /Failed to load resource/ },
);
