// The test does not wait, since other suites share the storage. storage.test.ts has the advice in a browser.
import "./support/globals";
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { beginGame, deleteGame } from "../src/state/game/saved-games";
import { dismiss, notices } from "../src/state/notices";
import { adviseBackup } from "../src/state/storage/backup-advice";

function isAdvised(isInstalled: boolean): boolean {
  const real = matchMedia;
  Object.defineProperty(globalThis, "matchMedia", { value: () => ({ matches: isInstalled }) });
  adviseBackup();
  Object.defineProperty(globalThis, "matchMedia", { value: real });
  const advice = notices.value.find(({ text }) => /take a backup/.test(text));
  if (advice) dismiss(advice.key);
  return advice !== undefined;
}

describe("the advice to take a backup", () => {
  it("is given once, and never in an installed app", () => {
    const { id } = beginGame({ setup: { variant: "chess" }, computer: null, clock: null }, [
      { at: 0, move: "e2e4" },
    ]);
    const advised = [true, false, false].map(isAdvised);
    deleteGame(id);
    assert.deepEqual(advised, [false, true, false]);
  });
});
