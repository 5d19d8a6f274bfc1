import assert from "node:assert/strict";
import {
  fill,
  follow,
  looksRight,
  newcomer,
  playAndResign,
  REFUSALS,
  seated,
  signUp,
} from "./support/members";
import { eventually, FLAT_VIEWS, type Player } from "./support/player";
import { PHONE, suite } from "./support/suite";

const NAMES = ["Ana", "Bo", "Cy", "<b>Di</b>"];

/** The organiser plays too, as the first. Returns all four, in the order of `NAMES`. */
async function gather(organiser: Player, format: string, prepare?: () => Promise<void>): Promise<Player[]> {
  await organiser.store(FLAT_VIEWS);
  await organiser.visit("online");
  await follow(organiser, /Run an event/);
  await follow(organiser, "Sign in or sign up");
  await signUp(organiser, `Ana${format.length}`);
  await fill(organiser, "The event's name", `Tuesday ${format}`);
  await organiser.choose(format);
  await prepare?.();
  await looksRight(organiser);
  await organiser.press("Create the event");
  const link = await organiser.field("Link to the event");
  assert.match(link.slice(organiser.url.length), /^event\/\w+$/);
  await organiser.press("Enter");
  await organiser.sees("main", /You are in/);
  const players = [organiser];
  for (const name of NAMES.slice(1)) {
    const player = await newcomer(organiser);
    await player.page.goto(link);
    await fill(player, "Your name", name);
    if (players.length === 1) await looksRight(player);
    await player.press("Enter");
    await player.sees("main", /You are in/);
    players.push(player);
  }
  await organiser.sees(".crosstable", /<b>Di<\/b>/);
  await looksRight(organiser);
  await organiser.press("Start now");
  return players;
}

/** Everyone is taken to a board unasked, where the earlier of the two wins. */
async function playRound(players: Player[], seen: Set<string>): Promise<void> {
  const games = await Promise.all(
    players.map((player) =>
      eventually(async () => {
        const address = player.page.url();
        assert.ok(address.includes("#/online/") && !seen.has(address), address);
        return address;
      }),
    ),
  );
  await Promise.all(
    [...new Set(games)].map((game) => {
      const [winner = assert.fail(), loser = assert.fail()] = players.filter(
        (_, index) => games[index] === game,
      );
      seen.add(game);
      return playAndResign(loser, winner);
    }),
  );
}

async function playRounds(players: Player[], rounds: number, between?: () => Promise<void>): Promise<void> {
  const [organiser = assert.fail()] = players;
  const seen = new Set<string>();
  for (let round = 1; round <= rounds; round++) {
    await playRound(players, seen);
    await follow(organiser, "Standings");
    if (round === rounds) return;
    await organiser.sees(".event-progress", new RegExp(`Round ${round + 1} of ${rounds} in`));
    await between?.();
    await organiser.press("Next round now");
  }
}

/** Runs in the page, whose form offers no time so short for a first move. */
function createHastyEvent(): Promise<string> {
  const socket = new WebSocket(new URL("api/v1/socket", location.href.replace("http", "ws")));
  const terms = { name: "Hasty", setup: { variant: "chess" }, clock: { initialMs: 60_000 }, rounds: 3 };
  const times = { starts: Date.now() + 3_600_000, firstMoveMs: 6000, breakMs: 200_000 };
  socket.onopen = () => socket.send(JSON.stringify({ type: "event-create", ref: 1, ...terms, ...times }));
  return new Promise((resolve) => {
    socket.onmessage = ({ data }) => JSON.parse(data).ref && resolve(JSON.parse(data).event);
  });
}

const pointsIn = (player: Player): Promise<string[]> =>
  player.page.locator(".crosstable tbody td strong").allTextContents();

async function endsInOrder(organiser: Player): Promise<void> {
  await organiser.sees(".event-progress", /^Won by Ana/);
  assert.deepEqual(await pointsIn(organiser), ["3", "2", "1", "0"]);
  await looksRight(organiser);
}

suite(
  "events",
  (test) => {
    test("four play a Swiss", { ...PHONE, timezoneId: "Asia/Tokyo" }, async (organiser) => {
      const players = await gather(organiser, "Swiss", () => fill(organiser, "Rounds", "3"));
      const projector = await organiser.page.context().newPage();
      await projector.setViewportSize({ width: 1280, height: 720 });
      await playRounds(players, 3, async () => {
        await projector.goto(`${organiser.page.url()}/projector`);
        await projector.locator(".pairings").waitFor();
        await looksRight(organiser);
        await players[2]?.page.reload();
      });
      await endsInOrder(organiser);
      await eventually(async () => assert.match(await projector.locator("main").innerText(), /Won by Ana/));
      assert.equal(
        (await organiser.download("Games as PGN")).text.match(/\[Event "Tuesday Swiss"\]/g)?.length,
        6,
      );
      assert.match(
        (await organiser.download("Results as CSV")).text,
        /^\ufeffRow,Rank,Name.*\r\n1,1,"Ana5",member,,active,3,/,
      );
    });

    test("four play a round robin", PHONE, async (organiser) => {
      await playRounds(await gather(organiser, "Round robin"), 3);
      await endsInOrder(organiser);
    });

    test("a start must not have passed, and a player hears of a missed game", PHONE, async (organiser) => {
      await organiser.store(FLAT_VIEWS);
      await organiser.visit("account");
      await signUp(organiser, "Olga");
      await organiser.visit("event/new");
      const start = organiser.page.getByLabel("Start", { exact: true });
      await start.fill("2020-01-01T10:00");
      assert.ok(await start.evaluate((field: HTMLInputElement) => field.validity.rangeUnderflow));

      const event = await organiser.page.evaluate(createHastyEvent);
      const [bo, cy] = [await newcomer(organiser), await newcomer(organiser)];
      for (const [player, name] of [
        [bo, "Bo"],
        [cy, "Cy"],
      ] as const) {
        await player.visit(`event/${event}`);
        await fill(player, "Your name", name);
        await player.press("Enter");
        await player.sees("main", /You are in/);
      }
      await organiser.visit(`event/${event}`);
      await organiser.press("Start now");
      const [white] = await seated(bo, cy);
      await white.visit("lessons");
      await white.sees(".notices", /You missed a game in Hasty/);
      await follow(white, "Open");
      await white.press("Come back");
      await organiser.sees(".event-progress", /Round 2 of 3 in/);
      await looksRight(organiser);
    });

    test("four play a league, and the organiser settles the rest", PHONE, async (organiser) => {
      const players = await gather(organiser, "League");
      const address = organiser.page.url();
      await organiser.sees("main", /Agree a time/);
      await looksRight(organiser);
      for (const [first, second] of [
        [0, 1],
        [2, 3],
        [0, 2],
        [1, 3],
        [1, 2],
      ] as const) {
        const [winner = assert.fail(), loser = assert.fail()] = [players[first], players[second]];
        await winner.page.goto(address);
        await winner.hit(
          winner.page.locator(".league-game").filter({ hasText: NAMES[second] }).getByRole("button"),
        );
        await follow(loser, "Open");
        await loser.hasMoves();
        await playAndResign(loser, winner);
      }
      await organiser.page.goto(address);
      await follow(organiser, "Edit");
      await fill(organiser, "The event's name", "Winter league");
      await organiser.press("Save");
      await organiser.sees("h1", /Winter league/);
      await organiser.press("Settle a game");
      await organiser.page.getByRole("combobox", { name: "Game" }).selectOption({ index: 1 });
      await looksRight(organiser);
      await organiser.press("Settle");
      await endsInOrder(organiser);
    });
  },
  { expectedErrors: REFUSALS },
);
