import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { looksRight } from "./support/members";
import type { Player } from "./support/player";
import { PHONE, suite } from "./support/suite";

/** Chromium leaves the dictionaries of a PDF's pages uncompressed. */
async function pagesOn(page: Page, format: string): Promise<number> {
  const pdf = await page.pdf({ format });
  return pdf.toString("latin1").match(/\/Type\s*\/Page\b/g)?.length ?? 0;
}

async function open(player: Player, variant: string): Promise<void> {
  await player.visit(`rules/${variant}`);
  await player.hit(player.page.getByRole("link", { name: "Print" }));
  await player.sees(".paper-rules", /Ending the game/);
}

/** Whether all of every page lies within it, and the rules' size of type in points. */
const layout = (page: Page): Promise<{ fits: boolean; points: number }> =>
  page.evaluate(() => ({
    fits: [...document.querySelectorAll(".paper-content, .paper-rules")].every(
      (box) => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight,
    ),
    points: Number.parseFloat(document.querySelector<HTMLElement>(".paper-rules")?.style.fontSize ?? ""),
  }));

const lengthenText = (page: Page, share: number): Promise<void> =>
  page.evaluate((more) => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node instanceof Text; node = texts.nextNode())
      if (!node.parentElement?.closest("svg")) node.data += ` ${node.data.slice(0, more * node.length)}`;
  }, share);

suite("printing", (test) => {
  for (const [variant, boards] of [
    ["spherical", 1],
    ["space", 3],
  ] as const)
    test(
      `${variant} has a page for each board, and one for its rules in any language`,
      PHONE,
      async (player) => {
        const { page } = player;
        await open(player, variant);
        for (const format of ["A4", "Letter"]) assert.equal(await pagesOn(page, format), boards + 1, format);
        await lengthenText(page, 0.3);
        const { fits, points } = await layout(page);
        assert.ok(fits && points >= 7, `${points} pt`);
        await player.choose(await page.getByText(/^Rules only/).innerText());
        assert.equal(await pagesOn(page, "Letter"), 1);
      },
    );

  test("the boards have the player's own stars, and the sphere's poles", PHONE, async (player) => {
    const { page } = player;
    await player.store({
      "orrery.settings": JSON.stringify({ version: 1, stars: "a3,e4", kingSquares: "-" }),
    });
    await open(player, "space");
    assert.equal(await page.locator(".paper-stars > g").count(), 3 * 2);
    assert.equal(await page.locator(".paper-king-squares > g").count(), 0);
    await player.sees(".paper-notes", /^Black starts.*\n.*empty.*\nWhite starts/);
    assert.ok((await layout(page)).fits);
    await looksRight(player);

    await open(player, "spherical");
    await player.sees(".paper-board", /to e1to f1to g1to h1to a1.*to e8.*seam/);
    await page.goBack();
    await player.sees(".rules-sheet", /Marks on the board/);
    assert.equal(await page.evaluate(() => document.adoptedStyleSheets.length), 0);
  });
});
