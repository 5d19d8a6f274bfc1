// A walk through the screens and their states, for checks that hold on all of them.
import "./globals";
import { pack } from "../../src/state/share/link";
import progress from "../fixtures/progress-version-1.json";
import { fill, PASSWORD } from "./members";
import { eventsOf, type Player, recordText } from "./player";

export const LONGEST_NAME = "Maximiliana Wolfeschlegelsteinha";
const CLOCK = { initialMs: 1_800_000, incrementMs: 0 };
const COMPUTER = { colour: "black", level: 1, seed: 1 } as const;

/** Called once what the selector finds is on show. */
type Check = (selector: string) => Promise<void>;

async function menus(player: Player, check: Check): Promise<void> {
  await player.visit();
  await check(".resume");
  await player.visit("new/space");
  await player.choose("Other");
  await player.page.getByText(player.say("Match your own set")).click();
  await check(".marks-board");
  await player.choose("3+2");
  await player.visit("rules/spherical");
  await check(".rules-sheet");
  await player.visit("games");
  await check(".games");
  await player.visit("game/damaged");
  await check(`text=${player.say("No game to open")}`);
  await player.visit("puzzles");
  await check(`text=${player.say("Puzzle of the day")}`);
  for (const address of ["lessons", "more", "backup", "rated/space", "puzzles/space/run"]) {
    await player.visit(address);
    await check("main h1");
  }
  await player.visit("progress/spherical");
  await check(".rating-graph >> nth=1");
  await player.visit("import");
  await check("textarea");
}

async function games(player: Player, check: Check): Promise<void> {
  await player.visit("game/globe");
  await player.tap("d8", "d4");
  await check('.prompt[data-tone="fault"]');
  await player.chooseView("Discs");
  await player.press("Settings");
  await check("dialog");
  await player.press("Close");
  await player.press("Draw");
  await check("dialog");
  await player.press("Accept");
  await player.chooseView("Both");
  await check(".result");
  await player.press("Review");
  await check(".report");

  await player.visit("game/promotion");
  await player.tap("b7", "b8");
  await check('.asking[data-question="promotion"]');
  await player.visit("game/warning");
  await player.tap("f1", "a6");
  await check('.asking[data-question="warning"]');

  await player.visit("game/tower");
  await player.tap("Ce2", "Ce4");
  await check('.asking[data-question="level"]');
  await player.chooseView("Flat");
  await check(".flat-levels");
  await player.press("Rules");
  await check("dialog .rules-sheet");
  await player.press("Close");
  await player.press("Resign");
  await player.hit(player.page.getByRole("dialog").getByRole("button", { name: player.say("Resign") }));
  await check(".result");
}

async function studies(player: Player, check: Check): Promise<void> {
  await player.visit("learn/space");
  await check(".brief-goal");
  await player.visit("puzzles/space/00hfn7");
  await check('.puzzle[data-stage="solving"]');
  await player.visit("analyse/spherical");
  await player.tap("e2", "e4", "e7", "e5");
  await check(".tree-move >> nth=1");
  await player.press("Arrows");
  await check(".pens");
  await player.drag(await player.find("f1"), await player.find("g8"));
  await player.tap("e5");
  for (const tab of ["Engine", "Notes"]) {
    if (await player.button(tab).isVisible()) await player.press(tab);
    await check(".panels section >> visible=true");
  }
  await player.visit("edit/spherical");
  await player.press("Clear");
  await check('.editor .prompt[data-tone="fault"]');
  await player.hit(
    player.page.getByRole("button", { name: player.say("Start", "starting position"), exact: true }),
  );
  await player.press("Is this legal?");
  await player.type("d1d4");
  await check(".verdict");
}

async function online(host: Player, check: Check): Promise<void> {
  await host.visit("new/spherical/invite");
  await host.page.getByLabel(host.say("Your name")).fill(LONGEST_NAME);
  await host.press("Create the game");
  const link = await host.field("Invitation");
  await check(".invitation");
  const [game, invitation] = link.split("/").slice(-2);
  await host.askServer({ type: "join", game, invitation, name: LONGEST_NAME });
  await check(".game .player.far");
}

export async function tour(player: Player, check: Check): Promise<void> {
  await player.store({
    "orrery.game.globe": recordText("spherical", undefined, { clock: CLOCK, events: eventsOf("e2e4") }),
    "orrery.game.tower": recordText("space", undefined, { updated: 0 }),
    "orrery.game.promotion": recordText("chess", "8/1P5k/8/8/8/8/8/4K3 w - - 0 1", { updated: 0 }),
    "orrery.game.warning": recordText("spherical", undefined, {
      events: eventsOf("e2e4 e7e5"),
      updated: 0,
      computer: COMPUTER,
    }),
    "orrery.game.damaged": "{",
    ...Object.fromEntries(Object.entries(progress).map(([key, fields]) => [key, JSON.stringify(fields)])),
  });
  for (const part of [menus, games, studies, online]) await part(player, check);
}

/** The screens that the tests of members, events, sharing and printing look at, in English, as they go. */
export async function furtherTour(player: Player, check: Check): Promise<void> {
  const visit = async (address: string, selector = "main h1"): Promise<void> => {
    await player.visit(address);
    await check(selector);
  };
  await visit("online");
  await player.press("Find a game");
  await check("dialog");
  await player.press("Close");
  await visit("account", "form");
  await player.choose("Sign up");
  await fill(player, "Name", "Anneke");
  await fill(player, "Password", "password1");
  await player.press("Create my account");
  await check(".failure");
  await fill(player, "Password", PASSWORD);
  await player.press("Create my account");
  await check(`text=${player.say("I have kept it")}`);
  await player.press("I have kept it");
  await check(`text=${player.say("Delete the account")}`);
  for (const address of ["member/Anneke", "leaderboard", "privacy", "practise"]) await visit(address);
  await visit("rules/space", ".rules-sheet");
  await visit("print/space", ".paper-title");
  await visit("learn/spherical", ".brief-goal");

  await visit("event/new", "form");
  await fill(player, "The event's name", "Anneke");
  await player.press("Create the event");
  await player.press("Enter");
  await check(".crosstable");

  await visit("import", "textarea");
  await player.page.locator("textarea").fill("1. e4 e5 2. Ke3 *\n\n1. e4 e5 3. Sf3 *");
  await player.press("Read it");
  await check(".imported .failed");

  const game = pack('[Variant "Spherical"] 1. e4 e5 (1... c5) 2. Nf3 *');
  await visit("analyse/space/openings", ".openings .scored-line");
  await visit(`analyse/${game}`, ".tree-move");
  await player.press("Share");
  await player.hit(player.page.getByText(player.say("Embed in a web page")));
  await check("dialog");
  for (const address of [`game/${game}`, "puzzle/space/00hfn7"]) {
    await player.page.goto(`${player.url}embed.html#/1/${address}`);
    await check(".board-view");
  }
}
