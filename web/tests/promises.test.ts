// What players keep and send must open in every later Orrery. If a test here fails, mend the page and leave the
// fixtures alone. A new version of a format gets a new fixture beside them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { KEY_PREFIXES, SINGLE_KEYS } from "../src/state/storage/stored-keys";
import links from "./fixtures/links-version-1.json";
import online from "./fixtures/online-version-1.json";
import progress from "./fixtures/progress-version-1.json";
import released from "./fixtures/stored-version-1.json";
import { PASSWORD } from "./support/members";
import { BOARD, eventually, PATIENCE_MS, type Player } from "./support/player";
import { suite, WIDE } from "./support/suite";

const samples = { ...released, ...progress, ...online };

/** An address after the "#/", its screen's heading, and something else that the screen says. */
type Route = readonly [address: string, heading: string, words?: RegExp];

const ROUTES: readonly Route[] = [
  ["", "Orrery"],
  ["games", "Your games"],
  ["game/old", "Space Chess", /The computer wins/],
  ["new/chess", "Orthodox chess", /Start the game/],
  ["new/space/challenge", "Space Chess", /Create the game/],
  ["new/space/invite", "Space Chess", /Create the game/],
  [`new/${links.position}`, "Spherical Chess", /Start the game/],
  [`letter/${links.letter}`, "Space Chess", /Nf6\/B/],
  ["rated/space", "Play rated", /Start the rated game/],
  ["progress", "Progress"],
  ["progress/space", "Progress", /0 of 2 endings/],
  ["more", "More"],
  ["backup", "Backup"],
  ["lessons", "Learn"],
  ["import", "Import"],
  ["rules/spherical", "Spherical Chess", /pole/],
  ["print/space", "Space Chess", /Level A.*Level B.*Level C.*Ending the game/],
  ["learn/spherical", "Bishop over a pole"],
  ["learn/spherical/lap", "No full laps"],
  ["practise", "Practise mates"],
  ["practise/spherical/queen", "Queen"],
  ["puzzles", "Puzzles"],
  ["puzzles/spherical", "Puzzles", /Only in Spherical/],
  ["puzzles/spherical/02rqj5", "Spherical Chess", /mate in 2/i],
  ["puzzles/spherical/daily", "Spherical Chess", /of the day/],
  ["puzzles/space/run", "Three-minute run"],
  ["puzzles/spherical/next/own", "Spherical Chess", /you played Ke2/],
  ["analyse/space", "Analysis"],
  ["analyse/space/openings", "Analysis", /an engine’s opinion/],
  [`analyse/${links.study}`, "Analysis", /Über den Pol/],
  [`analyse/${links.study}/3/black`, "Analysis", /Über den Pol/],
  [`analyse/${links.study}/3/black/openings`, "Analysis", /an engine’s opinion/],
  [`analyse/${links.study}/3/black/review`, "Analysis", /Reviewing the game|inaccurac/],
  ["analysis/old", "Analysis", /Zoë/],
  ["analysis/old/review", "Analysis", /Reviewing the game|inaccurac/],
  ["edit", "Set-up"],
  ["edit/space", "Set-up"],
  [`edit/${links.dispute}`, "Set-up"],
  ["legal", "Is this legal?", /Copy the position/],
  ["legal/spherical", "Is this legal?"],
  [`legal/${links.dispute}`, "Is this legal?", /White to move/],
  ["online", "Play online"],
  ["account", "Account", /Sign up/],
  ["privacy", "What the server stores"],
  ["leaderboard", "Leaderboard", /Nobody has played/],
  ["member/Ana", "Ana", /No rated games yet/],
  ["event/new", "Run an event", /needs an account/],
  ["event/ID", "No event to open", /no such event/],
  ["event/ID/projector", "No event to open", /no such event/],
  ["new/space/challenge/Ana", "Space Chess", /Send the challenge/],
  ["online/ID", "No game to open", /no such game/],
  ["online/ID/INVITATION", "No game to open", /no such game/],
  ["private-do-not-share/ID/SECRET", "No game to open", /no such game/],
];

/** An address after "embed.html#/", and something that only its page has. Other sites' pages hold these. */
const EMBEDS: readonly (readonly [address: string, selector: string])[] = [
  [`1/game/${links.study}`, '.remark:text("Über den Pol")'],
  [
    `1/game/${links.study}/view=discs/theme=dark/move=3/side=black`,
    '[data-theme="dark"] main:has(.flat-discs):has([aria-current="true"]:has-text("c5")) [href$="/3/black"]',
  ],
  [`1/game/${links.position}`, ':text("White to move")'],
  ["1/puzzle/spherical/02rqj5", ':text("mate in 2")'],
  ["1/puzzle/space/daily", '.puzzle-task:has-text("Space Chess")'],
];

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
const sources = filesIn("src").map((path) => ({ path, text: readFileSync(path, "utf8") }));

describe("the lists of promises", () => {
  it("have a sample of every stored key", () => {
    const sampled = Object.keys(samples);
    for (const key of SINGLE_KEYS) assert.ok(sampled.includes(key), `${key} has no sample`);
    for (const prefix of KEY_PREFIXES)
      assert.ok(
        sampled.some((key) => key.startsWith(prefix)),
        `${prefix}ID has no sample`,
      );
    // The compiler holds that file's callers to the list of keys. The start only reads the language.
    const storing = sources.filter(({ text }) => /localStorage|sessionStorage|indexedDB|\.cookie/.test(text));
    assert.deepEqual(
      storing.map(({ path }) => path),
      ["src/start.ts", "src/state/storage/storage.ts"],
    );
  });

  it("have every route that the page leads to", () => {
    const made = /\b(?:linkTo|goTo|renameTo|replaceWith|fullLink)\(\s*"([^"]+)"/g;
    const used = sources.flatMap(({ text }) => [...text.matchAll(made)].map(([, name]) => name));
    assert.deepEqual(new Set(["", ...used]), new Set(ROUTES.map(([address]) => address.split("/")[0])));
  });
});

const asStored = (all: object, changes: object = {}): Record<string, string> =>
  Object.fromEntries(
    Object.entries(all).map(([key, fields]) => [key, JSON.stringify({ ...fields, ...changes })]),
  );

const stored = ({ page }: Player): Promise<Record<string, string>> =>
  page.evaluate(() => ({ ...localStorage }));

const chosen = ({ page }: Player): Promise<string[]> =>
  page.locator("label:has(input:checked)").allTextContents();

/** Starts a game on the server in which the sample seat has White. Returns the online samples under its id. */
async function onlineSamples(player: Player, secret: string): Promise<{ game: string; seatAndMove: object }> {
  const [seat, unsent] = [{ ...samples["orrery.seat.GAME"], secret }, samples["orrery.unsent.GAME"]];
  const terms = { setup: { variant: "spherical" }, colour: "white", secret };
  const { game = "", invitation } = await player.askServer({ type: "create", ...terms });
  await player.askServer({ type: "join", game, invitation });
  return { game, seatAndMove: { [`orrery.seat.${game}`]: seat, [`orrery.unsent.${game}`]: unsent } };
}

async function opensSettings(player: Player): Promise<void> {
  await player.visit();
  await player.press("Settings");
  for (const choice of ["Never", "Dark"]) assert.ok((await chosen(player)).includes(choice), choice);
  assert.equal((await chosen(player)).filter((choice) => choice === "Off").length, 2);
  await player.visit("new/space");
  await player.sees("summary", /changed/);
  assert.deepEqual(await chosen(player), [
    "Computer",
    "7",
    "Black",
    "15+10",
    "None",
    "Stars",
    "Departure level",
  ]);
  assert.equal(await player.text('.marks-board [aria-pressed="true"]'), "e4\na3");
  await player.choose("Online");
  assert.deepEqual((await chosen(player)).slice(2, 4), ["3 days", "Anyone in the lobby"]);
  assert.equal(await player.page.getByLabel("Your name").inputValue(), "Zoë");
  await player.page.reload();
  await player.sees("main", /Who may join/);
  await player.visit("new/spherical/invite");
  await player.sees("h1", /Spherical/);
  assert.deepEqual(await chosen(player), ["Online", "Black", "3 days", "Whom I invite"]);
  await player.choose("Computer");
}

async function opensGames(player: Player): Promise<void> {
  await player.visit("game/old");
  await player.hasMoves("a3/A", "Nf6/B");
  await player.sees(".result", /The computer wins.*resign/);
  const { text } = await player.downloadPgn();
  for (const tag of ['KingSquares "-"', 'EnPassantLevel "departure"', 'TimeControl "300+3"', "level 3"])
    assert.ok(text.includes(tag), `${tag} is not in ${text}`);
  await player.visit("game/posted");
  await player.isTold(/Waiting for your friend/);
  await player.visit(`letter/${links.letter}`);
  await player.hasMoves("e4/B", "e5/B", "a3/A", "Nf6/B");
  await player.isTold(/draw/);
  assert.match(player.page.url(), /#\/game\/posted$/);
}

async function opensStudies(player: Player): Promise<void> {
  for (const address of ["analysis/old", `analyse/${links.study}/3/black`]) {
    await player.visit("games");
    await player.visit(address);
    await player.sees(".tree-list", /e4!.*Über den Pol.*e5.*c5.*Nf3.*Nf3/s);
    await player.sees('.tree-move[aria-current="true"]', /c5/);
    await player.page.getByRole("switch", { name: "Engine", checked: false }).waitFor();
    await player.page.locator(`${BOARD}.flat-discs`).waitFor();
  }
  await player.visit("edit");
  const fen = player.page.getByLabel("FEN of this set-up", { exact: true });
  await eventually(async () => assert.match(await fen.inputValue(), /^4k3\/8\/8\/8\/4P3\/8\/8\/4K2R b K /));
  await player.visit("legal");
  await player.page.getByRole("link", { name: /Carry on/ }).click();
  await player.sees("main", /White to move/);
}

async function opensProgress(player: Player): Promise<void> {
  await player.visit("progress/spherical");
  await player.sees(
    ".tallies",
    /\?Rated games2Best level beaten3\nRating\d+\?Solved1Best run7Longest streak2/,
  );
  await player.sees("main", /Over the pole Missed once.*1 puzzle.*1 of 7 endings/);
  await player.visit("lessons");
  await player.sees("main", /2 of \d+ steps.*1 of \d+ steps/);
  await player.visit("puzzles");
  await player.sees(".tallies", /Solved1In a row2Most in a row9$/);
  assert.deepEqual(await chosen(player), ["Spherical Chess", "Hard"]);
  await player.choose("Easy");
  const kept: unknown = JSON.parse((await stored(player))["orrery.puzzles"] ?? "");
  assert.deepEqual(kept, { ...samples["orrery.puzzles"], difficulty: "easy" });
}

/** What a route shows, once that is what was expected or patience has run out. */
const screenAt = ({ page }: Player, ...[address, heading, words]: Required<Route>) =>
  page.evaluate(
    async (wanted) => {
      // Two routes in a row may look alike.
      const before = document.querySelector("main");
      location.hash = `#/${wanted.address}`;
      for (const deadline = Date.now() + wanted.patience; ; ) {
        await new Promise((resolve) => setTimeout(resolve, 20));
        const main = before?.isConnected ? null : document.querySelector("main");
        const screen = { heading: main?.querySelector("h1")?.textContent, text: main?.textContent ?? "" };
        const isThere = screen.heading === wanted.heading && wanted.words.test(screen.text);
        if (isThere || Date.now() > deadline) return screen;
      }
    },
    { address, heading, words, patience: PATIENCE_MS },
  );

suite(
  "promises",
  (test) => {
    test("all that version 1 stored or sent opens whole, and so does each route", WIDE, async (player) => {
      await player.visit();
      const { game, seatAndMove } = await onlineSamples(player, samples["orrery.seat.GAME"].secret);
      await player.store(asStored({ ...samples, ...seatAndMove }));
      for (const opens of [opensSettings, opensGames, opensStudies, opensProgress]) await opens(player);
      // The list of games sends the kept move.
      await player.visit("online");
      await player.sees(".games", /Their move/);
      await player.visit(`online/${game}`);
      await player.hasMoves("Nf3");
      await player.button("Tell them").waitFor();
      assert.equal(await player.button("Keep my seat").count(), 0);
      assert.equal(await player.text(".notices"), "");
      assert.deepEqual(JSON.parse((await stored(player))["orrery.online"] ?? ""), online["orrery.online"]);

      await fetch(new URL("api/v1/sign-up", player.page.url()), {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ name: "Ana", password: PASSWORD }),
      });
      for (const [address, heading, words = /./] of ROUTES) {
        const screen = await screenAt(player, address, heading, words);
        assert.equal(screen.heading, heading, address);
        assert.match(screen.text, words, address);
      }

      const unversioned = Object.entries(await stored(player)).filter(
        ([, text]) => !JSON.parse(text).version,
      );
      assert.deepEqual(
        unversioned.map(([key]) => key),
        ["orrery.puzzles.damaged"],
      );
    });

    test("every address of an embedded board opens", WIDE, async ({ page, url }) => {
      for (const [address, selector] of EMBEDS) {
        await page.goto(`${url}embed.html#/${address}`);
        await page.locator(selector).waitFor();
      }
    });

    test("what a newer Orrery stored is left as it is", WIDE, async (player) => {
      await player.visit();
      const { secret = "" } = await player.askServer({ type: "secret" });
      const { game, seatAndMove } = await onlineSamples(player, secret);
      const newer = asStored({ ...samples, ...seatAndMove }, { version: 2 });
      await player.store(newer);
      await player.visit(`private-do-not-share/${game}/${secret}`);
      await player.typeMoves("e4");
      await player.button("Tell them").waitFor();
      await player.press("Mute");
      await player.visit("analyse/chess");
      await player.page.getByRole("switch", { name: "Engine" }).click();
      await player.visit("edit/chess");
      await player.press("Clear");
      await player.visit("puzzles/space");
      await player.sees(".notices", /puzzle progress was saved by a newer Orrery/);
      for (const address of ["game/old", "analysis/old", `letter/2${links.letter.slice(1)}`]) {
        await player.visit(address);
        await player.sees("main", /by a newer Orrery/);
      }
      assert.deepEqual(await stored(player), newer);
    });
  },
  { flags: ["--disable-3d-apis"] },
);
