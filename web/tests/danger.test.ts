import assert from "node:assert/strict";
import { eventually, FLAT_VIEWS, type Player } from "./support/player";
import { DESKTOP, PHONE, suite } from "./support/suite";

/** Its own pawn blocks the way that an orthodox bishop would take to b4. */
const BISHOP = "3k1b2/4p3/8/8/8/8/2N5/1K6 w";
const level = (number: number) => ({ computer: { colour: "black", level: number, seed: 1 } }) as const;

const hasMarks = ({ page }: Player, kind: string, count: number): Promise<void> =>
  eventually(async () =>
    assert.equal(await page.locator(`.flat-danger[data-kind="${kind}"]:not(.flat-copy *)`).count(), count),
  );
const isOn = (player: Player): Promise<string | null> => player.button("Danger").getAttribute("aria-pressed");

suite("danger", (test) => {
  test("is on at first up to level 3, and the switch is remembered", PHONE, async (player) => {
    await player.store(FLAT_VIEWS);
    for (const [more, expected] of [
      [{}, "false"],
      [level(4), "false"],
      [level(3), "true"],
    ] as const) {
      await player.open("spherical", undefined, more);
      assert.equal(await isOn(player), expected);
    }
    await player.press("Danger");
    await player.open("space", undefined, level(1));
    assert.equal(await isOn(player), "false");
  });

  test(
    "marks a loose piece and a guarded one, and a tap shows the attacker's route",
    PHONE,
    async (player) => {
      await player.store(FLAT_VIEWS);
      await player.open("spherical", "3k1b2/4p3/8/8/1N6/r7/P7/1K6 w", level(1));
      await hasMarks(player, "loose", 1);
      await player.tap("b4");
      await player.isTold(/^The bishop on f8 can win the knight on b4, across the seam\./);
      await player.page.locator(".flat-route-threat").first().waitFor({ state: "attached" });
      await player.tap("a2");
      await player.isTold(/^The rook on a3 attacks the pawn on a2, but it is guarded\./);
      await player.press("Danger");
      await hasMarks(player, "loose", 0);
    },
  );

  test(
    "tells a piece that can be won from one that may be lost, and says what it shows",
    PHONE,
    async (player) => {
      await player.open("chess", "4k3/8/8/3r4/8/2N5/8/4K3 w");
      await player.press("Danger");
      await player.isTold(/Danger shows in pink/);
      await hasMarks(player, "prize", 1);
      await hasMarks(player, "loose", 0);
    },
  );

  test("shows what can arrive on a level", PHONE, async (player) => {
    await player.store(FLAT_VIEWS);
    await player.open("space", "4k3/8/8/8/8/8/8/8|8/8/8/8/r7/8/8/8|8/8/8/8/8/8/P7/4K3 w", level(1));
    await player.tap("Ce4");
    await player.isTold(/^Black's rook on Ba4 can arrive here on level C, with check\./);
  });

  test(
    "warns of a lost piece until the player insists, which a second tap does not",
    PHONE,
    async (player) => {
      await player.store(FLAT_VIEWS);
      await player.open("spherical", BISHOP, level(1));
      await player.tap("c2", "b4");
      await player.isTold(/^The bishop on f8 takes it, across the seam\./);
      await player.tap("b4");
      await player.press("Cancel the move");
      await player.hasMoves();
      await player.tap("c2", "b4");
      await player.press("Play anyway");
      await eventually(async () => assert.equal((await player.moves())[0], "Nb4"));
    },
  );

  test(
    "warns of mate, where a second Enter cancels, and the warning can be turned off",
    DESKTOP,
    async (player) => {
      await player.open("chess");
      await player.press("Danger");
      await player.typeMoves("f3", "e5");
      await player.type("g4");
      await player.isTold(/^That allows mate: queen d8 to h4/);
      await player.page.keyboard.press("Enter");
      await player.isTold(/White to move/);

      await player.press("Settings");
      await player.hit(player.page.getByRole("group", { name: "Warn before a blunder" }).getByLabel("Off"));
      await player.press("Close");
      await player.typeMoves("g4");
    },
  );

  test("material is counted by each game's own values", DESKTOP, async (player) => {
    await player.store(FLAT_VIEWS);
    const leads: string[] = [];
    for (const variant of ["chess", "spherical"] as const) {
      await player.open(variant, "3k4/2ppp3/8/8/8/8/1PPP4/1KN5 w");
      leads.push(await player.text(".player.near .player-lead"));
    }
    assert.deepEqual(leads, ["+3", "+3.5"]);
  });
});
