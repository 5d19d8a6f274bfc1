// Web Push and the webhook, against mocks on loopback. Node's own cryptography reads what the server sends.
import assert from "node:assert/strict";
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { looksRight, newcomer } from "./support/members";
import { BOARD, eventually, FLAT_VIEWS, type Player } from "./support/player";
import { type Server, startServer } from "./support/programs";
import { PHONE, suite } from "./support/suite";

interface Received {
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
  readonly at: number;
}

const received: Received[] = [];
/** By path: how the next requests are answered, before the usual 201. */
const replies = new Map<string, ((response: ServerResponse) => void)[]>();
let origin = "";

async function serve(): Promise<Server> {
  const mock = createServer(async (request, response) => {
    const { url: path = "", headers } = request;
    received.push({ path, headers, body: await buffer(request), at: Date.now() });
    (replies.get(path)?.shift() ?? (() => response.writeHead(201).end()))(response);
  }).listen(0, "127.0.0.1");
  await once(mock, "listening");
  origin = `http://127.0.0.1:${(mock.address() as AddressInfo).port}`;
  const server = await startServer({
    flags: [
      "--push-service",
      origin,
      "--webhook",
      `${origin}/hook`,
      "--public-url",
      "https://chess.example.org",
    ],
  });
  return {
    url: server.url,
    stop: async () => {
      await server.stop();
      mock.closeAllConnections();
      mock.close();
    },
  };
}

const sentTo = (path: string): Received[] => received.filter((each) => each.path === path);
const nthTo = (path: string, count: number): Promise<Received> =>
  eventually(async () => sentTo(path)[count - 1] ?? assert.fail(`${path} has had ${sentTo(path).length}`));

const browserKey = createECDH("prime256v1");
const browserPoint = browserKey.generateKeys();
const auth = randomBytes(16);

/** RFC 8291. */
function decrypt(body: Buffer): Record<string, string> {
  const [salt, serverPoint, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), browserPoint, serverPoint]);
  const input = Buffer.from(hkdfSync("sha256", browserKey.computeSecret(serverPoint), auth, info, 32));
  const derive = (name: string, size: number): Buffer =>
    Buffer.from(hkdfSync("sha256", input, salt, `Content-Encoding: ${name}\0`, size));
  const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12)).setAuthTag(
    record.subarray(-16),
  );
  const text = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  assert.equal(text.at(-1), 2);
  return JSON.parse(text.subarray(0, -1).toString());
}

/** RFC 8292. */
function checkSignature(authorisation = "", subscribedKey: string): void {
  const [, signed = "", signature = "", key = ""] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(authorisation) ?? [];
  const point = Buffer.from(key, "base64url");
  assert.equal(point.join(), subscribedKey);
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  assert.ok(
    verify(
      "sha256",
      Buffer.from(signed),
      { key: publicKey, dsaEncoding: "ieee-p1363" },
      Buffer.from(signature, "base64url"),
    ),
  );
  const { aud, sub, exp } = JSON.parse(Buffer.from(signed.split(".")[1] ?? "", "base64url").toString());
  assert.deepEqual([aud, sub], [origin, "https://chess.example.org"]);
  assert.ok(exp > Date.now() / 1000 && exp < Date.now() / 1000 + 24 * 3600);
}

/** The browser's own push service is out of reach, so the mock stands in for it. */
async function giveMockPush(player: Player, path: string): Promise<void> {
  const subscription = {
    endpoint: origin + path,
    keys: { p256dh: browserPoint.toString("base64url"), auth: auth.toString("base64url") },
  };
  await player.page.addInitScript((json) => {
    Object.defineProperty(Notification, "permission", { get: () => "granted" });
    Notification.requestPermission = async () => "granted";
    PushManager.prototype.subscribe = async (options) => {
      document.documentElement.dataset.key = new Uint8Array(
        options?.applicationServerKey as ArrayBuffer,
      ).join();
      return { toJSON: () => json } as unknown as PushSubscription;
    };
  }, subscription);
}

/** The host has Black, has turned alerts on, and has left. Returns the opponent, and the key that the page was given. */
async function inviteAndLeave(host: Player, path: string, ...choices: string[]): Promise<[Player, string]> {
  await giveMockPush(host, path);
  await host.store(FLAT_VIEWS);
  await host.visit("new/spherical/invite");
  for (const choice of ["3 days", "Black", ...choices]) await host.choose(choice);
  await host.page.getByLabel("Your name").fill("@everyone `*x*`");
  await host.press("Create the game");
  const link = await host.field("Invitation");
  await looksRight(host);
  await host.press("Turn on alerts");
  await host.button("Turn on alerts").waitFor({ state: "detached" });
  const key = (await host.page.locator("html").getAttribute("data-key")) ?? "";
  await host.page.goto(`${host.url}licences.txt`);
  const guest = await newcomer(host);
  await guest.page.goto(link);
  await guest.page.getByLabel("Your name").fill("Bo");
  await guest.press("Join the game");
  await guest.page.locator(BOARD).waitFor();
  return [guest, key];
}

async function replyAndLeave(host: Player, guest: Player, move: string): Promise<void> {
  await host.page.goto(guest.page.url());
  await host.isTold(/Your move/);
  await host.typeMoves(move);
  await guest.isTold(/Your move/);
  await host.page.goto(`${host.url}licences.txt`);
  await guest.sees(".player.far", /away/);
}

const WITH_WORKER = { ...PHONE, serviceWorkers: "allow" } as const;

suite(
  "alerts",
  (test) => {
    test(
      "reach a player who has left, and a webhook, with names as plain text",
      WITH_WORKER,
      async (host) => {
        const [guest, key] = await inviteAndLeave(host, "/push/a", "Anyone in the lobby");
        const game = guest.page.url().split("/").at(-1);
        const { headers, body } = await nthTo("/push/a", 1);
        assert.deepEqual(decrypt(body), {
          kind: "game-begun",
          game,
          name: "Bo",
          sentence: "Your game against Bo (guest) has begun.",
        });
        checkSignature(headers.authorization, key);
        assert.deepEqual(
          [headers.topic, headers["content-encoding"], Number(headers.ttl) > 86_000],
          [game, "aes128gcm", true],
        );
        await guest.typeMoves("e4");
        const alert = decrypt((await nthTo("/push/a", 2)).body);
        assert.equal(alert.kind, "your-move");

        const [worker = assert.fail()] = host.page.context().serviceWorkers();
        const show = (): Promise<{ body: string }> =>
          worker.evaluate(
            `new Promise((resolve) => {
          registration.showNotification = async (title, options) => resolve(options);
          dispatchEvent(Object.assign(new PushEvent("push", { data: ${JSON.stringify(JSON.stringify(alert))} }), { waitUntil() {} }));
        })`,
          );
        assert.deepEqual(await show(), {
          body: "It is your move against Bo (guest).",
          tag: `online/${game}`,
          renotify: true,
          data: guest.page.url(),
        });

        const settings = JSON.parse(
          await host.page.evaluate(() => localStorage.getItem("orrery.settings") ?? ""),
        );
        await host.store({ "orrery.settings": JSON.stringify({ ...settings, language: "de" }) });
        await host.visit("more");
        await eventually(async () => assert.match((await show()).body, /gegen Bo \(Gast\)/));
        await host.store({ "orrery.settings": JSON.stringify(settings) });

        await replyAndLeave(host, guest, "e5");
        await guest.press("Resign");
        await guest.hit(guest.page.getByRole("dialog").getByRole("button", { name: "Resign" }));
        await nthTo("/hook", 2);
        const link = `https://chess.example.org/#/online/${game}`;
        assert.deepEqual(
          sentTo("/hook").map((each) => JSON.parse(each.body.toString())),
          [
            `\`@everyone '*x*'\` (guest) is waiting for an opponent: Spherical Chess, 3 days a move. ${link}`,
            `\`Bo\` (guest) 0-1 \`@everyone '*x*'\` (guest): Spherical Chess, 3 days a move. ${link}`,
          ].map((content) => ({ content, allowed_mentions: { parse: [] }, flags: 4 })),
        );
        assert.equal(sentTo("/push/a").length, 2);
      },
    );

    test(
      "obey Retry-After, follow no redirect, wait for no service, and end with the subscription",
      WITH_WORKER,
      async (host) => {
        let hung: ServerResponse | undefined;
        replies.set("/push/b", [
          (response) => response.writeHead(429, { "retry-after": "1" }).end(),
          (response) => response.writeHead(307, { location: `${origin}/elsewhere` }).end(),
          (response) => {
            hung = response;
          },
        ]);
        const [guest] = await inviteAndLeave(host, "/push/b");
        const [refused, repeated] = [await nthTo("/push/b", 1), await nthTo("/push/b", 2)];
        assert.ok(repeated.at - refused.at >= 1000);
        await guest.typeMoves("e4");
        await nthTo("/push/b", 3);
        // The page must not subscribe again when it opens.
        await host.page.evaluate(() =>
          localStorage.setItem("orrery.settings", '{"version":1,"alerts":false,"sphericalView":"map"}'),
        );
        await replyAndLeave(host, guest, "e5");
        assert.equal(hung?.destroyed, false);
        hung?.writeHead(410).end();
        await guest.page.waitForTimeout(500);
        await guest.typeMoves("d4");
        await replyAndLeave(host, guest, "d5");
        assert.deepEqual([sentTo("/push/b").length, sentTo("/elsewhere").length], [3, 0]);
      },
    );
  },
  { serve },
);
