import assert from "node:assert/strict";
import { downloadBytes, exportGif, framesOf, share } from "./support/gif";
import { ENGINE_OFF, eventually, FLAT_VIEWS, GLOBE_ALONE, type Player } from "./support/player";
import { DESKTOP, suite } from "./support/suite";

const onSphere = (moves: string): string => `[Variant "Spherical"]\n\n${moves}`;
const KNIGHTS = "Nf3 Nf6 Ng1 Ng8 ";

/** The page's own views are flat, so every WebGL context is a film's. */
async function watchContexts(player: Player): Promise<void> {
  await player.page.addInitScript(() => {
    const contexts: unknown[] = [];
    const { getContext } = HTMLCanvasElement.prototype;
    Object.assign(window, { contexts });
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(this: HTMLCanvasElement, kind: string, options: unknown) {
        if (kind === "webgl2" && "hasNoWebGl" in window) return null;
        const context = getContext.call(this, kind, options);
        if (kind === "webgl2" && !contexts.includes(context)) contexts.push(context);
        return context;
      },
    });
  });
  await player.store({ ...FLAT_VIEWS, ...ENGINE_OFF });
}

type Watched = typeof window & { contexts: WebGL2RenderingContext[] };

const hasContexts = ({ page }: Player, count: number): Promise<void> =>
  eventually(async () => {
    const live = await page.evaluate(
      () => (window as Watched).contexts.filter((each) => !each.isContextLost()).length,
    );
    assert.equal(live, count);
  });

suite("pictures and GIFs", (test) => {
  test("a GIF turns the globe to a move, and then the piece travels", DESKTOP, async (player) => {
    await player.store({ ...FLAT_VIEWS, ...ENGINE_OFF });
    await share(player, onSphere("b3"));
    const frames = (await framesOf(player, await exportGif(player))).slice(1);
    const story = frames.map(({ changed }) => (changed > 0.08 ? "turn " : changed > 0 ? "piece " : "none "));
    assert.match(story.join(""), /^(turn ){5,}(piece ){5,}$/);
    assert.equal(frames.at(-1)?.ms, 3000);
  });

  test(
    "Cancel, Back and a lost context stop a GIF, and without WebGL it has diagrams",
    DESKTOP,
    async (player) => {
      const begin = async (): Promise<void> => {
        await player.press("Make an animated GIF");
        await hasContexts(player, 1);
      };
      await watchContexts(player);
      await share(player, onSphere(KNIGHTS.repeat(2)));
      await begin();
      await player.press("Cancel");
      await hasContexts(player, 0);
      await begin();
      await player.page.goBack();
      await hasContexts(player, 0);

      await player.press("Share");
      await begin();
      await player.page.evaluate(() => {
        (window as Watched).contexts.at(-1)?.getExtension("WEBGL_lose_context")?.loseContext();
        Object.assign(window, { hasNoWebGl: true });
      });
      await player.sees(".dialog [role=alert]", /stopped drawing in 3D/);
      const frames = await framesOf(player, await exportGif(player));
      assert.deepEqual(
        frames.map(({ changed }) => changed > 0),
        Array(9).fill(true),
      );
    },
  );

  test("a game of more than 150 moves is refused", DESKTOP, async (player) => {
    await player.store({ ...FLAT_VIEWS, ...ENGINE_OFF });
    await share(player, onSphere(`${KNIGHTS.repeat(75)} e4`));
    await player.sees(".dialog", /too long for a GIF, which holds up to 150 moves/);
    assert.equal(await player.button("Make an animated GIF").count(), 0);
  });

  test("the 3D view is downloaded as it is turned, without the room round it", DESKTOP, async (player) => {
    const picture = async (): Promise<Buffer> => {
      await player.press("Share");
      const png = await downloadBytes(player, "Download the 3D view");
      await player.press("Close");
      return png;
    };
    await player.store({ ...GLOBE_ALONE, ...ENGINE_OFF });
    await share(player, onSphere("e4"));
    await player.press("Close");
    const first = await picture();
    const [width, height] = [first.readUInt32BE(16), first.readUInt32BE(20)];
    assert.ok(
      width > 1000 && Math.abs(width / height - 1) < 0.15,
      `${width} × ${height} is not a globe's shape`,
    );
    await player.press("Black's pole");
    assert.ok(!first.equals(await picture()));
  });
});
