import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { PIECE_ART } from "../src/views/flat/piece-art";
import { eventually, FLAT_VIEWS, type Player } from "./support/player";
import { DESKTOP, PHONE, suite } from "./support/suite";
import { orrery } from "./support/terminal";

const NAME = '<img src=x onerror=alert(1)> "Zoë"';
const ANNOTATED = `[Event "Club night"]
[White "${NAME.replaceAll('"', '\\"')}"]
[Variant "Spherical"]
[Result "0-1"]

{Before it all} 1. e4 $1 {[%clk 0:04:58] <b>bold</b>} ({Or} 1. Nf3 $2 e5 (1... d5)) 1... e5 0-1`;

async function paste(player: Player, text: string): Promise<void> {
  await player.visit("import");
  await player.page.getByRole("textbox", { name: "PGN, FEN or a link" }).fill(text);
  await player.press("Read it");
}

const formatted = (pgn: string): string => orrery(pgn, "pgn", "format", "-");

async function send(player: Player): Promise<string> {
  await player.press("Share");
  const link = await player.field("Link");
  await player.press("Copy: Link");
  await player.button("Copied: Link").waitFor();
  await player.press("Close");
  return link;
}

async function beginByLink(player: Player): Promise<void> {
  await player.store(FLAT_VIEWS);
  await player.visit("new/spherical");
  await player.choose("By link");
  await player.press("Start the game");
}

suite("import, export and play by link", (test) => {
  test("a pasted game comes back whole as PGN, and by its link elsewhere", DESKTOP, async (player) => {
    await player.store(FLAT_VIEWS);
    await paste(player, ANNOTATED);
    await player.sees("main", /<img src=x onerror=alert\(1\)> "Zoë"/);
    await player.press("Share");
    assert.equal((await player.download("Download PGN")).text, formatted(ANNOTATED));

    const friend = await player.another();
    await friend.store(FLAT_VIEWS);
    await friend.page.goto(await player.field("Link to the game"));
    await friend.press("Share");
    assert.equal(await friend.field("PGN"), formatted(ANNOTATED));
    await friend.page.goto((await player.field("Link to the game")).slice(0, -30));
    await friend.sees("main", /cut short/);
  });

  test("a file lists its games, repairs and faults, whether chosen or dropped", PHONE, async (player) => {
    const games = `[Event "One"]\n[White "Müller"]\n\n1. e4 e5 2. nf3 *\n\n[Event "Two"]\n\n1. e5 *\n\n${ANNOTATED}`;
    await player.store(FLAT_VIEWS);
    await player.visit("import");
    const buffer = Buffer.from(`\ufeff${games.replaceAll("\n", "\r\n")}`, "utf16le");
    await player.page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "a.pgn", mimeType: "text/plain", buffer });
    await player.sees("[role=status]", /^3 games\. 1 cannot be read/);
    await player.sees(
      ".imported li:nth-child(1)",
      /Müller – Black.*Orthodox chess · 2 moves.*"nf3" was read as Nf3/,
    );
    await player.sees(".imported li:nth-child(2)", /Game 2 cannot be read\. Line 8: .*e5/);
    await player.sees(".imported li:nth-child(3)", /Spherical Chess · 1 move · 0–1/);
    await player.press("Mend line 8");
    await player.page.keyboard.type("1. d4 *");
    await player.press("Read it");
    await player.sees("[role=status]", /^3 games\.$/);
    await player.sees(".imported", /Müller/);

    await player.visit("games");
    await player.page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["1. e4/B e5/B *"], "b.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    });
    await player.sees(".imported", /^[^·]*Game 1Space Chess · 1 move/);
    await player.choose("Spherical");
    await player.sees(".imported", /Game 1 cannot be read/);
  });

  test("a FEN is read, and text that is neither says so", DESKTOP, async (player) => {
    await player.store(FLAT_VIEWS);
    await paste(player, " 4k3/8/8/8/8/8/8/R3K3 b \n");
    await player.page.getByRole("button", { name: /A position/ }).click();
    await player.press("Share");
    assert.equal(await player.field("FEN"), "4k3/8/8/8/8/8/8/R3K3 b - - 0 1");
    await paste(player, "8/8/8/8/8/8/8/R3K3 w");
    await player.sees(".imported", /Black has no king/i);
    await paste(player, "Dear all, see you on Tuesday");
    await player.sees(".failed", /No game|cannot be read/);
  });

  test("a position is exported as FEN, SVG and PNG, with the page's own pieces", DESKTOP, async (player) => {
    await player.store(FLAT_VIEWS);
    await player.open("spherical");
    await player.typeMoves("e4", "e5");
    await player.press("Previous move");
    await player.press("Export");
    assert.equal(await player.field("FEN"), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
    const svg = (await player.download("Download SVG")).text;
    for (const [role, { parts, shade, lines }] of Object.entries(PIECE_ART)) {
      const group = new RegExp(`<g id="orrery-white-${role}".*?</g>`).exec(svg)?.[0] ?? "";
      const outlines = [...group.matchAll(/ d="([^"]*)"/g)].map(([, path]) => path);
      assert.deepEqual(outlines, [...parts, shade, parts.at(-1), lines].filter(Boolean), role);
    }
    const [file] = await Promise.all([player.page.waitForEvent("download"), player.press("Download PNG")]);
    const png = await readFile(await file.path());
    assert.equal(png.toString("latin1", 1, 4), "PNG");
    assert.equal(png.readUInt32BE(16), 2 * Number(/<svg[^>]* width="(\d+)"/.exec(svg)?.[1]));
  });

  test("two friends play to an agreed draw, and an old link changes nothing", DESKTOP, async (white) => {
    await beginByLink(white);
    await white.typeMoves("d4");
    await white.press("Undo");
    await white.typeMoves("e4");
    const first = await send(white);
    await eventually(async () => assert.ok(await white.button("Undo").isDisabled()));
    await white.page.goto(first);
    await white.sees("h1", /Your own link/);
    await white.press("Open my game");

    const black = await white.another();
    await black.store(FLAT_VIEWS);
    await black.page.goto(first);
    await black.hasMoves("e4");
    await black.typeMoves("e5");
    await black.type("d4");
    await black.press("Draw");
    await paste(white, await send(black));
    await white.hasMoves("e4", "e5");
    await white.isTold(/offers a draw/);
    await white.press("Accept draw");
    await white.press("Rematch");
    await white.button("Go on without sending").waitFor();
    await white.press("Close");
    const last = await send(white);
    await white.sees(".result", /A draw/);
    assert.equal(await send(white), last);
    await black.page.goto(last);
    await black.sees(".result", /A draw/);
    await black.page.goto(first);
    await black.sees(".notices", /an earlier one/);
    await black.hasMoves("e4", "e5");
  });

  test("a reply whose earlier moves differ is flagged, and both games are kept", DESKTOP, async (white) => {
    await beginByLink(white);
    await white.typeMoves("e4");
    const first = await send(white);
    const replies: string[] = [];
    for (const move of ["e5", "d5"]) {
      const black = await white.another();
      await black.store(FLAT_VIEWS);
      await black.page.goto(first);
      await black.hasMoves("e4");
      await black.typeMoves(move);
      replies.push(await send(black));
    }
    await white.page.goto(replies[0] ?? "");
    await white.hasMoves("e4", "e5");
    await white.page.goto(replies[1] ?? "");
    await white.sees("main", /The moves differ.*Your copy has 1\.\.\. e5, but the link has 1\.\.\. d5/);
    await white.press("Go on from the link");
    await white.hasMoves("e4", "d5");
    await white.visit("games");
    await eventually(async () => assert.equal(await white.page.locator(".games li").count(), 2));
  });
});
