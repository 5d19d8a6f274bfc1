// What becomes of a text that the browser had no room for. No test waits, since other suites share the storage.
import "./support/globals";
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { notices } from "../src/state/notices";
import { hasUnsaved, readStored, removeStored, writeStored } from "../src/state/storage/storage";

const [KEY, OTHER] = ["orrery.analysis.refused", "orrery.analysis.other"] as const;

const isToldFull = (): boolean => notices.value.some(({ text }) => /storage is full/.test(text));
const tellOfOtherTab = (key: string | null, newValue: string | null): boolean =>
  dispatchEvent(Object.assign(new Event("storage"), { key, newValue }));

/** Runs `check` when "new" has been refused in the place of "old", and there is room again. */
function afterRefusal(check: () => void): void {
  const methods = Object.getPrototypeOf(localStorage);
  const { setItem } = methods;
  try {
    writeStored(KEY, "old");
    methods.setItem = (): never => {
      throw new RangeError("no room");
    };
    writeStored(KEY, "new");
    assert.deepEqual([localStorage.getItem(KEY), readStored(KEY), isToldFull()], ["old", "new", true]);
    methods.setItem = setItem;
    check();
  } finally {
    methods.setItem = setItem;
    for (const key of [KEY, OTHER]) removeStored(key);
  }
}

describe("a text that was refused", () => {
  const occasions = {
    "something is deleted": () => removeStored(OTHER),
    "something else is saved": () => writeStored(OTHER, "other"),
    "another tab deletes something": () => tellOfOtherTab(OTHER, null),
    "the tab is hidden or shown": () => document.dispatchEvent(new Event("visibilitychange")),
    "the tab is closed": () => dispatchEvent(new Event("pagehide")),
  };
  for (const [name, happen] of Object.entries(occasions)) {
    it(`is saved when ${name}`, () =>
      afterRefusal(() => {
        happen();
        assert.deepEqual([localStorage.getItem(KEY), hasUnsaved(), isToldFull()], ["new", false, false]);
      }));
  }

  it("does not overwrite what another tab has saved since", () =>
    afterRefusal(() => {
      localStorage.setItem(KEY, "theirs");
      tellOfOtherTab(KEY, "theirs");
      assert.deepEqual([localStorage.getItem(KEY), readStored(KEY)], ["theirs", "new"]);
    }));

  it("does not come back when another tab has deleted it", () =>
    afterRefusal(() => {
      localStorage.removeItem(KEY);
      tellOfOtherTab(KEY, null);
      assert.deepEqual([readStored(KEY), isToldFull()], [null, false]);
    }));
});
