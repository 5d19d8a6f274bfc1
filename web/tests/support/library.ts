// The page's WASM, for tests that need no browser.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { startLibrary } from "orrery-chess/library";
import { SITE } from "./programs";

export async function loadLibrary(): Promise<void> {
  const name = (await readdir(SITE)).find((each) => /^engine-.*wasm$/.test(each));
  if (!name) throw new Error(`${SITE} has no WASM. Run make first.`);
  await startLibrary(new Uint8Array(await readFile(join(SITE, name))));
}

export function finish<Result>(work: Generator<unknown, Result>): { result: Result; slices: number } {
  for (let slices = 0; ; slices++) {
    const step = work.next();
    if (step.done) return { result: step.value, slices };
  }
}
