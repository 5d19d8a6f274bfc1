import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { findStrings } from "../catalogue/strings";
import { keyOf } from "../src/core/message-key";
import { setLanguage, t, tc, translated, tx } from "../src/core/messages";

const MOVES = "{count, plural, one {# move} other {# moves}}";
const LINKED = "Ask <b>{name}</b> now.";
const bold = { b: (words: string) => ({ bold: words }) };

describe("messages", () => {
  it("leave a player's text as it is", () => {
    const name = "<b>{x}</b> C:\\x41 \\u0041 it's #";
    assert.equal(t("{name} wins", { name }), `${name} wins`);
    assert.deepEqual(tx(LINKED, bold, { name }), ["Ask ", { bold: name }, " now."]);
  });

  it("come from a catalogue by its language's plural rules, or else stay in English", () => {
    const blocked = { id: "blocked", args: { cell: "d2" }, text: "d2 is in the way" };
    setLanguage("ru", {
      [keyOf(null, MOVES)]: "{count, plural, one {# ход} few {# хода} other {# ходов}}",
      [keyOf("key", "Arrows")]: "Стрелки",
      [keyOf(null, LINKED)]: "<b>{name}</b> знает.",
      blocked: "мешает {cell}",
    });
    try {
      assert.deepEqual(
        [21, 3, 5].map((count) => t(MOVES, { count })),
        ["21 ход", "3 хода", "5 ходов"],
      );
      assert.deepEqual([tc("key", "Arrows"), t("Arrows")], ["Стрелки", "Arrows"]);
      assert.deepEqual(tx(LINKED, bold, { name: "A" }), [{ bold: "A" }, " знает."]);
      assert.equal(translated(blocked), "мешает d2");
    } finally {
      setLanguage("en", {});
    }
    assert.deepEqual([t(MOVES, { count: 21 }), translated(blocked)], ["21 moves", blocked.text]);
  });
});

describe("the check for prose outside the catalogue", () => {
  const faultsIn = (source: string): number => findStrings(source, true).faults.length;

  it("finds it wherever it is written", () => {
    for (const source of [
      "<p>moves</p>",
      '<a title="close" />',
      'say("Resign")',
      'say("no legal move")',
      "say(`$" + "{count} moves`)",
      "t(message)",
      't("{a}", { a: "Your friend" })',
    ])
      assert.equal(faultsIn(source), 1, source);
  });

  it("lets code be", () => {
    for (const source of [
      '<p class="button quiet">{t("Resign")} · 1</p>',
      'key === "Enter" || find("draw-offer")',
      '// Verbatim: a tag.\nconst tag = "White";',
    ])
      assert.equal(faultsIn(source), 0, source);
  });

  it("gathers messages with their contexts and hints", () => {
    assert.deepEqual(findStrings('// Translators: a key.\nsay(tc("key", "Tab"));', false).messages, [
      { context: "key", message: "Tab", hint: "Translators: a key." },
    ]);
  });
});
