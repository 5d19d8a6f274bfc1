import assert from "node:assert/strict";
import { FLAT_VIEWS } from "./support/player";
import { DESKTOP, suite } from "./support/suite";

suite(
  "a link for watching",
  (test) => {
    test(
      "has a title and a picture, and leads to the game without trapping Back",
      DESKTOP,
      async (player) => {
        const { page, url } = player;
        await player.store(FLAT_VIEWS);
        const { game, invitation } = await player.askServer({
          type: "create",
          setup: { variant: "space" },
          name: "Zoë",
        });
        await player.askServer({ type: "join", game, invitation, name: "<i>Bo" });
        const link = `${url}watch/${game}`;
        await player.visit("more");
        await page.goto(link, { waitUntil: "commit" });
        await page.waitForURL(`${url}#/online/${game}`);
        await player.press("Links");
        assert.equal(await player.field("Link for watching"), link);
        await player.press("Close");
        await page.waitForFunction(() => !history.state?.dialogs);

        const tags = await page.evaluate(async (address) => {
          const html = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
          const content = (name: string) =>
            html.querySelector<HTMLMetaElement>(`[property="${name}"]`)?.content ?? "";
          return { title: content("og:title"), image: content("og:image") };
        }, link);
        assert.deepEqual(tags.title.split(" vs ").sort(), ["<i>Bo (guest)", "Zoë (guest)"]);

        await page.goBack();
        await page.waitForURL(`${url}#/more`);
        const size = await page.evaluate(async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          return [image.width, image.height];
        }, tags.image);
        assert.deepEqual(size, [1200, 630]);
      },
    );

    test("to no game ends on a screen that says so", DESKTOP, async (player) => {
      await player.page.goto(`${player.url}watch/none`, { waitUntil: "commit" });
      await player.page.getByRole("heading", { name: "No game to open" }).waitFor();
    });
  },
  { expectedErrors: /status of 404/ },
);
