import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { cellNamed } from "orrery-chess/cells";
import { Game, withGame } from "orrery-chess/game";
import type { Layout, Variant } from "orrery-chess/types";
import { shapesIn, withoutShapes, withShapeToggled } from "../src/state/analysis/shapes";
import { PENS } from "../src/state/board/scene";
import { loadLibrary } from "./support/library";
import { ENGINE_OFF, eventually, FLAT_VIEWS, type Player } from "./support/player";
import { seeded } from "./support/random";
import { PHONE, suite, WIDE } from "./support/suite";

const layoutOf = (variant: Variant): Layout => withGame(new Game({ variant }), (game) => game.layout);
const shape = (pen: string, from: string, to = from) => ({ pen, from: cellNamed(from), to: cellNamed(to) });

describe("arrows and circles in a comment", () => {
  before(loadLibrary);

  it("are read as other programs write them, and those that are not ours are kept", () => {
    const comments = ["Good. [%csl Rd4, Ye5] [%clk 0:01:00]", "[%cal\nGe2e4,Oa1a2,Gi9i9]"];
    const layout = layoutOf("chess");
    assert.deepEqual(shapesIn(comments, layout), [
      shape("red", "d4"),
      shape("yellow", "e5"),
      shape("green", "e2", "e4"),
    ]);
    assert.deepEqual(withShapeToggled(comments, { pen: "blue", from: 12, to: 28 }, layout), [
      "[%csl Rd4,Ye5][%cal Oa1a2,Gi9i9,Be2e4]",
      "Good.  [%clk 0:01:00]",
    ]);
  });

  it("name their levels in Space", () => {
    assert.deepEqual(shapesIn(["[%cal BCe2Be4,Ge2e4]"], layoutOf("space")), [shape("blue", "Ce2", "Be4")]);
  });

  it("can be added to and taken from any text", () => {
    const scraps = [
      "[%cal ",
      "[%csl ",
      "]",
      "[",
      ",",
      " ",
      "\n",
      "G",
      "R",
      "B",
      "e4",
      "Ch8",
      "i9",
      "é",
      "[%eval 1]",
    ];
    const random = seeded(1);
    const below = (count: number): number => Math.floor(random() * count);
    for (const layout of [layoutOf("spherical"), layoutOf("space")]) {
      const cells = 64 * layout.levels;
      for (let round = 0; round < 3000; round++) {
        const comments = [0, 1].map(() =>
          Array.from({ length: below(12) }, () => scraps[below(scraps.length)]).join(""),
        );
        const added = { pen: PENS[below(PENS.length)] ?? "green", from: below(cells), to: below(cells) };
        const others = (all: readonly string[]) =>
          shapesIn(all, layout).filter(({ from, to }) => from !== added.from || to !== added.to);
        const has = (all: readonly string[]): boolean =>
          shapesIn(all, layout).some((each) => JSON.stringify(each) === JSON.stringify(added));
        const toggled = withShapeToggled(comments, added, layout);
        const what = JSON.stringify({ comments, added });
        assert.equal(has(toggled), !has(comments), what);
        assert.deepEqual(others(toggled), others(comments), what);
        assert.deepEqual(shapesIn(withoutShapes(toggled), layout), [], what);
      }
    }
  });
});

async function exported(player: Player): Promise<string> {
  await player.press("Share");
  const { text } = await player.download("Download PGN");
  await player.press("Close");
  return text;
}

suite("drawing in analysis", (test) => {
  test("a finger draws with a pen, and it is kept and exported", PHONE, async (player) => {
    await player.store({ ...FLAT_VIEWS, ...ENGINE_OFF });
    await player.visit("analyse/space");
    await player.press("Arrows");
    await player.drag(await player.find("Ce2"), await player.find("Be4"));
    await player.press("Red");
    await player.tap("Cd4");
    await eventually(async () => assert.match(player.page.url(), /analysis\//));
    await player.page.reload();
    await player.page.locator(".flat-circle-red").waitFor({ state: "attached" });
    assert.match(await exported(player), /\{ ?\[%csl RCd4\]\[%cal GCe2Be4\] ?\}/);
  });

  test("the right button draws, and drawing again takes away", WIDE, async (player) => {
    const { mouse } = player.page;
    const draw = async (from: string, to: string): Promise<void> => {
      const [start, end] = [await player.find(from), await player.find(to)];
      await mouse.move(start.x, start.y);
      await mouse.down({ button: "right" });
      await mouse.move(end.x, end.y, { steps: 3 });
      await mouse.up({ button: "right" });
    };
    await player.store({ ...FLAT_VIEWS, ...ENGINE_OFF });
    await player.visit("analyse/spherical");
    await draw("f1", "g8");
    await draw("e2", "e4");
    await draw("e2", "e4");
    assert.match(await exported(player), /\{ ?\[%cal Gf1g8\] ?\}/);
  });
});
