import { describe } from "node:test";

// Two suites at a time, the longest first. One leaves the cores idle for nearly half its time, and more would
// starve the browsers, which draw in software.
describe("the page", { concurrency: 2 }, async () => {
  await import("./online.test");
  await import("./access.test");
  await import("./games.test");
  await import("./moves.test");
  await import("./touch.test");
  await import("./sight.test");
  await import("./danger.test");
  await import("./slips.test");
  await import("./shapes.test");
  await import("./play.test");
  await import("./storage.test");
  await import("./sharing.test");
  await import("./analysis.test");
  await import("./editor.test");
  await import("./tables.test");
  await import("./networks.test");
  await import("./lessons.test");
  await import("./learn.test");
  await import("./puzzles.test");
  await import("./offline.test");
  await import("./promises.test");
  await import("./platform.test");
});
