import "./support/globals";
import assert from "node:assert/strict";
import { plainWords, reads, readsMadeUpLanguage } from "./support/languages";
import { layoutFaults } from "./support/layout";
import { REFUSALS } from "./support/members";
import { eventually, FLAT_VIEWS, type Player } from "./support/player";
import { DESKTOP, PHONE, suite, TALL_PHONE } from "./support/suite";
import { furtherTour, LONGEST_NAME, tour } from "./support/tour";

/** The king and a rook can each go to d1 and to d2. */
const KING_AND_ROOK = "4k3/1P6/8/8/8/8/R7/R3K3 w - - 0 1";

const languageOf = ({ page }: Player): Promise<string | null> => page.locator("html").getAttribute("lang");

function cataloguesFetched({ page }: Player): string[] {
  const fetched: string[] = [];
  page.on("request", (request) =>
    fetched.push(...(/\/(\w+-(?:first|rest))-\w+\.json$/.exec(request.url())?.slice(1) ?? [])),
  );
  return fetched;
}

async function chooseInSettings(player: Player, choice: string): Promise<void> {
  await player.press("Settings");
  await player.hit(player.page.locator("dialog label").filter({ hasText: choice }));
}

suite(
  "languages",
  (test) => {
    for (const locale of ["de", "es", "fr", "pt", "ru"])
      test(`the first screen fits beside a tall phone's larger pictures in ${locale}`, {
        ...TALL_PHONE,
        locale,
      }, async (player) => {
        await player.visit("");
        await player.page.locator(".card-words h2").first().waitFor();
        assert.deepEqual(await layoutFaults(player), []);
      });

    test("the browser's is taken up, and a setting overrides it", {
      ...PHONE,
      locale: "de-AT",
    }, async (player) => {
      const fetched = cataloguesFetched(player);
      reads(player, "de");
      await player.visit();
      await player.sees("main", /Kugelschach/);
      assert.deepEqual([await languageOf(player), fetched], ["de", ["de-first"]]);
      await player.visit("puzzles");
      await player.sees(
        "main",
        new RegExp(new Date().toLocaleDateString("de-AT", { day: "numeric", month: "long" })),
      );

      await player.store(FLAT_VIEWS);
      await player.start("spherical");
      await player.typeMoves("Sf3");
      await chooseInSettings(player, "Русский");
      await player.hasMoves("Кf3");
      assert.equal(await languageOf(player), "ru");
      reads(player, "ru");
      await chooseInSettings(player, "English");
      await player.hasMoves("Nf3");
      assert.deepEqual([...new Set(fetched.map((name) => name.slice(0, 2)))], ["de", "ru"]);
    });

    test("English stands in for a language that we lack", { ...DESKTOP, locale: "ja" }, async (player) => {
      const fetched = cataloguesFetched(player);
      await player.visit("more");
      await player.sees("main", /Your games/);
      assert.deepEqual([await languageOf(player), fetched], ["en-GB", []]);
      await player.page.goto(`${player.url}embed.html#/1/puzzle/space/00hfn7/lang=es`);
      await eventually(async () => assert.equal(await languageOf(player), "es"));
    });

    test("and for a catalogue that does not come", { ...DESKTOP, locale: "es" }, async (player) => {
      await player.page.route(/-rest-/, (route) => route.fulfill({ status: 404 }));
      await player.visit("backup");
      await player.page
        .getByRole("button", { name: /^(Download|Save)/ })
        .first()
        .waitFor();
      await player.page.route(/-first-/, (route) => route.fulfill({ body: "<html>Log in to this network" }));
      await player.visit();
      await player.page.reload();
      await player.sees("main", /Spherical Chess/);
      assert.equal(await languageOf(player), "en-GB");
    });

    test("the move box reads the chosen letters, and PGN stays standard", {
      ...DESKTOP,
      locale: "fr",
    }, async (player) => {
      reads(player, "fr");
      await player.open("chess", KING_AND_ROOK);
      await player.type("Kd1");
      await player.isTold(/Kd1.*anglais/);
      await player.type("b8");
      await player.type("t");
      await player.hasMoves("b8=T+");
      await player.typeMoves("Re7", "Rd1", "Re6");
      await player.type("Tb2");
      await player.isTold(/Tb2.*T[ab]b2.*T[ab]b2/);
      await chooseInSettings(player, "♘f3");
      await player.hasMoves("b8=♖+", "♔e7", "♔d1", "♔e6");
      await player.hit(player.page.locator("dialog label").filter({ hasText: "Nf3" }));
      await player.press("Close");
      await player.typeMoves("Rd2");
      await player.press("Export");
      assert.match(
        (await player.download(player.say("Download {format}").replace("{format}", "PGN"))).text,
        /1\. b8=R\+ Ke7 2\. Kd1 Ke6 3\. Rd2 /,
      );
    });

    test("import offers the letters that a file seems to use", DESKTOP, async (player) => {
      await player.visit("import");
      await player.page
        .locator("textarea")
        .fill('[White "Ana"]\n[Variant "Spherical"]\n\n1. e4 e5 2. Re2 Cf6 3. Cf3 Fc5 *');
      await player.press("Read it");
      await player.sees(".imported .failed", /cannot be read/);
      assert.deepEqual(await player.page.locator(".choice label").allTextContents(), ["English", "Français"]);
      await player.choose("Français");
      await player.hit(player.page.locator(".imported button", { hasText: "Ana" }));
      await player.sees(".tree-move", /Ke2.*Nf6.*Bc5/s);
    });
  },
  { flags: ["--disable-3d-apis"], expectedErrors: REFUSALS },
);

/** Names, codes such as PGN, and the short German words that the browser writes in dates. */
const NOT_ENGLISH = new RegExp(
  `^(Orrery|Anneke|English|Deutsch|[A-Z]{3,5}|${LONGEST_NAME.replace(" ", "|")}|Mo|Di|Mi|Do|Fr|Sa|So|um|oder|und|Jan(uar)?|Feb(ruar)?|Apr(il)?|Mai|Juni?|Juli?|Aug(ust)?|Sept?(ember)?|Okt(ober)?|Nov(ember)?|Dez(ember)?) `,
);

suite(
  "a made-up language that is 40% longer",
  (test) => {
    test("is cut off nowhere, and leaves no English", { ...PHONE, locale: "de" }, async (player) => {
      await readsMadeUpLanguage(player);
      const faults = new Set<string>();
      const check = async (selector: string): Promise<void> => {
        await player.page.locator(selector).first().waitFor();
        for (const fault of await layoutFaults(player)) faults.add(`${selector}: ${fault}`);
        for (const word of await plainWords(player)) if (!NOT_ENGLISH.test(word)) faults.add(word);
      };
      await tour(player, check);
      await furtherTour(player, check);
      assert.deepEqual([...faults], []);
    });
  },
  { expectedErrors: REFUSALS },
);
