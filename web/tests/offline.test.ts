import assert from "node:assert/strict";
import { Network } from "./support/network";
import { BOARD, eventually, Player } from "./support/player";
import { builtSite, namesIn, nextRelease, releaseOf, type Site, StaticHost } from "./support/static-host";
import { DESKTOP, suite } from "./support/suite";

const DEVICE = { ...DESKTOP, serviceWorkers: "allow" } as const;
const FLAGS = ["--disable-3d-apis"];
const FOLDER = "/games/orrery/";
const ON_DEMAND = /\.(png|nnue|json)$|^openings-/;
const expectedErrors = /^Failed to load resource|fetching the script|^WebSocket connection to/;

const host = new StaticHost();
const first = builtSite();
const second = nextRelease(first);

const isKept = ({ page }: Player): Promise<void> =>
  eventually(async () =>
    assert.equal(
      await page.evaluate(() => navigator.serviceWorker.controller?.scriptURL),
      new URL("service-worker.js", page.url()).href,
    ),
  );

async function visitOnce(player: Player): Promise<void> {
  host.down = false;
  host.requests.length = 0;
  host.folders.set(FOLDER, first);
  await player.visit();
  await isKept(player);
}

const newTab = async ({ page }: Player, url: string): Promise<Player> =>
  new Player(await page.context().newPage(), url);

async function runs({ page }: Player, site: Site): Promise<void> {
  await page.locator("main").waitFor();
  assert.equal(await page.locator("meta[name=orrery-release]").getAttribute("content"), releaseOf(site));
}

/** Has the page look for a new release, as it does when the network returns. Resolves to how that ended. */
const lookForUpdate = ({ page }: Player): Promise<string> =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    return new Promise<string>((resolve) => {
      registration.onupdatefound = (): void => {
        const worker = registration.installing;
        worker?.addEventListener("statechange", () => {
          if (["activated", "redundant"].includes(worker.state)) resolve(worker.state);
        });
      };
      dispatchEvent(new Event("online"));
    });
  });

const cachedNames = ({ page }: Player): Promise<string[]> =>
  page.evaluate(async () => {
    const cache = await caches.open(`orrery ${new URL(".", location.href)}`);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname.replace(/.*\//, "")).sort();
  });

const holdsOnly = (player: Player, site: Site): Promise<void> =>
  eventually(async () =>
    assert.deepEqual(
      (await cachedNames(player)).filter((name) => !ON_DEMAND.test(name)),
      [...site.keys()]
        .filter((name) => !ON_DEMAND.test(name) && !["service-worker.js", "embed.html"].includes(name))
        .sort(),
    ),
  );

const statusOf = ({ page }: Player, address: string): Promise<number> =>
  page.evaluate((url) => fetch(url).then(({ status }) => status), address);

async function opensPuzzle(player: Player, game: string): Promise<void> {
  await player.visit(`puzzles/${game}/daily`);
  await player.page.locator(BOARD).waitFor();
}

suite(
  "the static site",
  (test) => {
    test("does all that needs no server after one visit, with no network", DEVICE, async (visitor) => {
      await visitOnce(visitor);
      assert.deepEqual(
        host.requests.filter((path) => !path.startsWith(FOLDER) || /\.nnue$|-512-/.test(path)),
        [],
      );
      const wanted = namesIn(first, ON_DEMAND);
      for (const name of wanted) assert.equal(await statusOf(visitor, name), 200, name);
      host.down = true;
      const player = await newTab(visitor, visitor.url);
      await visitor.page.close();

      for (const [variant, move] of [
        ["spherical", "e4"],
        ["space", "e4/B"],
      ] as const) {
        await player.start(variant, "Play the computer");
        await player.type(move);
        await player.hasPlayed(2);
        await opensPuzzle(player, variant);
      }
      await player.visit("learn/space");
      await player.sees(".brief-goal", /\w/);
      await player.visit("analyse/spherical");
      await player.sees(".engine-lines", /\d\.\d/);
      for (const name of wanted) assert.equal(await statusOf(player, name), 200, name);
      await player.page.goto(`${player.url}index.html?from=chat#/online`);
      await player.sees("main", /no game server/);
    });

    test("keeps the language in use and no other, through an update too", {
      ...DEVICE,
      locale: "ru",
    }, async (player) => {
      const holdsRussianOf = (site: Site): Promise<void> =>
        eventually(async () =>
          assert.deepEqual(
            (await cachedNames(player)).filter((name) => name.endsWith(".json")),
            namesIn(site, /^ru-/).sort(),
          ),
        );
      await visitOnce(player);
      await holdsRussianOf(first);
      await player.page.evaluate(() => Reflect.set(navigator.serviceWorker, "oncontrollerchange", null));
      host.folders.set(FOLDER, second);
      assert.equal(await lookForUpdate(player), "activated");
      host.down = true;
      await player.page.goto(`${player.url}index.html#/rules/space`);
      await runs(player, second);
      await player.sees(".rules-sheet", /ярус/);
      await holdsRussianOf(second);
    });

    test(
      "an update waits for a whole deploy, and leaves open tabs their own files",
      DEVICE,
      async (player) => {
        await visitOnce(player);
        await player.start("spherical", "Play the computer");
        const idle = await newTab(player, player.url);

        const [worker = ""] = namesIn(second, /^worker-/);
        const halfDeployed: Site[] = [
          new Map([...second].filter(([name]) => name !== worker)),
          new Map(second).set(worker, second.get(worker)?.subarray(0, 100) ?? assert.fail()),
          new Map(second).set("index.html", first.get("index.html") ?? assert.fail()),
          new Map(second).set(
            "index.html",
            Buffer.from(`${second.get("index.html")}`.replace(/<body.*/s, "")),
          ),
        ];
        for (const site of halfDeployed) {
          host.folders.set(FOLDER, site);
          assert.equal(await lookForUpdate(player), "redundant");
        }
        await idle.visit();
        await runs(idle, first);
        assert.equal(await idle.text(".update"), "");

        host.folders.set(FOLDER, second);
        await idle.page.evaluate(() => dispatchEvent(new Event("online")));
        await Promise.all([idle.page.waitForEvent("load"), idle.press("Update")]);
        await runs(idle, second);
        await opensPuzzle(idle, "space");

        // The first tab has yet to load its search worker and its puzzles, which the host no longer has.
        await player.sees(".update", /new version/);
        assert.equal(await player.button("Update").isVisible(), false);
        await player.type("e4");
        await player.hasPlayed(2);
        const moves = await player.moves();
        await opensPuzzle(player, "spherical");
        await runs(player, first);

        await idle.page.close();
        await player.visit();
        await Promise.all([player.page.waitForEvent("load"), player.press("Update")]);
        await runs(player, second);
        await holdsOnly(player, second);
        assert.equal(await player.text(".update"), "");
        await player.page.getByRole("link", { name: /Continue Spherical Chess/ }).click();
        await player.hasMoves(...moves);
      },
    );

    test(
      "copies in two folders keep apart, and one gives way to another page only if asked",
      DEVICE,
      async (outer) => {
        await visitOnce(outer);
        host.folders.set(`${FOLDER}beta/`, second);
        const inner = await newTab(outer, `${outer.url}beta/`);
        await inner.visit();
        await isKept(inner);
        host.down = true;
        for (const [player, site] of [
          [outer, first],
          [inner, second],
        ] as const) {
          await player.page.reload();
          await runs(player, site);
          await holdsOnly(player, site);
          assert.equal(await player.text(".update"), "");
        }

        host.down = false;
        host.folders.set(`${FOLDER}beta/`, new Map([["index.html", Buffer.from("<main>Back soon</main>")]]));
        await inner.page.reload();
        await inner.sees(".replaced", /shows another page/);
        assert.equal(await inner.text(".update"), "");
        await inner.page.reload();
        await runs(inner, second);
        await inner.press("See that page");
        await Promise.all([inner.page.waitForEvent("load"), inner.press("Remove it")]);
        await inner.sees("main", /Back soon/);
        await isKept(outer);
      },
    );
  },
  { serve: () => host.start(FOLDER), flags: FLAGS, expectedErrors },
);

const network = new Network([]);
const LAN_NAME = "orrery.test";

suite(
  "the served app",
  (test) => {
    test("can be installed, leaves the server's routes alone, and outlasts it", DEVICE, async (player) => {
      const { page } = player;
      await player.visit("new/spherical/invite");
      await isKept(player);
      const browser = await page.context().newCDPSession(page);
      const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
      assert.deepEqual(
        installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
        [],
      );

      await player.press("Create the game");
      const [, game] = /online\/([^/]+)/.exec(await player.field("Invitation")) ?? [];
      const routes = { healthz: 200, [`api/v1/games/${game}`]: 200, "api/v1/games/none": 404, absent: 404 };
      for (const [route, status] of Object.entries(routes)) {
        const response = await page.goto(player.url + route);
        assert.deepEqual([response?.status(), response?.fromServiceWorker()], [status, false], route);
      }

      await page.goto(`${player.url}embed.html#/online/${game}`);
      await player.sees("main", /This board cannot be shown/);

      await network.crash();
      const cached = await page.goto(`${player.url}#/online/${game}`);
      assert.match(cached?.headers()["content-security-policy"] ?? "", /default-src 'none'.*frame-ancestors/);
      await player.sees("main", /server cannot be reached/);
      await page.goto(`${player.url}watch/${game}`);
      assert.equal(page.url(), `${player.url}#/online/${game}`);
      await network.restart();
      await player.sees("main", /Waiting for an opponent/);
    });

    test("plays over plain HTTP, where there is no service worker", DEVICE, async ({ page, url }) => {
      const player = new Player(page, url.replace("127.0.0.1", LAN_NAME));
      await player.start("spherical", "Play the computer");
      assert.equal(await page.evaluate(() => "serviceWorker" in navigator), false);
      await player.type("e4");
      await player.hasPlayed(2);
    });
  },
  {
    serve: () => network.start(),
    flags: [...FLAGS, "--no-proxy-server", `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`],
    expectedErrors,
  },
);
