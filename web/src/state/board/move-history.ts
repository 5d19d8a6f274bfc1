// The moves of a game that is open on the screen, and which of its positions is shown.
import { batch, computed, signal } from "@preact/signals";
import type { Game } from "orrery-chess/game";
import type { Cell, Layout, Move, Position } from "orrery-chess/types";
import { t } from "../../core/messages";
import { playSound } from "../browser/sounds";
import { announce } from "../notices";
import { checkWords, moveNumberText, moveWords } from "../text";
import type { Scene } from "./scene";

const lineOf = (moves: readonly Move[]): string => moves.map((move) => move.uci).join(" ");

export abstract class MoveHistory {
  readonly layout: Layout;
  readonly moves = signal<readonly Move[]>([]);
  /** How many moves lead to the position on the screen. */
  readonly shownPly = signal(0);
  readonly arrival = signal<Scene["arrival"]>(null);

  readonly latest = computed((): Position => this.game.positionAt(this.moves.value.length));
  readonly shown = computed(
    (): Position => (this.isLive.value ? this.latest.value : this.game.positionAt(this.shownPly.value)),
  );
  readonly isLive = computed(() => this.shownPly.value === this.moves.value.length);
  readonly lastShown = computed((): Move | null => this.moves.value[this.shownPly.value - 1] ?? null);

  private serial = 0;

  constructor(protected game: Game) {
    this.layout = game.layout;
    this.moves.value = [...game.moves];
    this.shownPly.value = game.moves.length;
  }

  /** "40." or "40…", for the move that follows `ply` others. */
  numberOf(ply: number): string {
    return moveNumberText(this.latest.value, ply - this.moves.value.length);
  }

  movesFrom(cell: Cell): Move[] {
    return this.game.movesFrom(cell, this.shownPly.peek());
  }

  /** Throws `Refused` unless the text is one legal move. */
  read(text: string): Move {
    return this.game.read(text);
  }

  show(ply: number): void {
    const moves = this.moves.peek();
    const next = Math.max(0, Math.min(moves.length, ply));
    if (next === this.shownPly.peek()) return;
    const move = moves[next - 1];
    batch(() => {
      this.arrive(next === this.shownPly.peek() + 1 ? move : undefined);
      this.shownPly.value = next;
    });
    announce(move ? this.spoken(move) : t("The starting position."));
  }

  /** Whether another tab plays the sounds. */
  protected get isSilent(): boolean {
    return false;
  }

  /** Shows and tells what has changed in `game`. `ending` is given once, when the game has just ended. */
  protected catchUpWithGame(ending?: string): void {
    const before = this.moves.peek().length;
    const wasLive = this.isLive.peek();
    const { moves } = this.game;
    const move = moves.length > before ? moves[moves.length - 1] : undefined;
    if (lineOf(moves) !== lineOf(this.moves.peek())) {
      this.moves.value = [...moves];
      // Someone who is looking back through the game is not pulled away by a new move.
      if (wasLive || !move) {
        this.shownPly.value = moves.length;
        this.arrive(moves.length === before + 1 ? move : undefined);
      }
    }
    const check = checkWords(this.latest.peek());
    if (move) announce(`${this.spoken(move)} ${check}`.trim());
    if (ending) announce(`${ending}.`);
    if (this.isSilent) return;
    if (ending) playSound("end");
    else if (move) playSound(check ? "check" : move.captured ? "capture" : "move");
  }

  private spoken(move: Move): string {
    return t("{colour, select, white {White} other {Black}} {move}.", {
      colour: move.piece.colour,
      move: moveWords(move),
    });
  }

  private arrive(move: Move | undefined): void {
    this.arrival.value = move ? { serial: ++this.serial, move } : null;
  }
}
