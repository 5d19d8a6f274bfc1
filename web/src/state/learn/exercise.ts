// What a lesson, a practice and a puzzle share: a board on which the player is set a task, and is answered.

import { batch, computed, signal } from "@preact/signals";
import { opponentOf } from "orrery-chess/cells";
import { Game } from "orrery-chess/game";
import type { Cell, Colour, Route, Setup } from "orrery-chess/types";
import { t } from "../../core/messages";
import { type BoardController, sceneWithInput } from "../board/controller";
import { MoveHistory } from "../board/move-history";
import type { MoveInput, Playable } from "../board/move-input";
import { type Scene, shownAs } from "../board/scene";
import { announce } from "../notices";

/** Time for the player's move to finish travelling. */
export const REPLY_MS = 900;

export abstract class Exercise extends MoveHistory implements Playable, BoardController {
  abstract readonly moveInput: MoveInput;
  readonly cursor = signal<Cell | null>(null);
  readonly flipped = signal(false);
  readonly mayMove = computed(() => this.asking.value && this.isLive.value);
  readonly scene = computed(() => this.compose());
  /** What the exercise has to say of the last thing that happened. */
  readonly remark = signal("");

  /** Whether it waits for the player's move. */
  protected readonly asking = signal(false);
  protected readonly ownColour = signal<Colour>("white");
  protected readonly hint = signal<readonly Route[]>([]);

  private readonly focus = signal<{ readonly cells: readonly Cell[]; readonly fen: string } | null>(null);
  /** Counts the interruptions, so that whatever was waiting before one is dropped. */
  private interruptions = 0;

  constructor(setup: Setup) {
    super(new Game(setup));
  }

  abstract play(uci: string): void;

  close(): void {
    this.interrupt();
    this.moveInput.close();
    this.game.free();
  }

  /** False unless the text was taken as a move. */
  type(text: string): boolean {
    if (!this.asking.peek()) {
      announce(t("There is no move to make now."));
      return false;
    }
    this.show(Number.POSITIVE_INFINITY);
    return this.moveInput.type(text);
  }

  /** Has the view turn to these cells, for as long as the present position is shown. */
  protected focusOn(cells: readonly Cell[]): void {
    this.focus.value = { cells, fen: this.latest.peek().fen };
  }

  protected say(words: string): void {
    this.remark.value = words;
    if (words) announce(words);
  }

  /** Stops asking for a move, and drops whatever was waiting. */
  protected interrupt(): void {
    this.interruptions++;
    this.asking.value = false;
    this.hint.value = [];
    this.remark.value = "";
  }

  /** Returns a way to ask whether nothing has interrupted since. */
  protected watch(): () => boolean {
    const { interruptions } = this;
    return () => interruptions === this.interruptions;
  }

  protected after(ms: number, act: () => void): void {
    const isCurrent = this.watch();
    setTimeout(() => isCurrent() && batch(act), ms);
  }

  /** Call it in a batch: until the moves are replaced, they belong to the old game. */
  protected setUp(setup: Setup): void {
    const game = new Game(setup);
    this.interrupt();
    this.game.free();
    this.game = game;
    this.moves.value = [];
    this.shownPly.value = 0;
    this.arrival.value = null;
    this.cursor.value = null;
  }

  protected advance(uci: string): void {
    this.game.play(uci);
    const { over, sentence } = this.game.standingAt(0);
    batch(() => this.catchUpWithGame(over ? sentence : undefined));
  }

  protected backTo(ply: number): void {
    for (let count = this.game.moves.length; count > ply; count--) this.game.undo(0);
    batch(() => this.catchUpWithGame());
  }

  protected compose(): Scene {
    const ownColour = this.ownColour.value;
    const focus = this.focus.value;
    const hint = this.isLive.value ? this.hint.value : [];
    return {
      ...sceneWithInput(this, this.moveInput, this.lastShown.value, shownAs("hint", hint)),
      orientation: this.flipped.value ? opponentOf(ownColour) : ownColour,
      cursor: this.cursor.value,
      focus: focus?.fen === this.shown.value.fen ? focus.cells : undefined,
      arrival: this.arrival.value,
    };
  }
}
