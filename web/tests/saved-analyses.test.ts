// What becomes of an analysis: opened again, shared by two tabs, deleted, retried and downloaded.
import "./support/globals";
import assert from "node:assert/strict";
import { afterEach, before, describe, it } from "node:test";
import { readGames, readStudy, writePgn } from "orrery-chess/pgn";
import { Analysis } from "../src/state/analysis/analysis";
import { openAnalysis } from "../src/state/analysis/open";
import type { Fault } from "../src/state/analysis/review";
import {
  deleteAnalysis,
  isReadable,
  listedAnalyses,
  loadAnalyses,
  loadAnalysis,
  type SavedAnalysis,
  saveAnalysis,
} from "../src/state/analysis/saved-analyses";
import type { GameRecord } from "../src/state/game/record";
import { notices } from "../src/state/notices";
import { pgnOfAll, reviewGame, studyOfRecord } from "../src/state/share/export";
import { loadLibrary } from "./support/library";
import { ENGINE_OFF, eventsOf, recordText } from "./support/player";

const fault = (score: string, verdict: string, better: string): string =>
  `{[%eval ${score}] [%review 0,a1a1,0] [%verdict ${verdict},,${better}]}`;
/** White's second blunder costs more than the first, and Black's costs most. */
const REVIEWED = `{[%eval 0]} 1. f3 ${fault("-2", "blunder", "e4")} (1. e4 e5) a6 ${fault("9", "blunder", "e5")}
2. a3 ${fault("0", "blunder", "d4")} (2. d4 d5) h6 {[%eval 0]} *`;

let tabs: Analysis[] = [];

function stored(id: string): SavedAnalysis {
  const saved = loadAnalysis(id);
  return isReadable(saved) ? saved : assert.fail(`${id} is not saved`);
}

function store(pgn: string, more: Partial<SavedAnalysis> = {}): void {
  saveAnalysis({ id: "a", updated: 0, changed: true, pgn, shown: 1, orientation: "white", ...more });
}

function openTab(id = "a"): Analysis {
  const saved = stored(id);
  const tab = new Analysis(readStudy(saved.pgn), saved, saved);
  tabs.push(tab);
  return tab;
}

function closeTab(tab: Analysis): void {
  tabs = tabs.filter((each) => each !== tab);
  tab.close();
}

const openedId = (): string => location.hash.split("/")[2] ?? "";
const movetext = (pgn: string): string => pgn.slice(pgn.indexOf("\n\n") + 1).trim();
const allMovetexts = (): string[] =>
  listedAnalyses()
    .map(({ id }) => movetext(stored(id).pgn))
    .sort();
const tellTabs = (): boolean =>
  dispatchEvent(Object.assign(new Event("storage"), { key: "orrery.analysis.a" }));
const faultAt = ({ review }: Analysis, index: number): Fault =>
  review.findings.value?.faults[index] ?? assert.fail("no such fault");
const gameOf = (moves: string): GameRecord =>
  JSON.parse(recordText("chess", undefined, { events: eventsOf(moves) }));

function annotate(id: string, note: string): void {
  const tab = openTab(id);
  tab.treeCursor.fork.value.comments = [note];
  tab.treeCursor.tree.changed();
  closeTab(tab);
}

describe("saved analyses", { concurrency: 1 }, () => {
  before(async () => {
    await loadLibrary();
    for (const [key, text] of Object.entries(ENGINE_OFF)) localStorage.setItem(key, text);
  });
  afterEach(() => {
    for (const tab of tabs) closeTab(tab);
    for (const { id } of loadAnalyses()) deleteAnalysis(id);
  });

  it("a game has one analysis, with its notes, however often it is reviewed", () => {
    reviewGame(gameOf("e2e4 e7e5"));
    const id = openedId();
    annotate(id, "Mine");
    reviewGame(gameOf("e2e4 e7e5"));
    assert.equal(location.hash, `#/analysis/${id}/review`);
    assert.deepEqual(allMovetexts(), ["1. e4 e5 {Mine} *"]);
    reviewGame(gameOf("e2e4"));
    assert.notEqual(openedId(), id);
  });

  it("a review finds the notes that release 1 saved, and the sample of today's format", () => {
    const game = gameOf("e2e4 e7e5");
    store(writePgn(studyOfRecord(game)).replace("e5", "e5 {Old} (1... c5)"));
    reviewGame(game);
    assert.equal(openedId(), "a");
    localStorage.setItem(
      "orrery.analysis.sample",
      '{"version":1,"updated":0,"changed":true,"pgn":"1. d4 {Mine} *","shown":1,"orientation":"black","source":"1eu869r","player":"black"}',
    );
    assert.equal(stored("sample").player, "black");
    openAnalysis(readStudy("1. d4 *"));
    assert.equal(openedId(), "sample");
  });

  it("an analysis that no longer has the game's moves is left as it is", () => {
    reviewGame(gameOf("e2e4 e7e5"));
    const id = openedId();
    const tab = openTab(id);
    tab.treeCursor.delete();
    closeTab(tab);
    reviewGame(gameOf("e2e4 e7e5"));
    assert.deepEqual(
      [id, openedId()].map((each) => movetext(stored(each).pgn)),
      ["1. e4 *", "1. e4 e5 *"],
    );
  });

  it("an imported game is listed once, and outlasts those that were only opened", () => {
    for (const pgn of ["1. d4 *", "1. d4 *", "1. d4 {Other notes} *"])
      openAnalysis(readStudy(pgn), { listed: true });
    for (let round = 0; round < 12; round++) openAnalysis(readStudy(`[Round "${round}"]\n\n1. e4 *`));
    assert.deepEqual(allMovetexts(), ["1. d4 *", "1. d4 {Other notes} *"]);
    assert.equal(loadAnalyses().length, 12);
  });

  it("a second tab takes up the first one's changes, and adds to them", () => {
    store("1. e4 *");
    const [first, second] = [openTab(), openTab()];
    first.treeCursor.play("c7c5");
    closeTab(first);
    tellTabs();
    second.treeCursor.play("e7e5");
    closeTab(second);
    assert.deepEqual(allMovetexts(), ["1. e4 c5 (1... e5) *"]);
  });

  it("changes that cross are both kept, and the player is told", () => {
    store("1. e4 *");
    const [first, second] = [openTab(), openTab()];
    first.treeCursor.play("c7c5");
    second.treeCursor.play("e7e5");
    closeTab(first);
    tellTabs();
    closeTab(second);
    assert.deepEqual(allMovetexts(), ["1. e4 c5 *", "1. e4 e5 *"]);
    assert.ok(notices.value.some(({ text }) => /Both are kept/.test(text)));
  });

  it("a deleted analysis comes back only when the player asks", () => {
    store("1. e4 *");
    const [unaware, told] = [openTab(), openTab()];
    deleteAnalysis("a");
    unaware.treeCursor.play("c7c5");
    closeTab(unaware);
    tellTabs();
    assert.ok(told.autosave.deleted.value);
    assert.deepEqual(loadAnalyses(), []);
    told.treeCursor.play("e7e5");
    told.autosave.keep();
    assert.deepEqual([allMovetexts(), told.autosave.deleted.value], [["1. e4 e5 *"], false]);
  });

  it("one that only made room for others is saved when it is changed", () => {
    store("1. e4 *", { changed: false });
    const tab = openTab();
    deleteAnalysis("a");
    tab.treeCursor.play("c7c5");
    closeTab(tab);
    assert.deepEqual(allMovetexts(), ["1. e4 c5 *"]);
  });

  it("a move that is being retried is never saved, and a reload returns to the fault", () => {
    store(REVIEWED);
    const tab = openTab();
    tab.retry.begin(faultAt(tab, 2));
    void tab.retry.answer("h2h4");
    assert.equal(tab.treeCursor.step.value?.move.san, "h4");
    assert.doesNotMatch(writePgn(tab.treeCursor.tree.study), /h4/);
    assert.equal(tab.viewpoint().shown, 5);
    closeTab(tab);
    assert.equal(stored("a").pgn, REVIEWED);
    assert.equal(openTab().treeCursor.step.value?.move.san, "a3");
  });

  it("a review opens on the largest loss: the player's own, or else either side's", async () => {
    const opened = ([undefined, "white", "black"] as const).map((player) => {
      store(REVIEWED, { player });
      return openTab();
    });
    await Promise.all(opened.map((tab) => tab.findTurningPoint()));
    assert.deepEqual(
      opened.map(({ treeCursor }) => treeCursor.step.value?.move.san),
      ["a6", "a3", "a6"],
    );
  });

  it("a better move is hidden until it is found, played or asked for", () => {
    store(REVIEWED);
    const tab = openTab();
    const hidden = (): string[] =>
      [...tab.answers.hidden.value].map(([step, line]) =>
        [step, ...line].map(({ move }) => move.san).join(" "),
      );
    assert.deepEqual(hidden(), ["f3 e4 e5", "a6", "a3 d4 d5"]);
    assert.equal(tab.answers.asked.value?.better, "e4");
    tab.treeCursor.sideways(1);
    tab.retry.begin(faultAt(tab, 1));
    void tab.retry.answer("e7e5");
    assert.deepEqual(hidden(), ["a3 d4 d5"]);
    assert.match(writePgn(tab.treeCursor.tree.study), /\(1\.\.\. e5\)/);
    tab.answers.showAll();
    assert.deepEqual(hidden(), []);
  });

  it("no retry is offered beside a note, an arrow or a variation of the player's that has the answer", () => {
    const isAsked = (after: string): boolean => {
      store(`1. f3 ${fault("-2", "blunder", "e4")} ${after} *`);
      return openTab().answers.asked.value !== undefined;
    };
    const giveaways = [
      "{Why not 1.e4!?}",
      "{[%cal Ge2e4]} (1. e4)",
      "(1. e4 {Mine})",
      "(1. e4 e5 (1... c5))",
    ];
    assert.deepEqual(giveaways.filter(isAsked), []);
    assert.ok(isAsked("{Ne4 comes later [%cal Gd2d4]} (1. e4) (1. d4 {Mine})"));
  });

  it("the file of everything has games and analyses, and says what it leaves out", async () => {
    store('[Variant "Space"]\n\n1. e4/B {Mine} (1. d4/A) *');
    store("1. e4 {cut short", { id: "damaged", updated: 1 });
    const text = await pgnOfAll([gameOf("e2e4"), ...listedAnalyses()]);
    const games = [...readGames(new TextEncoder().encode(text), null)];
    assert.deepEqual(
      games.map((game) => "pgn" in game && `${game.setup.variant} ${movetext(game.pgn)}`),
      ["chess 1. e4 *", "space 1. e4/B {Mine} (1. d4/A) *"],
    );
    assert.ok(notices.value.some((notice) => /leaves out what cannot be opened/.test(notice.text)));
  });
});
