import assert from "node:assert/strict";
import { cellNamed } from "orrery-chess/cells";
import type { Variant } from "orrery-chess/types";
import { courseOf, courses } from "../src/state/learn/courses";
import { VARIANTS } from "../src/variants";
import { isAccessible } from "./support/accessible";
import { BOARD, eventually, FLAT_VIEWS, type Player } from "./support/player";
import { DESKTOP, PHONE, suite } from "./support/suite";

const PROGRESS = "orrery.lessons";

async function open(player: Player, address: string, stored = {}): Promise<void> {
  await player.store({ ...FLAT_VIEWS, ...stored });
  await player.visit(address);
}

const isAsked = (player: Player, words: string): Promise<void> =>
  player.page.locator(".brief-goal").getByText(words).waitFor();

const storedProgress = ({ page }: Player): Promise<string | null> =>
  page.evaluate((key) => localStorage.getItem(key), PROGRESS);

/** Taps a move's two cells, and answers what the page then asks. A tap on the far level names the transfer. */
async function tapMove(player: Player, uci: string): Promise<void> {
  const [, from = "", to = "", promotes] = uci.match(/^([ABC]?..)([ABC]?..)(q?)$/) ?? [];
  await player.tap(from, to);
  if (promotes) await player.press("Queen");
  else if (await player.page.locator(".asking").isVisible()) await player.tap(to);
}

/** Fails if the words of any step push the board about, or leave it small. */
async function takeCourse(player: Player, variant: Variant): Promise<void> {
  await courses.fetch();
  const heights = new Set<number | undefined>();
  const measure = async () => heights.add((await player.page.locator(BOARD).boundingBox())?.height);
  for (const step of courseOf(variant)) {
    for (const { ask, solution } of step.tasks) {
      await isAsked(player, ask);
      await measure();
      await tapMove(player, solution);
    }
    await isAsked(player, "Well done!");
    await measure();
    assert.equal(heights.size, 1, `the board changes size in ${step.id}`);
    await player.press(step === courseOf(variant).at(-1) ? "Finish" : "Next");
  }
  assert.ok(Number([...heights][0]) >= 400);
}

suite("lessons", (test) => {
  for (const variant of courses.variants) {
    test(`the ${variant} course is taken by taps, and ends in a game`, PHONE, async (player) => {
      await open(player, `learn/${variant}`);
      await takeCourse(player, variant);
      await player.sees("dialog", /You know every rule/);
      await player.press("Play level 1");
      await player.sees(".player.far", /level 1/);
    });
  }

  test("a wrong try is explained, a miss is taken back, and progress is kept", PHONE, async (player) => {
    await open(player, "learn/spherical/rook");
    await player.tap("d6", "e7");
    await player.isTold(/a rook moves along ranks and files/);
    await player.tap("d6", "d7");
    await player.isTold(/legal, but not the goal/);
    await player.press("Show me");
    await player.isTold(/Rook d6 takes knight on h7 over the north pole/);
    assert.equal(await storedProgress(player), null);
    await isAccessible(player);
    await tapMove(player, "d6h7");
    await isAsked(player, "Well done!");
    assert.deepEqual(JSON.parse((await storedProgress(player)) ?? ""), {
      version: 1,
      done: { spherical: ["rook"], space: [] },
      declined: false,
    });
    await player.press("Next");
    await player.page.reload();
    await player.sees("h1", /Bishop over a pole/);
    await player.hit(player.page.getByRole("link", { name: "Back to Learn" }));
    await player.hit(player.page.getByRole("link", { name: "Lessons 1 of 10 steps done" }));
    await player.sees("h1", /The seam/);
  });

  test("the globe faces each step as it begins", DESKTOP, async (player) => {
    await player.visit("learn/spherical/rook");
    for (const cells of ["d6 h7", "c7 f6", "e7 b8", "e1 a1"]) {
      for (const cell of cells.split(" "))
        await eventually(async () => assert.ok(await player.locate(cell), `${cell} is out of sight`));
      await player.press("Skip");
    }
  });

  test("a first visit offers the lessons, and never stands before a game", PHONE, async (player) => {
    await player.store(FLAT_VIEWS);
    await player.visit();
    const offer = player.page.getByRole("complementary", { name: "Lessons" });
    await offer.waitFor();
    for (const play of await player.page.locator(".card-play").all()) {
      const box = await play.boundingBox();
      assert.ok(box && box.y + box.height <= (PHONE.viewport?.height ?? 0));
    }
    await player.press("Skip the lessons");
    await player.page.reload();
    await player.page.locator(".cards").waitFor();
    assert.equal(await offer.count(), 0);
  });

  test("damaged progress starts afresh, and a newer Orrery's is left alone", DESKTOP, async (player) => {
    const newer = JSON.stringify({ version: 2, done: ["seam"] });
    for (const text of ['{"version":1,"done":{"spherical":7}}', newer]) {
      await open(player, "learn/spherical/lap", { [PROGRESS]: text });
      await player.type("Rd4");
      await isAsked(player, "Well done!");
      assert.match((await storedProgress(player)) ?? "", text === newer ? /^{"version":2/ : /\["lap"\]/);
    }
    await player.visit("learn/space/lap");
    await player.sees("h1", /No such step/);
  });

  test("the rules sheet links to every step, and to nothing else", DESKTOP, async (player) => {
    await courses.fetch();
    for (const variant of courses.variants) {
      await open(player, `rules/${variant}`);
      const links = player.page.locator(".rules-try a");
      await links.first().waitFor();
      const found = await links.evaluateAll((all) =>
        all.map((a) => `${a.getAttribute("href")} ${a.textContent}`),
      );
      const steps = courseOf(variant).map(({ id, title }) => `#/learn/${variant}/${id} ${title}`);
      assert.deepEqual(found.sort(), steps.sort());
      await links.getByText("Promotion").click();
      await isAsked(player, "Promote, and give checkmate.");
    }
  });

  test("every game's rules sheet says where it departs from FIDE's laws", DESKTOP, async (player) => {
    for (const { name, title } of VARIANTS) {
      await open(player, `rules/${name}`);
      await player.sees("h1", new RegExp(title));
      await player.sees(".rules-sheet", /Ruling: resigning and agreeing a draw.*even against a bare king/);
      await player.sees(".rules-legend", /A green dot/);
    }
  });
});

/** Follows the hints, which must count down to mate. Resolves to the moves. */
async function mateByHints(player: Player, count: number): Promise<string[]> {
  const line: string[] = [];
  for (let left = count; left > 0; left--) {
    await isAsked(player, `White mates in ${left} move`);
    await player.press("Hint");
    await player.isTold(/^Hint/);
    const hint = await player.text(".prompt");
    const [, from, to] = hint.match(/(\w\d) to (\w\d)/) ?? [];
    line.push(`${from}${to}`);
    await player.type(`${from}${to}`);
    await player.isTold(left > 1 ? /Best move/ : /Nobody could do it faster/);
  }
  await isAsked(player, "Checkmate");
  return line;
}

suite("practice", (test) => {
  test("moves are judged against perfect play, and the hints lead to mate", PHONE, async (player) => {
    // Fixed random numbers: the two kings that wait for a position, then White's king, Black's and the queen.
    await player.page.addInitScript((cells) => {
      const random = crypto.getRandomValues.bind(crypto);
      Object.assign(crypto, {
        getRandomValues: (array: Uint32Array<ArrayBuffer>) =>
          cells.length > 0 ? Uint32Array.of(cells.shift() ?? 0) : random(array),
      });
    }, ["h2", "d5", "h2", "d5", "c1"].map(cellNamed));
    await open(player, "practise/spherical/queen");
    await isAsked(player, "White mates in 4 moves.");
    await tapMove(player, "c1c4");
    await player.isTold(/throws the win away/);
    await isAsked(player, "It is a draw now.");
    await isAccessible(player);
    await player.press("Undo");
    await tapMove(player, "c1c2");
    await player.isTold(/still wins, but is 1 move slower/);
    await player.press("Undo");
    const line = await mateByHints(player, 4);
    await player.press("Another");
    await player.sees(".brief-goal", /White mates in [34] moves/);

    // Only a mate without help masters the ending. A reload sets the first position again.
    await player.visit("lessons");
    await player.sees("main", /0 of 7 endings mastered/);
    await player.page.goto("about:blank");
    await player.visit("practise/spherical/queen");
    for (const [index, move] of line.entries()) {
      await isAsked(player, `White mates in ${line.length - index} move`);
      // The count falls before Black has replied.
      await eventually(async () => assert.ok(await player.button("Hint").isEnabled()));
      await player.type(move);
    }
    await isAsked(player, "Checkmate");
    await player.visit("lessons");
    await player.sees("main", /1 of 7 endings mastered/);
  });

  test("a Space ending is set from the list, won and not too easy", DESKTOP, async (player) => {
    await open(player, "practise");
    const space = player.page.getByRole("region", { name: "Space Chess" });
    await space.getByRole("link", { name: /^Rook/ }).click();
    await player.sees(".brief-goal", /White mates in (8|9|\d\d) moves/);
    await player.visit("practise/spherical/queen");
    await player.sees(".brief-goal", /White mates in [34] moves/);
  });
});
