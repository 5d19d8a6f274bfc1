// What the first screen offers, and how a game from a position is numbered. No browser.
import "./support/globals";
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { Game, withGame } from "orrery-chess/game";
import { studyOf } from "orrery-chess/study";
import { MoveHistory } from "../src/state/board/move-history";
import { gameToContinue } from "../src/state/game/continue";
import { termsAgainstComputer } from "../src/state/game/new-game";
import type { GameRecord } from "../src/state/game/record";
import { keyOf } from "../src/state/game/saved-games";
import { drawWarning } from "../src/state/learn/practice";
import { changeVariantSettings } from "../src/state/settings";
import { packStudy, unpackStudy } from "../src/state/share/link";
import { VARIANTS } from "../src/variants";
import { loadLibrary } from "./support/library";
import { eventsOf, recordText } from "./support/player";

class History extends MoveHistory {}

/** Of games that are given oldest first, and are later than any other test's. */
function continued(...games: Partial<GameRecord>[]): string | undefined {
  for (const [index, game] of games.entries())
    localStorage.setItem(
      keyOf(`${index}`),
      recordText("chess", undefined, { updated: 7e15 + index, ...game }),
    );
  const id = gameToContinue()?.record.id;
  for (const index of games.keys()) localStorage.removeItem(keyOf(`${index}`));
  return id;
}

describe("starting and continuing", () => {
  before(loadLibrary);

  it("Continue passes over games in which the player has not moved", () => {
    const begun = { events: eventsOf("e2e4") };
    const against = (colour: "white" | "black") => ({ ...begun, computer: { colour, level: 1, seed: 1 } });
    assert.equal(continued(begun, {}, against("white")), "0");
    assert.equal(continued(begun, against("black")), "1");
    assert.equal(continued(begun, { events: eventsOf("f2f3 e7e5 g2g4 d8h4") }, {}), undefined);
  });

  it("a button that starts a game at once shows the colour and the clock", () => {
    changeVariantSettings({ level: 4, colour: "black", clock: "5+3" });
    assert.equal(termsAgainstComputer(), "level 4 · as Black · 5+3");
    changeVariantSettings({ level: undefined, colour: undefined, clock: undefined });
    assert.equal(termsAgainstComputer(), "level 2");
  });

  it("a link to each game's opening opens", () => {
    for (const { name: variant } of VARIANTS)
      assert.equal(unpackStudy(packStudy(studyOf({ variant }))).setup.variant, variant);
  });

  it("moves are numbered from the first position's number", () => {
    const numbers = (turn: string, moves: string[]): string[] =>
      withGame(new Game({ variant: "chess", fen: `4k3/8/8/8/8/8/8/R3K3 ${turn} - - 0 40` }), (game) => {
        for (const move of moves) game.play(move);
        const history = new History(game);
        return moves.map((_, ply) => history.numberOf(ply));
      });
    assert.deepEqual(numbers("w", ["Ra2", "Kd7", "Ra3"]), ["40.", "40…", "41."]);
    assert.deepEqual(numbers("b", ["Kd7", "Ra2", "Kd6", "Ra3"]), ["40…", "41.", "41…", "42."]);
  });

  it("practice warns of a draw that could be claimed", () => {
    const warning = (halfmoves: number, laps: number): string | null =>
      withGame(new Game({ variant: "chess", fen: `4k3/8/8/8/8/8/8/R3K3 w - - ${halfmoves} 80` }), (game) => {
        for (let lap = 0; lap < laps; lap++) for (const move of ["Ra2", "Kd8", "Ra1", "Ke8"]) game.play(move);
        return drawWarning(game);
      });
    assert.equal(warning(0, 1), null);
    assert.match(warning(0, 2) ?? "", /three times, so Black could claim a draw/);
    assert.match(warning(96, 1) ?? "", /^Fifty moves/);
  });
});
