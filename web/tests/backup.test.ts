import "./support/globals";
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { checksum } from "../src/state/share/link";
import { readBackup } from "../src/state/storage/backup";
import { mergeStored } from "../src/state/storage/merge";
import { isStoredKey } from "../src/state/storage/stored-keys";
import progress from "./fixtures/progress-version-1.json";
import samples from "./fixtures/stored-version-1.json";
import { loadLibrary } from "./support/library";
import { eventsOf, FLAT_VIEWS, type Player, recordText } from "./support/player";
import { seeded } from "./support/random";
import { PHONE, suite } from "./support/suite";

type Stored = Record<string, string>;

const ALL: Stored = Object.fromEntries(
  Object.entries({ ...samples, ...progress }).map(([key, fields]) => [key, JSON.stringify(fields)]),
);

function backupOf(stored: Stored, version = 1): string {
  const entries = Object.entries(stored);
  return JSON.stringify({
    format: "orrery-backup",
    version,
    checksum: checksum(JSON.stringify(entries)),
    stored: entries,
  });
}

function merged(ours: Stored, theirs: Stored): Stored {
  const all = { ...ours };
  for (const [key, text] of Object.entries(theirs)) {
    assert.ok(isStoredKey(key));
    Object.assign(all, Object.fromEntries(mergeStored(key, text, (name) => all[name] ?? null)));
  }
  return all;
}

const one = (key: string, fields: object): Stored => ({ [key]: JSON.stringify({ version: 1, ...fields }) });
const game = (moves: string): Stored => ({
  "orrery.game.a": recordText("chess", undefined, {
    id: "a",
    created: 1,
    updated: 1,
    events: eventsOf(moves),
  }),
});
const fieldsOf = (stored: Stored) => Object.values(stored).map((text) => JSON.parse(text));

describe("merging a backup", () => {
  before(loadLibrary);

  it("takes the longer of two copies of a game, and keeps both if they part", () => {
    assert.deepEqual(merged(game("e2e4"), game("e2e4 e7e5")), game("e2e4 e7e5"));
    assert.deepEqual(merged(game("e2e4 e7e5"), game("e2e4")), game("e2e4 e7e5"));
    const both = merged(game("e2e4 e7e5"), game("e2e4 c7c5"));
    assert.deepEqual(
      fieldsOf(both).map(({ events, copyOf }) => [events[1].move, copyOf]),
      [
        ["e7e5", undefined],
        ["c7c5", "a"],
      ],
    );
    assert.deepEqual(merged(both, game("e2e4 c7c5")), both);
  });

  it("keeps both versions of an analysis that was changed on each device", () => {
    const analysis = (pgn: string, changed: boolean) => one("orrery.analysis.a", { pgn, changed });
    const pgns = (ours: Stored, theirs: Stored) => fieldsOf(merged(ours, theirs)).map(({ pgn }) => pgn);
    assert.deepEqual(pgns(analysis("ours", true), analysis("theirs", true)), ["ours", "theirs"]);
    assert.deepEqual(pgns(analysis("ours", true), analysis("theirs", false)), ["ours"]);
    assert.deepEqual(pgns(analysis("ours", false), analysis("theirs", true)), ["theirs"]);
  });

  it("counts a result once, and never trades a finished game's result for another", () => {
    const results = (...entries: [id: string, revision: number, score: number][]) =>
      one("orrery.results", {
        entries: entries.map(([id, revision, score]) => ({ id, at: 1, revision, score })),
      });
    assert.deepEqual(
      merged(results(["a", 1, 0], ["b", 0, 0]), results(["a", 1, 1], ["b", 1, 1], ["c", 0, 0])),
      results(["a", 1, 0], ["b", 1, 1], ["c", 0, 0]),
    );
  });

  it("joins lessons and puzzles, and leaves this device's settings", () => {
    const device = (name: string, bestStreak: number, tried: string, settings: object) => ({
      ...one("orrery.lessons", { done: { space: [name], [name]: ["x"] } }),
      ...one("orrery.puzzles", { bestStreak, solved: [name], tried: [tried] }),
      ...one("orrery.settings", settings),
    });
    assert.deepEqual(
      fieldsOf(merged(device("a", 1, "b", { level: 3 }), device("b", 4, "c", { level: 9, sound: false }))),
      [
        { version: 1, done: { space: ["a", "b"], a: ["x"], b: ["x"] } },
        { version: 1, bestStreak: 4, solved: ["a", "b"], tried: ["c"] },
        { version: 1, level: 3, sound: false },
      ],
    );
  });

  it("puts a sound text in place of a damaged one, which is kept aside", () => {
    assert.deepEqual(merged({ "orrery.game.a": "{" }, game("e2e4")), {
      ...game("e2e4"),
      "orrery.damaged.orrery.game.a": "{",
    });
    assert.deepEqual(merged(game("e2e4"), { "orrery.game.a": "{" }), game("e2e4"));
  });

  it("refuses a file with any character changed, lost or added, unless its contents are whole", () => {
    const [text, random] = [backupOf(ALL), seeded(16)];
    for (let round = 0; round < 2000; round++) {
      const at = Math.floor(random() * text.length);
      const added = '",[]{}\\0 é'.charAt(Math.floor(random() * 12));
      const damaged = text.slice(0, at) + added + (round % 10 ? text.slice(at + (round % 3)) : "");
      try {
        assert.deepEqual(Object.fromEntries(readBackup(damaged)), ALL);
      } catch (error) {
        assert.match(
          String(error),
          /^Error: This (backup is damaged|is not a backup|backup was made by a newer)/,
        );
      }
    }
  });
});

const stored = ({ page }: Player): Promise<Stored> => page.evaluate(() => ({ ...localStorage }));

async function restore(player: Player, file: string | Buffer, words: RegExp): Promise<void> {
  const chosen = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(file) };
  await player.page.getByLabel("Choose a backup").setInputFiles(chosen);
  await player.sees(".outcome", words);
}

suite("the backup", (test) => {
  test("holds everything, and joins it to what another device has", PHONE, async (player) => {
    await player.store(ALL);
    await player.visit("backup");
    const { name, text } = await player.download("Download a backup");
    assert.match(name, /^orrery-backup-\d{4}-\d\d-\d\d\.json$/);

    const other = await player.another();
    await other.store(game("e2e4"));
    await other.visit("backup");
    // As Notepad saves it.
    await restore(
      other,
      Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
      /2 games and 1 analysis/,
    );
    assert.deepEqual(await stored(other), { ...ALL, ...game("e2e4") });
    await restore(other, text, /here already/);
    await other.visit("progress/spherical");
    await other.sees(".tallies", /Rated games2Best level beaten3/);
  });

  test(
    "changes nothing if it is damaged, newer, foreign or too large for the browser",
    PHONE,
    async (player) => {
      await player.store(FLAT_VIEWS);
      await player.visit("backup");
      const huge = one("orrery.analysis.huge", { pgn: "x".repeat(6e6) });
      for (const [file, reason] of [
        [backupOf(ALL).slice(0, -40), /cut short or changed/],
        [backupOf(ALL, 2), /made by a newer Orrery/],
        ["1. e4 e5 *", /not a backup of Orrery/],
        [backupOf({ ...ALL, ...one("orrery.game.z", { version: 2 }) }), /made by a newer Orrery/],
        [backupOf({ ...ALL, ...huge }), /no room/],
        [" ".repeat(20e6 + 1), /up to 20 MB/],
      ] as const) {
        await restore(player, file, new RegExp(`${reason.source}.*Nothing was changed`));
        assert.deepEqual(await stored(player), FLAT_VIEWS);
      }
      await player.visit("import");
      await player.page.getByRole("textbox").fill(backupOf(ALL));
      await player.press("Read it");
      await player.sees('[role="alert"]', /This file is a backup/);
    },
  );
});
