import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readCollection } from "../src/state/puzzles/collection";
import { isAccessible } from "./support/accessible";
import { BOARD, eventually, FLAT_VIEWS, type Player } from "./support/player";
import { DESKTOP, PHONE, suite } from "./support/suite";

const DATA = /puzzles-\w+-\w+\.txt$/;
const KEY = "orrery.puzzles";
const EMPTY = "8/8/8/8/8/8/8/8";
const FIXTURE = [
  "orrery-puzzles 1",
  `mate01\t2\tmate-1\t6k1/5ppp/8/8/8/8/8/RR6|8/8/8/8/8/8/8/n7|8/8/8/8/8/8/8/4K3 b - - 0 1\tBa1Bb3 Aa1Aa8`,
  `fork01\t5\tstar arrival material fork\t${EMPTY}|8/8/8/8/K1Q5/8/8/8|8/8/8/3k4/4n3/8/8/8 w - - 0 1\t` +
    "Bc4Bd5 Ce4Bc3 Ba4Bb3 Bc3Bd5|Bc3Ad5",
  "",
].join("\n");

async function open(player: Player, address: string, stored: Record<string, string> = {}): Promise<void> {
  await player.page.route(DATA, (route) => route.fulfill({ body: FIXTURE }));
  await player.store({ ...FLAT_VIEWS, ...stored });
  await player.visit(address);
}

async function answer(player: Player, move: string): Promise<void> {
  await player.page.locator('.puzzle[data-stage="solving"]').waitFor();
  await player.type(move);
}

const pick = ({ page }: Player, theme: RegExp): Promise<void> =>
  page.getByRole("button", { name: theme }).click();
const stored = ({ page }: Player, key = KEY): Promise<string | null> =>
  page.evaluate((name) => localStorage.getItem(name), key);

async function streaks(player: Player): Promise<number[]> {
  const { streak, bestStreak } = JSON.parse((await stored(player)) ?? "");
  return [streak, bestStreak];
}

suite(
  "puzzles",
  (test) => {
    test("are fetched only when wanted, and the day's is solved on the globe", DESKTOP, async (player) => {
      const { page } = player;
      const fetched: string[] = [];
      page.on("request", (request) => DATA.test(request.url()) && fetched.push(request.url()));
      await page.clock.setFixedTime(new Date(2030, 0, 15, 23, 30));
      await player.store(FLAT_VIEWS);
      await player.visit();
      await page.waitForLoadState("networkidle");
      assert.deepEqual([...fetched], []);

      await player.visit("puzzles");
      await page.getByRole("link", { name: /Puzzle of the day/ }).click();
      await player.press("Share");
      const link = await player.field("Link to the puzzle");
      await player.press("Close");
      const puzzles = readCollection("spherical", readFileSync("puzzles/spherical.txt", "utf8"));
      const daily = puzzles.find(({ id }) => link.endsWith(`#/puzzles/spherical/${id}`));
      assert.ok(daily, link);
      await player.chooseView("Globe");
      const solution = daily.plies.filter((_, ply) => ply % 2 === 1).map(([move = ""]) => move);
      await player.isTold(/Your move/);
      assert.ok(await player.locate(solution[0]?.slice(2, 4) ?? ""), "the first move ends out of sight");
      for (const move of solution) await answer(player, move);
      await player.isTold(/^Solved!/);
      await player.press("Puzzles");
      await player.sees(".puzzle-daily", /January 15Solved/);
      await page.clock.setFixedTime(new Date(2030, 0, 16, 0, 1));
      await player.sees(".puzzle-daily", /January 16\w+ to play/);
      assert.deepEqual(
        fetched.map((url) => /puzzles-(\w+)/.exec(url)?.[1]),
        ["spherical"],
      );

      // Someone else has the same one that morning, and another the next.
      const other = await player.another();
      await other.store(FLAT_VIEWS);
      for (const day of [15, 16]) {
        await other.page.clock.setFixedTime(new Date(2030, 0, day, 0, 30));
        await other.page.goto("about:blank");
        await other.visit("puzzles/spherical/daily");
        await other.press("Share");
        assert.equal((await other.field("Link to the puzzle")) === link, day === 15);
      }
    });

    test("accept another mate and an equal transfer, and keep the streak", PHONE, async (player) => {
      await open(player, "puzzles/space");
      await player.choose("Easy");
      assert.deepEqual(await player.page.locator(".puzzle-theme strong").allTextContents(), [
        "Start solving",
        "Three-minute run",
        "Mate in 1",
      ]);
      assert.equal(await player.page.getByRole("radio", { name: "Hard" }).count(), 0);
      await isAccessible(player);
      await player.choose("For me");
      await pick(player, /^Mate in 1/);
      await player.sees(".puzzle-task", /White to play and mate in 1Easy, by the engine's estimate/);
      await player.isTold(/Your move/);
      await player.tap("Ab1", "Ab8");
      await player.isTold(/^Solved! Mate from the rook on Ab8/);
      await isAccessible(player);
      await player.press("Next puzzle");
      await player.sees(".notice", /no other unsolved puzzle/);
      await player.press("Dismiss");
      assert.ok(await player.page.getByRole("button", { name: /^Mate in 1.*1 of 1 solved/ }).isDisabled());

      await pick(player, /^Start solving/);
      await answer(player, "Nc3/B");
      await player.isTold(/Keep going/);
      await answer(player, "Nxd5/A");
      await player.sees(".puzzle-task", /Star transfer · Arrival on a level/);
      await player.press("Retry");
      await answer(player, "Nc3/A");
      await player.hasMoves("Qd5/B");
      await player.page.reload();
      await player.sees(".bar", /solved before/);
      assert.deepEqual(await streaks(player), [2, 2]);

      // The small screen enlarges the level on which the moves are played.
      await player.isTold(/Your move/);
      await player.sees('.level-button[aria-pressed="true"]', /^C$/);
      await player.press("Solution");
      await player.sees('.level-button[aria-pressed="true"]', /^B$/);
    });

    test(
      "take back a miss, give graded hints, show the solution and lead to analysis",
      DESKTOP,
      async (player) => {
        const before = { version: 1, streak: 3, bestStreak: 5, solved: ["space/mate01"], tried: [] };
        await open(player, "puzzles/space/fork01", { [KEY]: JSON.stringify(before) });
        await player.press("Hint");
        await player.isTold(/^Hint: Look for a check that ends on level B\./);
        await player.press("Hint 2");
        await player.isTold(/^Hint: Move the knight on Ce4\./);
        // The piece is circled and not selected, so a first tap picks it up.
        await player.page.locator(".flat-circle-blue").waitFor({ state: "attached" });
        await player.tap("Ce4");
        await player.isTold(/^Choose a marked square for the knight on Ce4/);
        await player.press("Hint 3");
        await player.isTold(/^Hint: Knight Ce4 to c3, then up to level B\./);
        assert.deepEqual(await streaks(player), [3, 5]);

        await answer(player, "Nc3/A");
        await player.sees('[role="log"]', /The right square, but the wrong level/);
        assert.deepEqual(await streaks(player), [0, 5]);
        await player.hasMoves("Qd5/B");
        await player.press("Solution");
        await player.isTold(/^That was the solution/);
        await player.hasMoves("Qd5/B", "Nc3/B+", "Kb3/B", "Nxd5/B");
        await player.press("Retry");
        await answer(player, "Nc3/B");
        await player.isTold(/Keep going/);
        await answer(player, "Nxd5/B");
        // In so small a collection, it is always the puzzle of the day.
        await player.isTold(/^Right\. 1-day streak/);
        assert.deepEqual(JSON.parse((await stored(player)) ?? "").solved, before.solved);
        await player.press("Analyse");
        await eventually(async () => assert.match(player.page.url(), /#\/analysis\//));
        await player.sees("main", /Nxd5\/B/);
      },
    );

    test("say what is wrong with a fetch, an address or stored progress", DESKTOP, async (player) => {
      const { page } = player;
      const newer = JSON.stringify({ version: 2, streak: "kept" });
      await player.store({ ...FLAT_VIEWS, [KEY]: newer });
      await page.route(DATA, (route) => route.abort());
      await player.visit("puzzles/space/mate01");
      await player.sees("main", /could not be fetched/);
      await page.route(DATA, (route) => route.fulfill({ body: FIXTURE.slice(0, -9) }));
      await player.press("Try again");
      await player.sees("main", /file of puzzles is damaged/);
      await page.route(DATA, (route) => route.fulfill({ body: FIXTURE }));
      await player.sees(".notice", /saved by a newer Orrery/);
      await player.press("Dismiss");
      await player.press("Try again");
      await page.locator(BOARD).waitFor();
      await answer(player, "Ra8");
      await player.isTold(/^Solved!/);
      assert.equal(await stored(player), newer);

      await page.evaluate((key) => localStorage.setItem(key, "{"), KEY);
      await player.visit("puzzles/space/nonesuch");
      await player.sees("main", /No puzzle has this address/);
      await player.sees(".notice", /could not be read/);
      assert.equal(await stored(player, `${KEY}.damaged`), "{");
    });
  },
  { expectedErrors: /ERR_FAILED/ },
);
