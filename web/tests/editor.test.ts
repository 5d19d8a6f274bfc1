import "./support/globals";
import assert from "node:assert/strict";
import { pack } from "../src/state/share/link";
import { isAccessible } from "./support/accessible";
import { BOARD, eventually, FLAT_VIEWS, type Player } from "./support/player";
import { DESKTOP, PHONE, suite } from "./support/suite";

const EMPTY = "8/8/8/8/8/8/8/8";

const fenOnShow = ({ page }: Player): Promise<string> =>
  page.getByLabel("FEN of this set-up", { exact: true }).inputValue();
const hasFen = (player: Player, fen: string): Promise<void> =>
  eventually(async () => assert.equal(await fenOnShow(player), fen));

async function paste(player: Player, fen: string): Promise<void> {
  await player.page.getByLabel("Paste a FEN").fill(fen);
  await player.press("Load");
}

async function open(player: Player, address: string): Promise<void> {
  await player.store(FLAT_VIEWS);
  await player.visit(address);
}

/** Copies a position on a phone, and asks about it. */
async function dispute(player: Player, variant: string, fen: string): Promise<void> {
  await open(player, `edit/${variant}`);
  await player.press("Details");
  await paste(player, fen);
  await player.press("Is this legal?");
  await player.page.locator(".answer").waitFor();
}

suite('the position editor, and "Is this legal?"', (test) => {
  test(
    "places, moves and removes pieces, says what is wrong, and keeps the set-up",
    DESKTOP,
    async (player) => {
      await open(player, "edit/chess");
      await player.press("Clear");
      await player.isTold(/2 things to mend: White has no king\. Black has no king\./);
      assert.ok(await player.button("Is this legal?").isDisabled());
      await player.press("White king");
      await player.tap("e1");
      await player.press("Black king");
      await player.tap("e8");
      await player.press("White rook");
      await player.tap("e4", "a4", "a4", "b4");
      await player.isTold(/Black is in check from the rook on e4/);
      await player.page.locator(".flat-route-fault").waitFor({ state: "attached" });
      await player.press("Move");
      await player.tap("e4", "h1");
      await player.press("Remove");
      await player.tap("b4");
      await hasFen(player, "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
      await player.page.getByRole("checkbox", { name: "White rook on h1" }).uncheck();
      await player.press("White to move");
      await player.press("Start");
      await player.press("Undo");
      await player.page.reload();
      await hasFen(player, "4k3/8/8/8/8/8/8/4K2R b - - 0 1");
      await isAccessible(player);
      await player.choose("Spherical");
      await player.choose("Orthodox");
      await player.press("Play");
      await player.choose("At this screen");
      await player.press("Start the game");
      await player.typeMoves("Kd7", "Rh7");
      await player.hasMoves("Kd7", "Rh7+");
    },
  );

  test("loads an invalid FEN to be mended, and refuses an unreadable one", DESKTOP, async (player) => {
    await open(player, "edit");
    await paste(player, "P3k3/8/8/8/8/8/8/4K3 b K - 3 9");
    await player.isTold(/pawn on a8.*castling right was dropped/);
    await player.press("Read it all");
    await player.sees(".dialog", /pawn on a8.*castling right was dropped/);
    await player.press("Close");
    await paste(player, "4k3/8 w");
    await player.sees(".fen-entry p", /has 2 ranks, not 8/);
    await player.tap("a8", "a4");
    await hasFen(player, "4k3/8/8/8/P7/8/8/4K3 b - - 3 9");
    await player.choose("a4");
    await hasFen(player, "4k3/8/8/8/P7/8/8/4K3 b - a3 3 9");
    await paste(player, "4k3/8/8/8/Pp6/8/P7/4K3 b - a3");
    await player.isTold(/that double step does not fit/);
    await player.press("Analyse");
    await player.page.waitForURL(/#\/analysis/);
  });

  test("works on the globe and the tower", DESKTOP, async (player) => {
    await player.visit("edit/spherical");
    await player.press("Black queen");
    await player.tap("e4");
    await eventually(async () => assert.match(await fenOnShow(player), /\/4q3\//));
    await player.press("Real globe");
    await player.sees(".globe-guide", /anticlockwise/);
    await player.press("Close");
    await player.choose("Space");
    await player.press("White knight");
    await player.tap("Bd3");
    await eventually(async () => assert.match(await fenOnShow(player), /\|8\/8\/8\/8\/8\/3N4\/8\/8\|/));
  });

  test("says so when a link or the kept set-up is damaged", PHONE, async (player) => {
    await player.store({
      ...FLAT_VIEWS,
      "orrery.editor.chess": '{"version":1,"setup":{"variant":"chess","fen":"?"}}',
    });
    await player.visit("edit/chess");
    await player.sees(".notices", /damaged/);
    await player.visit("legal/1.abc.x");
    await player.sees("main", /cut short/);
  });

  test("explains moves played in from the opening", PHONE, async (player) => {
    await open(player, "legal");
    await player.page.getByRole("link", { name: "Play the moves in" }).tap();
    await player.page.locator(BOARD).waitFor();
    await player.tap("g1", "e2");
    await player.sees(".verdict", /Not legal.*own pawn is on e2/);
    await player.type("O-O");
    await player.sees(".verdict", /stands between your king and rook/);
    await player.tap("e7", "e5");
    await player.sees(".verdict", /it is White's move/);
    await player.tap("h2", "h4");
    await player.sees(".verdict", /Legal: h4/);
    await player.type("g5");
    await player.page.reload();
    await player.type("hxg5");
    await player.sees(".verdict", /Legal: hxg5.*takes pawn on g5/);
    assert.equal(await player.page.locator(".ruling").count(), 0);
    await player.press("Take back");
    await player.visit("legal");
    await player.page.getByRole("link", { name: "Carry on" }).tap();
    await player.press("Edit");
    await player.press("Details");
    await eventually(async () => assert.match(await fenOnShow(player), / w KQkq g6 0 2$/));
  });

  test("tries each level, and names the square that the answer depends on", PHONE, async (player) => {
    await open(player, "legal/space");
    await player.tap("Ca2", "Ca4");
    await player.sees(".verdict", /Legal: a4\/B.*up to level B/);
    assert.equal(await player.page.locator(".ruling").count(), 0);
    await player.press("Level C");
    await player.sees(".verdict", /Not legal.*must transfer to level B/);
    await player.press("Level A");
    await player.sees(".verdict", /a4 is not a star/);
    await player.sees(".ruling", /Depends on a setting.*has a star on a4, this move would be legal/);
    await player.tap("Ce2", "Ce4");
    await player.sees(".verdict", /Which level\?.*A or B/);
    await player.press("Level A");
    await player.sees(".ruling", /no star on e4, this move would be illegal/);

    // The try is answered afresh for the set on the table, and then a set that forbids it keeps its position.
    const toggle = async (square: string): Promise<void> => {
      for (const button of ["Your set", square, "Done"]) await player.press(button);
    };
    await toggle("e4");
    await player.sees(".verdict", /Not legal.*e4 is not a star/);
    await toggle("e4");
    await player.sees(".verdict", /Legal: e4\/A/);
    await player.type("a5");
    await toggle("e4");
    await player.sees(".verdict", /Legal: a5\/B/);
    await player.page.reload();
    await player.sees("main", /White: .* Ae4 .*Black: .* Ba5/);
  });

  test("remembers a double step that only the other setting lets a pawn take", PHONE, async (player) => {
    await dispute(player, "space", "4k3/8/8/1P6/8/8/8/8|8/8/8/p7/8/8/8/8|8/8/8/8/8/8/8/4K3 w - Ba6");
    await player.type("bxa6");
    await player.sees(".verdict", /Not legal.*departure setting\), this move would be legal/);
    await player.press("Edit");
    await player.press("Details");
    await player.page.getByText("Match your own set").tap();
    await player.choose("Departure level");
    await player.press("Close");
    await player.press("Is this legal?");
    await player.type("bxa6");
    await player.sees(".verdict", /Legal: bxa6\/A.*en passant/);
  });

  test("keeps to the player's set, and asks before it replaces a set-up", DESKTOP, async (player) => {
    const { page } = player;
    await open(player, "edit/space");
    await paste(player, `4k3/8/8/8/8/8/8/8|${EMPTY}|8/8/8/8/8/8/8/1R2K3 w`);
    await player.press("Is this legal?");
    for (const button of ["Your set", "b3", "Done"]) await player.press(button);
    await page.goBack();
    await player.press("White pawn");
    await player.tap("Ch3");
    const own = await fenOnShow(player);
    await player.press("Is this legal?");
    await player.type("Rb3/A");
    await player.sees(".verdict", /^Legal: Rb3\/A/);

    const theirs = `edit/${pack('[Variant "Space"]\n[StarSquares "a3"]\n\n1. a3/A *')}`;
    await player.visit(theirs);
    await player.press("Keep mine");
    await hasFen(player, own);
    await player.visit("games");
    await player.visit(theirs);
    await player.press("Replace it");
    await player.press("h5");
    await page.reload();
    await player.sees(".bar", /Not your set/);
    await player.press("Share");
    await page.goto(await player.field("Link to the position"));
    await player.sees(".bar", /Unusual rules/);
    for (const button of ["More", "Rules"]) await player.press(button);
    await player.sees(".rules-sheet", /^Unusual rules\. This game has other stars: a3, h5\./);
    await player.visit("edit/space");
    await player.sees('.marks-board [aria-pressed="true"] small', /^c6\nf6\nd5\ne5\nd4\ne4\nb3\nc3\nf3$/);
  });

  test("shows why each escape from a mate fails", PHONE, async (player) => {
    await dispute(player, "space", `4k3/8/8/8/8/8/8/8|1R6/8/8/8/8/8/8/8|8/8/8/8/8/8/r7/r5K1 w`);
    await player.sees(".standing", /Checkmate: Black wins.*star on b1, this would not be checkmate/);
    await player.sees(".escapes", /King to h1.*King to f1, then to level B.*Rook Bb8 to b1, then to level C/);
    await player.page.getByRole("button", { name: "King to g2" }).tap();
    await player.page.locator(".flat-route-fault").waitFor({ state: "attached" });
    await isAccessible(player);
    await dispute(player, "spherical", "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w");
    await player.sees(".escapes", /cannot step awayKing to f2.*King to a1 over the south pole/);
    await dispute(player, "chess", "7k/5Q2/8/8/8/8/8/K7 b");
    await player.sees(".standing", /Stalemate/);
    await dispute(player, "space", `4k3/8/8/8/8/8/8/4K2B|${EMPTY}|${EMPTY} w`);
    await player.sees(".standing", /Dead position/);
  });

  test("lets go of a player who leaves as soon as it opens", DESKTOP, async (player) => {
    await open(player, "games");
    await player.page.evaluate(() => {
      const watcher = new MutationObserver(() => {
        if (!document.querySelector("main.editor")) return;
        watcher.disconnect();
        location.hash = "#/import";
      });
      watcher.observe(document.body, { childList: true, subtree: true });
      location.hash = "#/edit";
    });
    await player.sees("h1", /^Import$/);
    await player.page.reload();
    await player.sees("h1", /^Import$/);
  });
});
