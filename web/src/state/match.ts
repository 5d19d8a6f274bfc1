// A game that is open on the screen: its record, its clocks, and which of its positions is shown.
import { batch, computed, signal } from "@preact/signals";
import { type Game, Refused } from "../core/game";
import type { Action, Cell, Colour, Layout, Move, Position, Standing } from "../core/types";
import type { Scene } from "../views/view";
import type { Playable } from "./hand";
import { announce, notify } from "./notices";
import { applyEvent, continues, type GameEvent, type GameRecord, ownColour, replay } from "./record";
import { renameTo } from "./router";
import { settings } from "./settings";
import { isReadable, keyOf, loadGame, saveGame } from "./shelf";
import { playSound } from "./sounds";
import { askToPersist } from "./storage";
import { capitalised, checkWords, moveWords } from "./words";

const TICK_MS = 100;

const lineOf = (moves: readonly Move[]): string => moves.map((move) => move.uci).join(" ");

export class Match implements Playable {
  readonly layout: Layout;
  readonly record;
  readonly moves = signal<readonly Move[]>([]);
  readonly standing;
  readonly clockMs;
  /** How many moves lead to the position on the screen. */
  readonly shownPly = signal(0);
  readonly arrival = signal<Scene["arrival"]>(null);

  readonly latest = computed((): Position => this.game.positionAt(this.moves.value.length));
  readonly shown = computed(
    (): Position => (this.isLive.value ? this.latest.value : this.game.positionAt(this.shownPly.value)),
  );
  readonly isLive = computed(() => this.shownPly.value === this.moves.value.length);
  readonly ownTurn = computed(() => !this.standing.value.over && this.isOwn(this.latest.value.turn));
  readonly mayMove = computed(() => this.isLive.value && this.ownTurn.value);

  private game: Game;
  private timeOrigin: number;
  private serial = 0;
  private readonly closing = new AbortController();
  private readonly ticker: number | undefined;

  /** Throws `Refused` if the record breaks the rules. */
  constructor(record: GameRecord) {
    this.game = replay(record);
    this.layout = this.game.layout;
    this.record = signal(record);
    this.timeOrigin = performance.now() - record.elapsedMs;
    this.standing = signal<Standing>(this.game.standingAt(record.elapsedMs));
    this.clockMs = signal(this.standing.peek().clockMs);
    this.moves.value = [...this.game.moves];
    this.shownPly.value = this.game.moves.length;

    const { signal: untilClosed } = this.closing;
    addEventListener("storage", (event) => event.key === keyOf(this.id) && this.catchUp(), {
      signal: untilClosed,
    });
    addEventListener("pagehide", () => this.saveClocks(), { signal: untilClosed });
    document.addEventListener("visibilitychange", () => this.saveClocks(), { signal: untilClosed });
    if (record.clock) this.ticker = setInterval(() => this.tick(), TICK_MS);
  }

  close(): void {
    this.saveClocks();
    clearInterval(this.ticker);
    this.closing.abort();
    this.game.free();
  }

  movesFrom(cell: Cell): Move[] {
    return this.game.movesFrom(cell, this.shownPly.peek());
  }

  /** Throws `Refused` unless the text is one legal move. */
  read(text: string): Move {
    return this.game.read(text);
  }

  play(move: string): void {
    this.add({ at: this.time(), move });
    askToPersist();
  }

  act(by: Colour, action: Action): void {
    this.add({ at: this.time(), action, by });
  }

  /** The plies that an undo takes back: to the human's last turn, unless the players themselves ended the game. */
  get undoPlies(): number {
    const { computer, post, events } = this.record.value;
    // A move that has been sent to a friend stands.
    if (post)
      return events.length > post.sent && "move" in (events[events.length - 1] ?? {}) && !this.ownTurn.value
        ? 1
        : 0;
    if (this.standing.value.over && "action" in (events[events.length - 1] ?? {})) return 0;
    const plies = computer && this.latest.value.turn !== computer.colour ? 2 : 1;
    return plies <= this.moves.value.length ? plies : 0;
  }

  undo(): void {
    if (this.undoPlies === 0) return;
    this.add({ at: this.time(), undo: this.undoPlies });
    announce("Move taken back.");
  }

  markSent(): void {
    const record = this.record.peek();
    if (record.post) this.save({ ...record, post: { ...record.post, sent: record.events.length } });
  }

  show(ply: number): void {
    const moves = this.moves.peek();
    const next = Math.max(0, Math.min(moves.length, ply));
    if (next === this.shownPly.peek()) return;
    const move = moves[next - 1];
    batch(() => {
      this.arrive(next === this.shownPly.peek() + 1 ? move : undefined, true);
      this.shownPly.value = next;
    });
    announce(move ? this.spoken(move) : "The starting position.");
  }

  private get id(): string {
    return this.record.peek().id;
  }

  private isOwn(colour: Colour): boolean {
    return (ownColour(this.record.value) ?? colour) === colour;
  }

  private time(): number {
    return Math.floor(performance.now() - this.timeOrigin);
  }

  private spoken(move: Move): string {
    return `${capitalised(move.piece.colour)} ${moveWords(move, this.layout.variant)}.`;
  }

  private arrive(move: Move | undefined, follow: boolean): void {
    this.arrival.value = move
      ? { serial: ++this.serial, move, follow: follow && settings.peek().follow }
      : null;
  }

  private add(event: GameEvent): void {
    try {
      applyEvent(this.game, event);
    } catch (error) {
      // A flag can fall between the player's choice and this call.
      if (!(error instanceof Refused && this.game.standingAt(event.at).over)) throw error;
      this.tick();
      return;
    }
    const record = this.record.peek();
    batch(() => {
      this.save({ ...record, events: [...record.events, event], elapsedMs: event.at, updated: Date.now() });
      this.refresh();
    });
  }

  private save(record: GameRecord): void {
    const saved = saveGame(record);
    if (saved.id !== record.id) {
      renameTo("game", saved.id);
      notify("This game went another way in another tab. Both are kept in your games.");
    }
    this.record.value = saved;
  }

  private saveClocks(): void {
    const record = this.record.peek();
    const kept = record.clock && loadGame(record.id);
    if (kept && isReadable(kept) && continues(record, kept) && this.standing.peek().ticking) {
      this.save({ ...record, elapsedMs: this.time() });
    }
  }

  private tick(): void {
    if (!this.standing.peek().ticking) return;
    const standing = this.game.standingAt(this.time());
    this.clockMs.value = standing.clockMs;
    if (!standing.over) return;
    this.saveClocks();
    batch(() => this.refresh());
  }

  /** Takes over what another tab has added to this game. */
  private catchUp(): void {
    const record = this.record.peek();
    const kept = loadGame(record.id);
    if (!kept || !isReadable(kept) || kept.events.length <= record.events.length || !continues(kept, record))
      return;
    const game = replay(kept);
    this.game.free();
    this.game = game;
    this.timeOrigin = performance.now() - kept.elapsedMs;
    batch(() => {
      this.record.value = kept;
      this.refresh();
    });
  }

  private refresh(): void {
    const before = this.moves.peek().length;
    const wasLive = this.isLive.peek();
    const { moves } = this.game;
    const standing = this.game.standingAt(this.time());
    const move = moves.length > before ? moves[moves.length - 1] : undefined;
    this.standing.value = standing;
    this.clockMs.value = standing.clockMs;
    if (lineOf(moves) !== lineOf(this.moves.peek())) {
      this.moves.value = [...moves];
      // Someone who is looking back through the game is not pulled away by a new move.
      if (wasLive || !move) {
        this.shownPly.value = moves.length;
        const byOpponent = move !== undefined && !this.isOwn(move.piece.colour);
        this.arrive(moves.length === before + 1 ? move : undefined, byOpponent);
      }
    }
    const check = checkWords(this.latest.peek(), this.layout.variant);
    if (move) announce(`${this.spoken(move)} ${check}`.trim());
    if (standing.over) announce(`${standing.sentence}.`);
    if (standing.over) playSound("end");
    else if (move) playSound(check ? "check" : move.captured ? "capture" : "move");
  }
}
