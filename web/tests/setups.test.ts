// Options, drafts, imported text and stored shapes, through the library with no browser.
import "./support/globals";
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { cellNamed } from "orrery-chess/cells";
import { Game, layoutOf, withGame } from "orrery-chess/game";
import { fileText, guessVariant } from "orrery-chess/pgn";
import { fenOf } from "orrery-chess/placement";
import { optionsOf } from "orrery-chess/ruleset";
import type { Setup } from "orrery-chess/types";
import { changed, draftOf } from "../src/state/editor/draft";
import { chosenSetup } from "../src/state/game/new-game";
import { isRecord } from "../src/state/game/record";
import { changeVariantSettings, settings } from "../src/state/settings";
import { VARIANTS } from "../src/variants";
import { loadLibrary } from "./support/library";

const canonical = (setup: Setup): string => withGame(new Game(setup), (game) => game.layout.ruleset);

describe("set-ups", () => {
  before(() => loadLibrary());

  it("each descriptor fits the library's game", () => {
    for (const { name, views, flatView, viewSetting, optionsForm, describeOptions } of VARIANTS) {
      assert.equal(layoutOf(name).variant, name);
      assert.ok(views.includes(flatView), name);
      assert.equal(viewSetting !== undefined, views.length > 1, name);
      for (const part of [optionsForm, describeOptions])
        assert.equal(part !== undefined, optionsOf(name).length > 0, name);
    }
  });

  it("the layout has the facts about the board", () => {
    const facts = ["spherical", "space", "chess"]
      .map(layoutOf)
      .map(({ levels, wraps, poles, firstMoveFlags }) => [levels, wraps, poles, firstMoveFlags]);
    assert.deepEqual(facts, [
      [1, true, true, false],
      [3, false, false, true],
      [1, false, false, false],
    ]);
  });

  it("the declared options make the ruleset, and other fields do not", () => {
    assert.equal(canonical({ variant: "space", enPassant: "arrival", later: "x" }), "space");
    assert.equal(
      canonical({ variant: "space", enPassant: "departure", stars: "e4;a3" }),
      "space;stars=a3,e4;enPassant=departure",
    );
    assert.throws(() => canonical({ variant: "space", stars: "a3;enPassant=departure" }), /square/);
  });

  it("a damaged setting takes its default", () => {
    changeVariantSettings({ stars: "z9", kingSquares: "-", enPassant: 7, level: "high", theme: "dark" });
    assert.deepEqual(chosenSetup("space"), { variant: "space", kingSquares: "-", enPassant: "arrival" });
    assert.deepEqual(chosenSetup("chess"), { variant: "chess" });
    const { level, theme, danger } = settings.value;
    assert.deepEqual([level, theme, danger], [2, "dark", null]);
  });

  it("a placement has only the flags that are asked for", () => {
    const letters = new Map(
      Object.entries({ e1: "K", h1: "R", a1: "R" }).map(([cell, letter]) => [cellNamed(cell), letter]),
    );
    assert.equal(fenOf({ variant: "chess" }, { letters }), "8/8/8/8/8/8/8/R3K2R w - - 0 1");
    assert.equal(fenOf({ variant: "chess" }, { letters, moved: ["K"] }), "8/8/8/8/8/8/8/R3K2R w Q - 0 1");
  });

  it("a draft keeps a double step while it fits, and says once when it does not", () => {
    const draft = draftOf({ variant: "chess", fen: "4k3/8/8/8/P7/8/8/4K3 b - a3 0 9" });
    assert.equal(draft.setup.fen, "4k3/8/8/8/P7/8/8/4K3 b - a3 0 9");
    assert.equal(draft.doubleStep, cellNamed("a4"));
    assert.equal(changed(draft, { turn: "white" }).doubleStep, null);
    const repairs = (fen: string) => draftOf({ variant: "chess", fen }).repairs.map(({ id }) => id);
    assert.deepEqual(repairs("4k3/8/8/8/Pp6/8/P7/4K3 b - a3"), ["setup_double_step_dropped"]);
    assert.deepEqual(repairs("4k3/8/8/8/8/8/8/4K3 b - a3"), ["setup_en_passant_dropped"]);
  });

  it("a file's text and game are found in every encoding", () => {
    const text = '[White "Müller"]\r\n\r\n1. e4/B *';
    const files = ["", "\ufeff"].flatMap((mark) => [
      Buffer.from(mark + text),
      Buffer.from(mark + text, "utf16le"),
      Buffer.from(mark + text, "utf16le").swap16(),
    ]);
    for (const bytes of [...files, Buffer.from(text, "latin1")]) {
      assert.equal(fileText(bytes), text.replaceAll("\r", ""));
      assert.equal(guessVariant(fileText(bytes)), "space");
    }
    assert.deepEqual(['[Event "?"] *', "1. e4", '[Variant "Space"] *'].map(guessVariant), [
      "chess",
      "spherical",
      null,
    ]);
  });

  it("a saved game may have unknown fields, but no event of two kinds that is damaged in one", () => {
    const times = { created: 0, updated: 0, elapsedMs: 0 };
    const record = {
      version: 1,
      id: "x",
      ...times,
      setup: { variant: "chess" },
      computer: null,
      clock: null,
    };
    assert.ok(isRecord({ ...record, later: 1, events: [{ at: 0, move: "e2e4", later: 1 }] }));
    assert.ok(!isRecord({ ...record, events: [{ at: 0, move: 5, undo: 1 }] }));
    assert.ok(!isRecord({ ...record, events: [{ at: 0, undo: 3 }] }));
    assert.ok(!isRecord({ ...record, setup: { variant: "shogi" }, events: [] }));
  });
});
