import assert from "node:assert/strict";
import { eventsOf, eventually, FLAT_VIEWS, type Player } from "./support/player";
import { PHONE, suite } from "./support/suite";

const MATE = "6k1/5ppp/8/8/8/8/8/RR6|8/8/8/8/8/8/8/n7|8/8/8/8/8/8/8/4K3 b - - 0 1\tBa1Bb3 Aa1Aa8";
const FORK =
  "8/8/8/8/8/8/8/8|8/8/8/8/K1Q5/8/8/8|8/8/8/3k4/4n3/8/8/8 w - - 0 1\tBc4Bd5 Ce4Bc3 Ba4Bb3 Bc3Bd5|Bc3Ad5";

async function withPuzzles(player: Player, ...lines: string[]): Promise<void> {
  const body = ["orrery-puzzles 1", ...lines, ""].join("\n");
  await player.page.route(/puzzles-space-\w+\.txt$/, (route) => route.fulfill({ body }));
  await player.store(FLAT_VIEWS);
}

const mates = (...levels: number[]): string[] =>
  levels.map((level, index) => `mate${index}\t${level}\tmate-1\t${MATE}`);

async function answer(player: Player, ...moves: string[]): Promise<void> {
  for (const move of moves) {
    await player.page.locator('.puzzle[data-stage="solving"]').waitFor();
    await player.type(move);
  }
}

async function onDay(player: Player, day: number, address: string): Promise<void> {
  await player.page.clock.setFixedTime(new Date(2030, 0, day, 20));
  await player.page.goto("about:blank");
  await player.visit(address);
}

suite("progress in puzzles", (test) => {
  test("the rating picks the next, and only a first attempt moves it", PHONE, async (player) => {
    await withPuzzles(player, ...mates(9, 3, 6));
    await player.visit("puzzles/space/next");
    await player.sees(".bar", /mate1/);
    await answer(player, "Ra8");
    await player.sees(".puzzle-score", /\? \+\d+$/);
    const [rating = ""] = /\d+/.exec(await player.text(".puzzle-score")) ?? [];
    await player.press("Retry");
    await answer(player, "Ra2", "Ra8");
    await player.press("Next puzzle");
    await player.sees(".bar", /mate2/);
    await player.sees(".puzzle-score", new RegExp(`${rating}\\? $`));
    await player.isTold(/Your move/);
    await player.press("Hint");
    await player.sees(".puzzle-score", /−\d+$/);
  });

  test("one puzzle far from an unsure rating does not throw it", PHONE, async (player) => {
    await withPuzzles(player, ...mates(9, 1));
    await player.visit("puzzles/space/mate0");
    await answer(player, "Ra8");
    await player.sees(".puzzle-score", /\? \+4\d\d$/);
    await player.press("Next puzzle");
    await answer(player, "Ra2");
    await player.sees(".puzzle-score", /\? −2\d\d$/);
  });

  test("a copied solution does not count", PHONE, async (player) => {
    await withPuzzles(player, ...mates(3));
    await player.visit("puzzles/space/mate0");
    await player.press("Solution");
    await player.press("Retry");
    await answer(player, "Ra8");
    await player.isTold(/^Right, but it does not count/);
  });

  test("a failed one comes back after 1, 3, 7 and 21 days, and then no more", PHONE, async (player) => {
    await withPuzzles(player, ...mates(3));
    await onDay(player, 1, "puzzles/space/mate0");
    await answer(player, "Ra2", "Ra8");
    await player.isTold(/^Solved! It comes back tomorrow/);
    for (const [day, words] of [
      [2, /in 3 days/],
      [5, /in 7 days/],
      [12, /in 21 days/],
      [33, /Mate from/],
    ] as const) {
      await onDay(player, day - 1, "puzzles/space");
      await player.sees('[data-mixed="true"]', /1 of 1 solved$/);
      await player.page.clock.setFixedTime(new Date(2030, 0, day, 0, 1));
      await player.hit(player.page.getByRole("button", { name: /^Start solving.*1 to try again/ }));
      await player.sees(".bar", /missed before/);
      await answer(player, "Ra8");
      await player.isTold(words);
    }
  });

  test(
    "the day's puzzle builds a streak, even past midnight or after the solution",
    PHONE,
    async (player) => {
      await withPuzzles(player, `fork01\t5\tstar material\t${FORK}`);
      await onDay(player, 1, "puzzles/space/daily");
      await player.isTold(/Your move/);
      await player.page.clock.setFixedTime(new Date(2030, 0, 2, 0, 1));
      await answer(player, "Nc3/B", "Nxd5/B");
      await player.isTold(/^Solved! 1-day streak/);
      await onDay(player, 2, "");
      await player.hit(player.page.getByRole("link", { name: "Today's puzzle 1-day streak" }));
      await player.isTold(/Your move/);
      await player.press("Solution");
      await player.isTold(/Play it yourself, and today counts/);
      assert.ok(await player.button("Skip").isEnabled());
      await player.press("Play it");
      await answer(player, "Nc3/B", "Nxd5/B");
      await player.isTold(/2-day streak/);
      await onDay(player, 4, "");
      await player.sees(".what-next", /Start a streak/);
    },
  );

  test("a run lasts three minutes less its misses, and keeps its best", PHONE, async (player) => {
    await withPuzzles(player, ...mates(1, 1, 1, 1, 1));
    await player.page.clock.install();
    await player.visit("puzzles/space/run");
    await player.press("Start the run");
    await answer(player, "Ra8", "Ra2", "Ra8");
    await player.sees(".puzzle-task", /2 solved2:[0-4]\d/);
    await player.page.clock.fastForward(170_000);
    await player.sees(".run-score", /2 solved That is your best run yet/);
    assert.equal(await player.page.getByRole("link", { name: /^Puzzle mate/ }).count(), 1);
    await player.page.reload();
    await player.sees("main", /Your best is 2/);
    await player.visit("puzzles/space");
    await player.sees(".tallies", /^Rating–Solved0/);
  });

  test("a reviewed game's mistake becomes a puzzle, and shows what was overlooked", PHONE, async (player) => {
    await player.store(FLAT_VIEWS);
    // The rook could have taken the queen over the pole.
    const events = [...eventsOf("b3b4 g2g3 h7d6"), { at: 0, action: "resign", by: "white" } as const];
    const computer = { colour: "black", level: 1, seed: 1 } as const;
    await player.open("spherical", "8/7q/3R4/8/8/1k5p/6PP/4K3 b - - 0 1", { computer, events });
    await player.press("Review");
    await player.sees(".review > :first-child", /^1 new puzzle from this game$/);
    await player.visit("progress/spherical");
    await player.sees("main", /Over the pole Missed once/);
    await player.hit(player.page.getByRole("link", { name: /Your own mistakes/ }));
    await player.sees(".puzzle-task", /Find the best move for WhiteIn your game you played g3/);
    await answer(player, "Rxh7");
    await player.isTold(/^Solved!/);
    await player.page.goBack();
    await player.hit(player.page.getByRole("link", { name: /Over the pole/ }));
    await player.isTold(/Your move/);
    await player.press("Solution");
    await player.sees(".puzzle-task", /Over the pole/);

    // No mistake is left to solve, and the day's puzzle still leads on.
    await player.visit("puzzles/spherical/next/own");
    await player.sees(".notices", /no other unsolved puzzle/);
    await player.visit("puzzles/spherical/daily");
    await player.press("Skip");
    await player.sees(".puzzle-name", /^Puzzle \w+$/);
  });

  test("a withdrawn puzzle opens, takes the better move, and is not rated", PHONE, async (player) => {
    await player.store(FLAT_VIEWS);
    for (const id of ["j9td9q", "2jj1vk", "htbcmx"]) {
      await player.visit(`puzzles/space/${id}`);
      await player.sees(".bar", new RegExp(`${id}, withdrawn`));
    }
    await answer(player, "Bf7Bc4");
    await player.isTold(/^Solved!/);
    await player.visit("puzzles/space");
    await eventually(async () => assert.match(await player.text(".tallies"), /^Rating–Solved1/));
  });
});
