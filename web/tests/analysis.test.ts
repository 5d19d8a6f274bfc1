import assert from "node:assert/strict";
import { isAccessible } from "./support/accessible";
import { BOARD, ENGINE_OFF, eventually, FLAT_VIEWS, Player } from "./support/player";
import { DESKTOP, PHONE, suite, WIDE } from "./support/suite";
import { orrery } from "./support/terminal";

const KEY = "orrery.analysis.test";

const savedText = (pgn: string, shown = 0): string =>
  JSON.stringify({ version: 1, updated: 0, changed: true, pgn, shown, orientation: "white" });

async function open(
  player: Player,
  pgn: string,
  shown = 0,
  more: Record<string, string> = ENGINE_OFF,
): Promise<void> {
  await player.store({ ...FLAT_VIEWS, ...more, [KEY]: savedText(pgn, shown) });
  await player.visit("analysis/test");
}

/** The tree as it is drawn, with a "|" between its paragraphs and a ">" for each level of variation. */
function hasTree({ page }: Player, expected: string): Promise<void> {
  const drawn = (paragraphs: HTMLElement[]): string[] =>
    paragraphs.map(
      (paragraph) =>
        ">".repeat(Number(paragraph.dataset.depth)) +
        [...paragraph.querySelectorAll(".tree-move")].map((move) => move.textContent).join(" "),
    );
  return eventually(async () =>
    assert.equal((await page.locator(".tree-list p").evaluateAll(drawn)).join(" | "), expected),
  );
}

const isAt = (player: Player, move: RegExp): Promise<void> =>
  player.sees('.tree-move[aria-current="true"]', move);

const hasCount = ({ page }: Player, selector: string, count: number): Promise<void> =>
  eventually(async () =>
    assert.equal(await page.locator(`:is(${selector}):not(.flat-copy *)`).count(), count, selector),
  );

async function keys({ page }: Player, ...names: string[]): Promise<void> {
  await page.getByRole("heading", { name: "Analysis" }).focus();
  for (const name of names) await page.keyboard.press(name);
}

async function exported(player: Player): Promise<string> {
  await player.press("Share");
  const { text } = await player.download("Download PGN");
  await player.press("Close");
  return text.replace(/\s+/g, " ");
}

suite("analysis and review", (test) => {
  test(
    "variations are added, promoted, deleted and brought back, and survive a reload",
    DESKTOP,
    async (player) => {
      await player.store({ ...FLAT_VIEWS, ...ENGINE_OFF });
      await player.visit("analyse/chess");
      await player.tap("e2", "e4", "e7", "e5", "g1", "f3");
      await keys(player, "ArrowLeft", "ArrowLeft");
      await player.type("c5");
      await keys(player, "ArrowLeft");
      for (const move of ["e6", "d4"]) await player.type(move);
      await hasTree(player, "1. e4 e5 | >1… c5 | >1… e6 2. d4 | 2. Nf3");
      await player.press("Promote the variation");
      await hasTree(player, "1. e4 e5 | >1… e6 2. d4 | >1… c5 | 2. Nf3");
      await player.press("Make it the main line");
      await keys(player, "Home", "ArrowRight", "ArrowRight", "ArrowDown");
      await player.press("Delete from this move on");
      await hasTree(player, "1. e4 e6 | >1… c5 | 2. d4");
      await player.press("Undo delete");
      await player.page.reload();
      await hasTree(player, "1. e4 e6 | >1… e5 2. Nf3 | >1… c5 | 2. d4");
      await isAt(player, /e5/);

      await player.press("More");
      await player.page.getByRole("link", { name: "Orthodox" }).click();
      await player.sees(".tree", /Play a move, or change the game/);
    },
  );

  test("editing a comment keeps its commands, and text stays text", PHONE, async (player) => {
    const pgn = '[White "<i>Ann</i>"]\n\n1. e4 {[%clk 0:04:32] Old [%eval 0.31,20] [%csl Ge4]} e5 1/2-1/2';
    await open(player, pgn, 1);
    await player.sees(".players", /^<i>Ann<\/i>4:32½–½Black$/);
    await player.sees(".evaluation-bar", /\+0\.3/);
    await player.press("Notes");
    const comment = player.page.getByRole("textbox", { name: "Comment on 1. e4" });
    assert.equal(await comment.inputValue(), "Old");
    await comment.fill("<b>New</b> }\n");
    await comment.pressSequentially("[%cal Ge2e4] ok");
    await player.press("? Mistake");
    await player.press("!? Interesting move");
    await isAccessible(player);
    await player.page.reload();
    await player.sees(".tree-list", /^1\. e4!\?<b>New<\/b> }\n ?ok e5$/);
    const text = await exported(player);
    assert.match(text, /e4 \$5 \{ ?\[%clk 0:04:32\] \[%eval 0\.31,20\] \[%csl Ge4\] ?\}/);
    assert.equal(text.match(/%cal/g)?.length, 1);
  });

  test("the engine's lines have arrows, play at a tap, and can be switched off", WIDE, async (player) => {
    await open(player, '[FEN "r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 30"]\n\n*', 0, {});
    await player.sees(".engine-lines button:first-child", /^−#1 30… Ra1#/);
    await hasCount(player, ".engine-lines button", 3);
    await hasCount(player, ".flat-route-best", 1);
    await hasCount(player, ".flat-route-rival", 2);
    await isAccessible(player);
    await player.page.getByTitle("Play Ra1#").click();
    await player.isTold(/Black wins by checkmate/);
    await player.sees(".evaluation-bar", /0–1/);
    await player.press("Previous move");
    await player.button("Go deeper").waitFor();
    await player.page.getByRole("switch", { name: "Engine" }).click();
    await hasCount(player, ".flat-route-best", 0);
    await player.page.reload();
    await player.sees(".engine", /The engine is off/);
  });

  test("attacks are marked for each side in every view", DESKTOP, async (player) => {
    const marked = async (colour: string): Promise<number> =>
      ((await player.page.locator(`[data-by="${colour}"]`).last().getAttribute("d")) ?? "").split("M")
        .length - 1;
    await open(player, '[Variant "Spherical"]\n[FEN "8/8/8/3k4/8/8/7P/4K3 w - - 0 1"]\n\n*');
    await player.press("Attacks");
    await player.isTold(/^White attacks the dotted squares\.$/);
    // A king on a triangle has six steps, and the pawn's two cross the seam.
    assert.deepEqual([await marked("white"), await marked("black")], [8, 0]);
    await player.press("By White");
    await player.chooseView("Discs");
    await player.page.locator(".flat-discs").waitFor();
    assert.deepEqual([await marked("white"), await marked("black")], [0, 8]);

    for (const [variant, view] of [
      ["spherical", "Globe"],
      ["space", "Tower"],
    ] as const) {
      await player.visit(`analyse/${variant}`);
      await player.chooseView(view);
      await player.find(variant === "space" ? "Ce2" : "e2");
      const plain = await player.page.locator(BOARD).screenshot();
      await player.press("Attacks");
      await eventually(async () =>
        assert.ok(!plain.equals(await player.page.locator(BOARD).screenshot()), view),
      );
    }
  });

  test(
    "a line of 6,000 plies, played past a draw, opens and can be stepped through",
    DESKTOP,
    async (player) => {
      await open(player, `${"Nf3 Nf6 Ng1 Ng8 ".repeat(1500)}*`);
      await keys(player, "End", "ArrowLeft");
      await isAt(player, /^3000\. Ng1$/);
      await player.type("e5");
      await player.press("Make it the main line");
      assert.ok((await player.page.locator(".tree-move").count()) <= 600);
      await player.page.reload();
      await isAt(player, /^e5$/);
      await player.press("Earlier moves");
      await isAt(player, /Ng8/);
    },
  );

  test("a second tab follows an analysis, and does not bring it back once deleted", WIDE, async (player) => {
    await open(player, "1. e4 {Old} *", 1);
    const other = new Player(await player.page.context().newPage(), player.url);
    await other.visit("analysis/test");
    const noteOf = ({ page }: Player) => page.getByRole("textbox", { name: "Comment on 1. e4" });
    await noteOf(other).fill("New");
    await eventually(async () => assert.equal(await noteOf(player).inputValue(), "New"));
    await other.visit("games");
    await other.press("Delete this analysis");
    await other.press("Delete");
    await player.isTold(/deleted in another tab/);
    await player.type("e5");
    await other.sees("main", /No games on this device/);
    await player.press("Save it again");
    await other.sees(".saved-analyses", /e4 e5/);
    assert.match((await other.download("Download all as PGN")).text, /1\. e4 \{New\} 1\.\.\. e5/);
  });

  test(
    "a shared link opens where it was sent from, and a bad link or stored copy says why it cannot",
    DESKTOP,
    async (player) => {
      await open(player, '[Variant "Space"]\n\n1. Nf3/B Nf6/B (1... Nc6/B) *', 3);
      await player.chooseView("See it from the other side");
      await player.press("Share");
      const link = await player.page.getByRole("textbox", { name: "Link to the game" }).inputValue();
      await player.page.goto(link);
      await isAt(player, /Nc6\/B/);
      await hasCount(player, '.evaluation-bar[data-near="black"]', 1);
      await player.page.goto(link.replace(/\/3\/black$/, ""));
      await isAt(player, /Nf6\/B/);
      await player.page.goto(link.slice(0, -17));
      await player.sees("main", /damaged, or was cut short/);
      const stored = {
        "{": /damaged/,
        '{"version":2}': /newer Orrery/,
        [savedText("1. e5")]: /cannot be read.*e5/,
      };
      for (const [text, words] of Object.entries(stored)) {
        await player.store({ [KEY]: text });
        await player.visit("analysis/test");
        await player.sees("main", words);
        assert.equal(await player.page.evaluate((key) => localStorage.getItem(key), KEY), text);
      }
    },
  );

  test(
    "changed analyses are listed with the games, where they can be opened and deleted",
    PHONE,
    async (player) => {
      await player.store({ ...FLAT_VIEWS, ...ENGINE_OFF, [KEY]: "{" });
      await player.visit("analyse/chess");
      for (const move of ["d4", "d5"]) await player.type(move);
      await player.visit("games");
      await player.sees(".saved-analyses", /Orthodox chessd4 d5.*cannot be opened/);
      await isAccessible(player);
      await player.button("Delete this analysis").last().tap();
      await player.press("Delete");
      await hasCount(player, ".saved-analyses li", 1);
      await player.page.locator(".saved-analyses a").tap();
      await isAt(player, /d5/);
    },
  );

  test("a lost game's review opens at the blunder, keeps it, and lets it be tried again", {
    ...PHONE,
    colorScheme: "dark",
  }, async (player) => {
    await player.store({ ...FLAT_VIEWS, ...ENGINE_OFF });
    await player.open("chess");
    await player.typeMoves("f3", "e5", "g4", "Qh4");
    await player.page.getByRole("textbox", { name: "Type a move" }).blur();
    await player.button("Review").first().tap();
    await player.isTold(/^g4 was a blunder: it allows a forced mate\./);
    await player.sees('.report[data-colour="white"]', /1 blunder .*2\. g4 Blunder\./);
    assert.doesNotMatch(await player.text("main"), /was best/);
    await hasCount(player, ".tree-move", 4);
    await player.sees('.report[data-colour="black"]', /0 blunders/);
    await isAccessible(player);
    const [, best] =
      /g4 \$4 \{ ?\[%eval #-1\] Blunder[^.]*\. (\S+) was best\. [^}]*\} \( ?2\. \1 /.exec(
        await exported(player),
      ) ?? [];
    assert.ok(best);

    await player.press("Starting position");
    await player.page.reload();
    await player.press("Review");
    const graph = player.page.getByRole("slider", { name: "Evaluation graph" });
    await graph.tap({ position: { x: (((await graph.boundingBox())?.width ?? 0) * 3) / 4, y: 20 } });
    await player.isTold(/^g4 was a blunder/);
    await player.press("Try it again");
    await player.isTold(/2\. g4 was a blunder\. Find a better move for White/);
    await hasCount(player, ".flat-route-best, .engine-lines button, .evaluation-bar-text", 0);
    await player.tap("h2", "h3");
    await player.isTold(/h3 allows a forced mate\. Black answers Qh4\+/);
    await hasCount(player, ".flat-route-best", 1);
    await isAccessible(player);
    await player.press("Try another");
    await player.press("Show the answer");
    await player.isTold(new RegExp(`The best move is ${best}`));
    await player.sees(".retry h2", /The answer/);
    await player.press("Finish");
    await player.sees(".tree-list", /g4\?\?Blunder[^.]*\. \S+ was best/);
    assert.doesNotMatch(await exported(player), /\( ?2\. h3/);
  });

  test("another move that is as good is accepted, and the next mistake follows", WIDE, async (player) => {
    const fault = "{[%eval 0] Blunder. Ra8# was best. [%review 0,a1a8,0]}";
    await open(
      player,
      `[FEN "7k/6pp/8/8/8/8/8/RR4K1 w - - 0 1"]\n\n1. Kg2 ${fault} Kg8 {[%eval 0]} 2. Kg1 {[%eval 0] Mistake. Rb7 was best. [%review 0,b1b7,0]} *`,
    );
    await player.press("Retry White's mistakes");
    await player.type("Rb8");
    await player.isTold(/Rb8# is about as good/);
    await player.press("Next mistake");
    await player.isTold(/2\. Kg1 was a mistake/);
    await player.type("Kg1");
    await player.isTold(/Kg1 is the move that was played/);
    await player.press("Finish");
    await hasTree(player, "1. Kg2 | >1. Rb8# | 1… Kg8 2. Kg1");
  });

  test("the page and the terminal write the same review, in place of each other's", WIDE, async (player) => {
    const game = '[Black "<b>Bob</b>"]\n\n1. f3 {[%eval 9.99] Mine} e5 2. g4!';
    await open(player, orrery(game, "review", "-", "--nodes", "1000"), 0);
    await player.sees('.report[data-colour="white"]', /2\. g4 Blunder/);
    await player.sees('.report[data-colour="black"]', /<b>Bob<\/b>/);
    await keys(player, "End");
    await player.type("Nc6");
    await player.press("Review again");
    await player.sees('[role="log"] p:last-child', /The review is ready/);
    await isAt(player, /Nc6/);
    const text = await exported(player);
    assert.match(text, /\} \{\[%eval 9\.99\] Mine\}.* g4 \$1 \{\[%eval #-1\] Blunder/);
    for (const pgn of [`${game} Nc6 *`, text])
      assert.equal(orrery(pgn, "review", "-").replace(/\s+/g, " "), text);
  });

  test("it shows its progress, outlasts a reload, and changes nothing if cancelled", WIDE, async (player) => {
    const steps = ["36", "45"].flatMap(([white, black]) =>
      [..."abcdefgh"].map((file) => `${file}${white} ${file}${black}`),
    );
    await open(player, `${steps.join(" ")} *`, 0, {});
    await player.press("Review the game");
    await player.sees(".review", /Reviewing the game… [1-9]/);
    await player.page.reload();
    await player.press("Cancel");
    await player.button("Review the game").waitFor();
    assert.match(player.page.url(), /#\/analysis\/test$/);
    await hasCount(player, ".engine-lines button", 3);
    assert.doesNotMatch(await exported(player), /%eval/);
  });
});
