import assert from "node:assert/strict";
import {
  fill,
  follow,
  looksRight,
  member,
  newcomer,
  PASSWORD,
  playAndResign,
  REFUSALS,
  seated,
  signUp,
} from "./support/members";
import { BOARD, eventually, FLAT_VIEWS, type Player } from "./support/player";
import { PHONE, suite } from "./support/suite";

async function signIn(player: Player, name: string, password = PASSWORD): Promise<void> {
  await player.visit("account");
  await fill(player, "Name", name);
  await fill(player, "Password", password);
  await player.page.getByLabel("Password", { exact: true }).press("Enter");
}

async function seek(player: Player, ...choices: string[]): Promise<void> {
  await player.visit("online");
  await player.press("Find a game");
  for (const choice of choices) await player.choose(choice);
  await player.press("Look for an opponent");
}

suite(
  "members",
  (test) => {
    test(
      "a new member goes straight to the lobby, and sends a rated challenge in Space",
      PHONE,
      async (ana) => {
        const bo = await member(ana, "Bodil");
        await ana.store(FLAT_VIEWS);
        await ana.visit("online");
        await follow(ana, "Sign in");
        await signUp(ana, "Anneke");
        await follow(ana, "Play online");
        await ana.sees("[aria-label='Open challenges']", /Nobody is waiting/);
        await follow(ana, "Bodil");
        await follow(ana, /Challenge.*Space/);
        await ana.choose("Rated");
        await ana.press("Send the challenge");
        await follow(bo, "Open");
        await bo.sees(".terms", /Anneke invites you.*Rated/);
      },
    );

    test("sign up, play rated, sign in elsewhere, recover and delete", PHONE, async (ana) => {
      await ana.store(FLAT_VIEWS);
      await ana.visit("new/spherical/invite");
      await ana.choose("3 days");
      await ana.press("Create the game");
      const bo = await member(ana, "Bo");
      await bo.page.goto(await ana.field("Invitation"));
      await bo.press("Join the game");
      await ana.typeMoves("d4");

      await ana.visit("account");
      await ana.choose("Sign up");
      await fill(ana, "Name", "BO");
      await fill(ana, "Password", "password1");
      await ana.press("Create my account");
      await ana.sees(".failure", /name is taken/);
      await looksRight(ana);
      const code = await signUp(ana, "Añ");
      const [cookie] = await ana.page.context().cookies();
      assert.deepEqual([cookie?.httpOnly, cookie?.sameSite, cookie?.path], [true, "Strict", "/api/v1"]);
      await looksRight(ana);

      // The request stands while she does something else.
      await seek(ana, "Rated", "Space Chess");
      await ana.sees("main", /Looking for an opponent/);
      await ana.visit("lessons");
      await bo.visit("online");
      await bo.sees("[aria-label='Here now']", /Añ/);
      await looksRight(bo);
      await bo.hit(bo.page.getByRole("button", { name: /Añ.*Rated/ }));
      await looksRight(bo);
      await bo.press("Start the game");
      await ana.sees(".notices", /game of Spherical Chess against Bo has begun/);
      await follow(ana, "Open");
      await ana.sees(".player.far", /Bo1500\?/);
      assert.equal(await ana.button("Take back").count(), 0);
      await playAndResign(bo, ana);
      await ana.sees(".result", /\+241/);
      await looksRight(ana);
      await ana.visit("leaderboard");
      await ana.sees("tbody", /^1Añ1741\?12Bo1259\?1$/);
      await looksRight(ana);
      await follow(ana, "Añ");
      await ana.sees(".tallies", /1741\?/);
      await looksRight(ana);
      assert.match((await ana.download("Download PGN")).text, /RatingDiff "\+241"/);

      const phone = await newcomer(ana);
      await signIn(phone, "AÑ", "not the password");
      await phone.sees(".failure", /password is wrong/);
      await signIn(phone, "AÑ");
      await follow(phone, "Play online");
      await phone.sees("[aria-label='Finished games']", /You won/);
      await follow(phone, /Their move/);
      await phone.hasMoves("d4");
      await phone.isTold(/^Bo to move/);

      const third = await newcomer(ana);
      await third.visit("account");
      await third.choose("Recover");
      await fill(third, "Name", "añ");
      await fill(third, "Recovery code", code.toLowerCase());
      await fill(third, "New password", "tulip radiator ocean");
      await third.press("Set the new password");
      await third.button("I have kept it").waitFor();
      await looksRight(third);
      await third.press("I have kept it");
      await phone.isTold(/^Watching/);

      await third.page.reload();
      await third.button("Sign out").waitFor();
      const [file] = await Promise.all([
        third.page.waitForEvent("download"),
        third.press("Export everything"),
      ]);
      assert.match(file.suggestedFilename(), /account.*\.json/);
      await third.press("Delete the account");
      await fill(third, "Password", "tulip radiator ocean");
      await third.press("Delete it for ever");
      await third.sees("main", /You can play without an account/);
      await phone.isTold(/aborted/);
      await bo.visit("member/Bo");
      await bo.sees(".small-boards", /Anonymous/);
      await bo.visit("member/A%C3%B1");
      await bo.sees("main", /No member has that name/);
    });

    test("a challenge by name, with chat that keeps onlookers apart", PHONE, async (guest) => {
      const cy = await member(guest, "Cy");
      const tab = await cy.page.context().newPage();
      await tab.goto(`${cy.url}#/online`);
      await cy.visit();
      await guest.store(FLAT_VIEWS);
      await guest.visit("member/cy");
      await follow(guest, "Challenge: Spherical");
      await guest.page.getByLabel("Your name").fill("Cy");
      await guest.choose("List this game, so that anyone can watch");
      await looksRight(guest);
      await guest.press("Send the challenge");
      await guest.sees("main", /You have challenged Cy/);
      await cy.sees(".notices", /Cy \(guest\) challenges you/);
      await follow(cy, "Open");
      await cy.button("Decline").waitFor();
      await looksRight(cy);
      await cy.press("Join the game");
      await seated(guest, cy);
      await guest.page.reload();
      await guest.isTold(/Your move within [12]:\d\d/);
      assert.deepEqual(
        await guest.page
          .locator(".player .mark")
          .evaluateAll((marks) => marks.map(({ ariaLabel }) => ariaLabel)),
        ["Member", "Guest"],
      );
      await looksRight(guest);

      const onlooker = await newcomer(guest);
      await onlooker.visit("online");
      await onlooker.sees("[aria-label='Live games']", /Cy/);
      await looksRight(onlooker);
      await follow(onlooker, /white.*Cy/i);
      await onlooker.press("Chat");
      await fill(onlooker, "Message", "<b>Qh5</b> wins");
      await onlooker.press("Send");
      await onlooker.sees(".chat-lines", /<b>Qh5<\/b> wins/);
      await guest.press("Chat");
      await guest.press("Good luck");
      await guest.press("Close");
      await cy.press("Chat (1)");
      await cy.sees(".chat-lines", /^CyGood luck$/);
      await cy.press("Close");
      await playAndResign(guest, cy);
      await cy.press("Chat (1)");
      await cy.sees(".chat-lines", /watching<b>Qh5/);
      await looksRight(cy);
      await cy.hit(cy.button("Block or report").first());
      await cy.press("Report to the host");
      await cy.sees("dialog", /report has gone/);
      await looksRight(cy);
      await cy.press("Block");
      await cy.sees(".chat-lines", /^CyGood luck$/);
      await cy.press("Close");

      await cy.visit("account");
      await cy.press("Unblock");
      await cy.press("Bots");
      await fill(cy, "A new bot's name", "Robot");
      await cy.press("Make the bot");
      await cy.sees("dialog", /Token for Robot/);
      await looksRight(cy);
      await cy.press("Close");
      await cy.press("Sign out");
      await eventually(async () => assert.match(await tab.locator(".account-link").innerText(), /Sign in/));
    });

    test("a guest's request outlasts a reload, and takes both to the board", PHONE, async (first) => {
      await first.store(FLAT_VIEWS);
      await seek(first, "Space Chess");
      await first.button("Stop looking").waitFor();
      await first.page.reload();
      await first.button("Stop looking").waitFor();
      await looksRight(first);
      const second = await newcomer(first);
      await seek(second);
      await playAndResign(first, second);
      for (const player of [first, second]) await player.press("Rematch");
      for (const player of [first, second]) await player.hasMoves();
      await first.visit();
      await follow(first, /online game/);
      await first.page.locator(BOARD).waitFor();
      await first.button("Abort").waitFor();
    });
  },
  { expectedErrors: REFUSALS },
);
