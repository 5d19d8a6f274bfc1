import { readdirSync } from "node:fs";
import { describe } from "node:test";

const names = readdirSync("tests").flatMap((file) => /^(.+)\.test\.ts$/.exec(file)?.[1] ?? []);

// Two suites at a time. One leaves the cores idle for nearly half its time, and more would starve the browsers, which
// draw in software. The bundler takes in every file that the pattern fits.
describe("the page", { concurrency: 2 }, async () => {
  for (const name of names.sort()) await import(`./${name}.test.ts`);
});
