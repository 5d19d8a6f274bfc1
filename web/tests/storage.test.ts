import assert from "node:assert/strict";
import { Player, recordText } from "./support/player";
import { DESKTOP, suite } from "./support/suite";

async function startOrthodox(player: Player): Promise<void> {
  await player.visit("new/chess");
  await player.choose("At this screen");
  await player.press("Start the game");
}

async function secondTab({ page, url }: Player): Promise<Player> {
  const other = new Player(await page.context().newPage(), url);
  await other.visit("game/test");
  return other;
}

function fillStorage(): void {
  for (let size = 1 << 22, count = 0; size >= 1; ) {
    try {
      localStorage.setItem(`filler${count++}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

suite(
  "storage",
  (test) => {
    test(
      "a game survives a reload and a closed tab, and a backup is advised once",
      DESKTOP,
      async (player) => {
        await player.open("spherical");
        await player.visit();
        assert.equal(await player.text(".notices"), "");
        await player.visit("game/test");
        await player.move("e2 e4");
        await player.page.reload();
        await player.hasMoves("e4");
        await player.move("e7 e5");
        const later = new Player(await player.page.context().newPage(), player.url);
        await player.page.close();
        await later.visit();
        await later.sees(".notices", /may clear your games.*Install.*backup/);
        await later.page.reload();
        await later.page.getByRole("link", { name: /Continue Spherical Chess/ }).click();
        await later.hasMoves("e4", "e5");
        await later.visit();
        await later.sees(".resume", /Continue/);
        assert.equal(await later.text(".notices"), "");
      },
    );

    test("when it is full, the page says so and plays on", DESKTOP, async (player) => {
      await player.open("chess");
      await player.page.evaluate(fillStorage);
      await player.typeMoves("e4", "e5");
      await player.sees(".notices", /storage is full/);
      assert.match((await player.downloadPgn()).text, /1\. e4 e5/);
    });

    test("when it is blocked, the page says so and plays on", DESKTOP, async (player) => {
      await player.page.addInitScript(() =>
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("Access is denied for this document.", "SecurityError");
          },
        }),
      );
      await startOrthodox(player);
      await player.sees(".notices", /blocks storage/);
      await player.typeMoves("e4", "e5");
      await player.visit("games");
      await player.sees(".games", /Move 2, White to play/);
    });

    test("damaged and newer games are named and kept, and spoil no other", DESKTOP, async (player) => {
      const cut = recordText("chess").slice(0, 40);
      await player.store({
        "orrery.settings": '{"theme":7,"level":"high","stars":"z9"}',
        "orrery.game.cut": cut,
        "orrery.game.illegal": recordText("chess", undefined, { events: [{ at: 0, move: "e2e5" }] }),
        "orrery.game.newer": '{"version":2}',
        "orrery.game.sound": recordText("chess", undefined, { events: [{ at: 0, move: "e2e4" }] }),
      });
      for (const [id, words] of Object.entries({ cut: /damaged\./, illegal: /damaged: /, newer: /newer/ })) {
        await player.visit(`game/${id}`);
        await player.sees("main", words);
      }
      await player.visit("games");
      await player.sees(".games", /Move 1, Black to play/);
      assert.equal(await player.button("Download what is kept of it").count(), 3);
      assert.match((await player.download("Download all as PGN")).text, /1\. e4/);
      await startOrthodox(player);
      await player.typeMoves("d4");
      assert.equal(await player.page.evaluate(() => localStorage.getItem("orrery.game.cut")), cut);
    });

    test("two tabs on one game follow each other", DESKTOP, async (player) => {
      await player.open("chess");
      const other = await secondTab(player);
      await player.typeMoves("e4");
      await other.hasMoves("e4");
      await other.typeMoves("c5");
      await player.hasMoves("e4", "c5");
    });

    test(
      "a computer game stays one game, outlives its driver, and stays deleted",
      DESKTOP,
      async (player) => {
        await player.open("chess", undefined, { computer: { colour: "black", level: 1, seed: 1 } });
        const other = await secondTab(player);
        await player.type("e4");
        await Promise.all([player.hasPlayed(2), other.hasPlayed(2)]);
        await other.type("Nf3");
        await player.hasPlayed(3);
        await other.page.close();
        await player.hasPlayed(4);

        const list = new Player(await player.page.context().newPage(), player.url);
        await list.visit("games");
        await list.sees(".games", /Move 3, White to play/);
        await list.press("Delete this game");
        await list.press("Delete");
        await player.sees("main", /deleted in another tab/);
        await player.page.reload();
        await player.sees("main", /not kept in this browser/);
      },
    );
  },
  { flags: ["--disable-3d-apis"] },
);
