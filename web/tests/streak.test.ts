import "./support/globals";
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Moment } from "../src/state/progress/calendar";
import { noteDailySolved, solvedDays, streakAt } from "../src/state/progress/streak";

/** "10 23:59 -8" is a minute before midnight on 10 March 2030, eight hours behind Greenwich. */
function moment(text: string): Moment {
  const [day = 0, hour = 0, minute = 0, zone = 0] = text.split(/[ :]/).map(Number);
  return { at: Date.UTC(2030, 2, day, hour - zone, minute), offset: zone * 60 };
}

const daysAt = (present: string, ...solved: string[]): number =>
  streakAt(solved.map(moment), moment(present)).days;

describe("a streak of days", () => {
  it("grows across midnight, lasts through the next day, and then ends", () => {
    const solved = ["10 23:59 1", "11 00:01 1"];
    assert.deepEqual(
      ["11 00:02 1", "12 23:59 1", "13 00:00 1"].map((present) => daysAt(present, ...solved)),
      [2, 2, 0],
    );
    assert.deepEqual(streakAt([...solved, "13 09:00 1"].map(moment), moment("14 09:00 1")), {
      days: 1,
      best: 2,
      isSafe: false,
    });
  });

  it("goes by dates, not by hours", () => {
    assert.equal(daysAt("11 23:59 0", "10 00:01 0", "11 23:58 0"), 2);
    assert.equal(daysAt("12 00:02 0", "10 23:59 0", "12 00:01 0"), 1);
  });

  it("holds when summer time begins, and on a flight that skips a date", () => {
    assert.equal(daysAt("11 23:00 -7", "9 00:30 -8", "10 23:30 -7", "11 00:30 -7"), 3);
    // Los Angeles to Sydney: the 11th never happens.
    assert.equal(daysAt("12 09:00 11", "9 20:00 -8", "10 20:00 -8"), 2);
    assert.equal(daysAt("12 10:00 11", "9 20:00 -8", "10 20:00 -8", "12 09:00 11"), 3);
    assert.equal(daysAt("13 09:00 11", "9 20:00 -8", "10 20:00 -8"), 0);
  });

  it("holds on a flight back into yesterday, which does not count twice", () => {
    const solved = ["10 09:00 13", "11 01:00 13"].map(moment);
    assert.deepEqual(streakAt(solved, moment("10 12:00 -10")), { days: 2, best: 2, isSafe: true });
  });

  it("is neither lost nor mended by a clock that is set back, nor stuck after one that ran ahead", () => {
    const days = (present: string): number => streakAt(solvedDays.entries.peek(), moment(present)).days;
    for (const day of [7, 8, 10, 11, 11]) noteDailySolved("space", moment(`${day} 12:00 0`));
    noteDailySolved("space", moment("9 12:00 0"));
    assert.deepEqual([days("9 12:01 0"), days("11 13:00 0")], [2, 2]);
    noteDailySolved("space", moment("400 12:00 0"));
    noteDailySolved("space", moment("12 12:00 0"));
    assert.equal(days("12 13:00 0"), 3);
  });
});
