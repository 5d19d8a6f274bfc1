// What the tests of members and events do again and again.
import assert from "node:assert/strict";
import { isAccessible } from "./accessible";
import { layoutFaults } from "./layout";
import { BOARD, FLAT_VIEWS, type Player } from "./player";

export const PASSWORD = "plum trombone weather";

/** A browser logs each refusal of an HTTP route. */
export const REFUSALS = /status of 4\d\d/;

export async function newcomer(beside: Player): Promise<Player> {
  const player = await beside.another();
  await player.store(FLAT_VIEWS);
  return player;
}

export const fill = (player: Player, label: string, text: string): Promise<void> =>
  player.page.getByLabel(player.say(label), { exact: true }).fill(text);

export const follow = (player: Player, name: string | RegExp): Promise<void> =>
  player.hit(
    player.page.getByRole("link", { name: typeof name === "string" ? player.say(name) : name }).first(),
  );

/** From the account's screen. Returns the recovery code. */
export async function signUp(player: Player, name: string): Promise<string> {
  await player.choose("Sign up");
  await fill(player, "Name", name);
  await fill(player, "Password", PASSWORD);
  await player.press("Create my account");
  await player.button("I have kept it").waitFor();
  const code = await player.field("Recovery code");
  await player.press("I have kept it");
  return code;
}

export async function member(beside: Player, name: string): Promise<Player> {
  const player = await newcomer(beside);
  await player.visit("account");
  await signUp(player, name);
  return player;
}

/** Both are at the board, or about to be. Returns White and then Black. */
export async function seated(...players: [Player, Player]): Promise<[Player, Player]> {
  for (const player of players) await player.page.locator(BOARD).waitFor();
  const colour = await players[0].page.locator(".player.near .player-badge").getAttribute("aria-label");
  return colour?.toLowerCase().startsWith("white") ? players : [players[1], players[0]];
}

/** On the sphere or a flat board. */
export async function playAndResign(loser: Player, winner: Player): Promise<void> {
  const [white, black] = await seated(loser, winner);
  await white.typeMoves("e4");
  await black.hasPlayed(1);
  await black.typeMoves("e5");
  await loser.hasPlayed(2);
  await loser.press("Resign");
  await loser.hit(loser.page.getByRole("dialog").getByRole("button", { name: "Resign" }));
  await winner.sees(".result", /You win/);
}

export async function looksRight(player: Player): Promise<void> {
  assert.deepEqual(await layoutFaults(player), []);
  await isAccessible(player);
}
