// Someone at the page, who works it only as a person could: by mouse, finger and keyboard.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { cellNamed } from "orrery-chess/cells";
import type { Variant } from "orrery-chess/types";
import type { Locator, Page } from "playwright-core";
import { DOUBLE_TAP_MS, DOUBLE_TAP_REACH } from "../../src/screens/parts/second-tap";
import type { GameRecord } from "../../src/state/game/record";
import type { BoardElement } from "../../src/views/view";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const BOARD = ".game-board > .board-view";
export const GLOBE = `${BOARD} .globe`;
export const MAP = `${BOARD} .flat-map`;
export const PATIENCE_MS = 30_000;
/** For `store`. Drawing in software is slow, so a test has 3D only where that is its subject. */
export const FLAT_VIEWS = {
  "orrery.settings": JSON.stringify({ version: 1, sphericalView: "map", spaceView: "levels" }),
};
export const GLOBE_ALONE = { "orrery.settings": JSON.stringify({ version: 1, sphericalView: "globe" }) };
export const ENGINE_OFF = { "orrery.engine": '{"version":1,"on":false}' };
const TITLES = { spherical: "Spherical Chess", space: "Space Chess" } as const;

/** Repeats a check until it passes, and throws its last failure if it never does. */
export async function eventually<T>(check: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 40));
    }
  }
}

export class Player {
  /** What the page says for an English message that has no arguments. */
  say = (english: string, _context?: string): string => english;
  private lastTap = { x: 0, y: 0, time: 0 };

  constructor(
    readonly page: Page,
    readonly url: string,
    private readonly touch = false,
    /** Someone else, with a browser profile of their own. */
    readonly another: () => Promise<Player> = () => assert.fail("there is nobody else"),
  ) {}

  async visit(hash = ""): Promise<void> {
    await this.page.goto(`${this.url}#/${hash}`);
    await this.page.locator("main").waitFor();
  }

  /** Puts texts in the site's storage, as an earlier visit would have. */
  async store(entries: Readonly<Record<string, string>>): Promise<void> {
    await this.page.goto(`${this.url}licences.txt`);
    await this.page.evaluate((all) => {
      for (const [key, text] of all) localStorage.setItem(key, text);
    }, Object.entries(entries));
  }

  /** One request of the protocol, for what no screen offers. Resolves to the reply. */
  askServer(request: object): Promise<Partial<Record<string, string>>> {
    return this.page.evaluate(
      (text) =>
        new Promise((resolve) => {
          const socket = new WebSocket(`ws://${location.host}/api/v1/socket`);
          socket.onopen = (): void => socket.send(text);
          socket.onmessage = ({ data }): void => resolve(JSON.parse(data));
          socket.onerror = (): void => resolve({});
        }),
      JSON.stringify(request),
    );
  }

  /** Starts a game from the first screen. */
  async start(variant: keyof typeof TITLES, opponent = "Two players"): Promise<void> {
    await this.visit();
    const card = this.page.getByRole("region", { name: this.say(TITLES[variant]) });
    await this.hit(card.getByRole("button", { name: this.say(opponent) }));
    await this.seesBoard();
  }

  /** Opens a stored game, by default one of two players with no moves yet. */
  async open(variant: Variant, fen?: string, more: Partial<GameRecord> = {}): Promise<void> {
    await this.store({ "orrery.game.test": recordText(variant, fen, more) });
    await this.visit("game/test");
    await this.seesBoard();
  }

  /** Waits for the board, and for any 3D view that is on its way. */
  async seesBoard(): Promise<void> {
    await this.page.locator(BOARD).waitFor();
    await this.page.locator(".game-board .solid-coming").waitFor({ state: "detached" });
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name: this.say(name), exact: true });
  }

  press(name: string): Promise<void> {
    return this.hit(this.button(name));
  }

  /** On a small screen the views are behind a button. */
  async chooseView(name: string): Promise<void> {
    await this.page.locator(".view-switch").waitFor();
    if (await this.button("View").isVisible()) await this.press("View");
    await this.press(name);
  }

  choose(label: string): Promise<void> {
    return this.hit(
      this.page.locator("label").filter({ has: this.page.getByText(this.say(label), { exact: true }) }),
    );
  }

  /** Where a cell is once the view is at rest, or null if it is out of sight. */
  async locate(name: string, view = BOARD): Promise<Point | null> {
    await this.seesBoard();
    return this.page.evaluate(
      async ([selector, cell]) => {
        for (let before = "", still = 0; ; ) {
          const at = document.querySelector<BoardElement>(selector)?.locate?.(cell) ?? null;
          still = JSON.stringify(at) === before ? still + 1 : 0;
          if (still === 2) return at;
          before = JSON.stringify(at);
          await new Promise(requestAnimationFrame);
        }
      },
      [view, cellNamed(name)] as const,
    );
  }

  /** Turns a globe to the cell, by its companion map, if that is needed. */
  find(name: string): Promise<Point> {
    return eventually(async () => {
      const at = await this.locate(name);
      if (!at) await this.turnTo(name);
      return at ?? assert.fail(`${name} is out of sight`);
    });
  }

  async tap(...names: string[]): Promise<void> {
    for (const name of names) await this.tapAt(await this.find(name));
  }

  /** "e2 e4", and then the buttons that settle the move. Waits for it to join the move list. */
  async move(cells: string, ...answers: string[]): Promise<void> {
    const count = (await this.moves()).length;
    await this.tap(...cells.split(" "));
    for (const answer of answers) await this.press(answer);
    await this.hasPlayed(count + 1, cells);
  }

  async type(text: string): Promise<void> {
    const entry = this.page.getByRole("textbox", { name: this.say("Type a move") });
    await entry.fill(text);
    await entry.press("Enter");
  }

  async typeMoves(...moves: string[]): Promise<void> {
    for (const move of moves) {
      const count = (await this.moves()).length;
      await this.type(move);
      await this.hasPlayed(count + 1, move);
    }
  }

  async drag(from: Point, to: Point): Promise<void> {
    const steps = 5;
    if (!this.touch) {
      await this.page.mouse.move(from.x, from.y);
      await this.page.mouse.down();
      await this.page.mouse.move(to.x, to.y, { steps });
      return this.page.mouse.up();
    }
    // Playwright's own touch screen can only tap.
    const screen = await this.page.context().newCDPSession(this.page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (let step = 1; step <= steps; step++) {
      const along = (axis: keyof Point): number => from[axis] + ((to[axis] - from[axis]) * step) / steps;
      const touchPoints = [{ x: along("x"), y: along("y") }];
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await screen.detach();
  }

  /** The text of the file that a button gives. */
  async download(button: string): Promise<{ name: string; text: string }> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
  }

  async downloadPgn(): Promise<{ name: string; text: string }> {
    await this.press("Export");
    const file = await this.download("Download PGN");
    await this.press("Close");
    return file;
  }

  field(label: string): Promise<string> {
    return this.page.getByRole("textbox", { name: this.say(label), exact: true }).inputValue();
  }

  moves(): Promise<string[]> {
    return this.page.locator(".moves li button").allTextContents();
  }

  hasMoves(...moves: string[]): Promise<void> {
    return eventually(async () => assert.deepEqual(await this.moves(), moves));
  }

  hasPlayed(count: number, what = "a move"): Promise<void> {
    return eventually(async () => {
      const [moves, prompt] = [await this.moves(), await this.text(".prompt")];
      assert.equal(
        moves.length,
        count,
        `after ${what} the moves are [${moves}], and the page says: ${prompt}`,
      );
    });
  }

  async text(selector: string): Promise<string> {
    return (await this.page.locator(selector).allTextContents()).join("\n");
  }

  sees(selector: string, words: RegExp): Promise<void> {
    return eventually(async () => assert.match(await this.text(selector), words));
  }

  isTold(words: RegExp): Promise<void> {
    return this.sees(".prompt", words);
  }

  async hit(control: Locator): Promise<void> {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await control.boundingBox()) ?? assert.fail(`${control} is hidden`);
    await this.deliberately({ x: x + width / 2, y: y + height / 2 }, () =>
      this.touch ? control.tap() : control.click(),
    );
  }

  tapAt(at: Point): Promise<void> {
    return this.deliberately(at, () => this.touchOnce(at));
  }

  /** Both taps are stamped with their times, so they are a double tap however slow the machine is. */
  async doubleTapAt(at: Point): Promise<void> {
    const screen = await this.page.context().newCDPSession(this.page);
    await this.deliberately(at, async () => {
      const start = Date.now() / 1000;
      for (const [index, delay] of [0, 0.03, 0.13, 0.16].entries()) {
        const [isDown, timestamp] = [index % 2 === 0, start + delay];
        if (this.touch) {
          await screen.send("Input.dispatchTouchEvent", {
            type: isDown ? "touchStart" : "touchEnd",
            touchPoints: isDown ? [at] : [],
            timestamp,
          });
        } else {
          const press = { button: "left", clickCount: 1 + Math.floor(index / 2), timestamp } as const;
          await screen.send("Input.dispatchMouseEvent", {
            type: isDown ? "mousePressed" : "mouseReleased",
            ...at,
            ...press,
          });
        }
      }
    });
    await screen.detach();
  }

  private touchOnce({ x, y }: Point): Promise<void> {
    return this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /** A person who means a second tap on one spot is never as quick as a script. */
  private async deliberately(at: Point, tap: () => Promise<void>): Promise<void> {
    const { x, y, time } = this.lastTap;
    if (Math.hypot(at.x - x, at.y - y) <= 2 * DOUBLE_TAP_REACH.elsewhere)
      await this.page.waitForTimeout(Math.max(0, time + DOUBLE_TAP_MS + 20 - Date.now()));
    await tap();
    this.lastTap = { ...at, time: Date.now() };
  }

  // The map's file letters say where each column is, and which way up it is.
  private async turnTo(name: string): Promise<void> {
    const at = await this.page.evaluate((square) => {
      const map = document.querySelector<SVGSVGElement>(".globe-map svg");
      if (!map) return null;
      const letters = [...map.querySelectorAll(":scope > text")];
      const xOf = (file: string): number =>
        Number(letters.find((letter) => letter.textContent === file)?.getAttribute("x"));
      const [rank, side] = [Number(square.charAt(1)), xOf("b") - xOf("a")];
      const y = ((side > 0 ? 8 - rank : rank - 1) + 0.6) * Math.abs(side);
      const point = new DOMPoint(xOf(square.charAt(0)), y).matrixTransform(map.getScreenCTM() ?? undefined);
      return { x: point.x, y: point.y };
    }, name);
    if (at) await this.tapAt(at);
  }
}

export function recordText(variant: Variant, fen?: string, more: Partial<GameRecord> = {}): string {
  const now = Date.now();
  const plain = { version: 1, id: "test", created: now, updated: now, computer: null, clock: null };
  return JSON.stringify({ ...plain, setup: { variant, fen }, events: [], elapsedMs: 0, ...more });
}

/** The events of a stored game, from its moves in UCI. */
export const eventsOf = (moves: string): GameRecord["events"] =>
  moves.split(" ").map((move) => ({ at: 0, move }));
