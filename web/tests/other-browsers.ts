// In Firefox and WebKitGTK: starts each game from the first screen, moves by mouse, and awaits the computer.
import assert from "node:assert/strict";
import { cellNamed } from "orrery-chess/cells";
import { type Driver, startFirefox, startWebKit } from "./support/drivers";
import { BOARD, eventually, type Point } from "./support/player";
import { startServer } from "./support/programs";

const GAMES = [
  { title: "Spherical Chess", from: "e2", to: "e4", san: "e4" },
  { title: "Space Chess", from: "Cg2", to: "Cg4", san: "g4/B" },
];

/** Clicks the point that a script gives, once it gives the same one twice. */
async function click(driver: Driver, script: string): Promise<void> {
  const { x, y } = await eventually(async () => {
    const at = await driver.run<Point | null>(script);
    assert.deepEqual(await driver.run(script), at);
    return at ?? assert.fail(`there is nothing to click: ${script}`);
  });
  const actions = [
    { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  await driver.act([{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }]);
}

async function play(driver: Driver, url: string): Promise<void> {
  const texts = (selector: string): Promise<string[]> =>
    driver.run(`return [...document.querySelectorAll("${selector}")].map((each) => each.textContent);`);
  for (const { title, from, to, san } of GAMES) {
    await driver.go(`${url}#/`);
    await click(
      driver,
      `const button = document.querySelector('[aria-label="${title}"] .card-play');
       button.scrollIntoView({ block: "center" });
       const { x, y, width, height } = button.getBoundingClientRect();
       return { x: x + width / 2, y: y + height / 2 };`,
    );
    for (const cell of [from, to]) {
      // Firefox runs scripts in a sandbox, which sees the page's own properties only through this one.
      const board = `const board = document.querySelector("${BOARD}");`;
      await click(driver, `${board} return (board.wrappedJSObject ?? board).locate(${cellNamed(cell)});`);
    }
    const moves = await eventually(async () => {
      const played = await texts(".moves li button");
      assert.equal(played.length, 2, `${title}: ${await texts(".prompt")}`);
      return played;
    });
    assert.equal(moves[0], san);
    const view = (await texts(".game-board canvas")).length > 0 ? "in 3D" : "flat, for want of WebGL";
    console.log(`${driver.name}: ${title}, ${view}: 1. ${moves.join(" ")}`);
  }
}

const server = await startServer();
for (const start of [startFirefox, startWebKit]) {
  try {
    const driver = await start();
    await play(driver, server.url).finally(() => driver.close());
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}
await server.stop();
