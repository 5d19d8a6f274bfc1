// The page's figures: what it downloads, what it draws, and how fast it searches. ROUNDS sets the repeats.
import { cpus } from "node:os";
import { startChromium, startServer } from "../tests/support/programs";
import { printDrawing } from "./drawing";
import { printFirstLoad } from "./first-load";
import { printFirstMove, printLongestTask, printReach } from "./phone";
import { printSearchSpeed } from "./search";

const rounds = Number(process.env.ROUNDS ?? 3);
if (!Number.isInteger(rounds) || rounds < 1) throw new Error("ROUNDS takes a whole number, from 1.");

const server = await startServer();
try {
  const browser = await startChromium();
  try {
    console.log(`The page in Chromium ${browser.version()}, on ${cpus()[0]?.model} (${process.arch})`);
    await printReach(browser, server.url);
    await printFirstMove(browser, server.url, rounds);
    await printLongestTask(browser, server.url, rounds);
    await printFirstLoad(browser, server.url);
    await printDrawing(browser, server.url);
    await printSearchSpeed(browser, server.url, rounds);
  } finally {
    await browser.close();
  }
} finally {
  await server.stop();
}
