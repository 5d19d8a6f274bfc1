// A game on this device that is open on the screen: its record and its clocks. Other tabs may have it open too,
// so whatever changes it first reads what they have saved.
import { batch, computed, signal } from "@preact/signals";
import { drawingMove } from "orrery-chess/draw-claim";
import { Refused } from "orrery-chess/game";
import type { Threat } from "orrery-chess/threats";
import type { Action, Colour, Move, Standing } from "orrery-chess/types";
import { t } from "../../core/messages";
import { MoveHistory } from "../board/move-history";
import type { Playable } from "../board/move-input";
import { announce } from "../notices";
import { askToPersist, readStored } from "../storage/storage";
import type { StoredKey } from "../storage/stored-keys";
import { Driver } from "./driver";
import {
  applyEvent,
  type Change,
  type GameEvent,
  type GameRecord,
  ownColour,
  type Post,
  replay,
} from "./record";
import { isBlank, isReadable, keyOf, loadGame, saveGame } from "./saved-games";
import { brokeTheRules } from "./summary";

export class LocalGame extends MoveHistory implements Playable {
  readonly record;
  readonly standing;
  readonly clockMs;
  readonly ownTurn = computed(() => !this.standing.value.over && this.isOwn(this.latest.value.turn));
  readonly mayMove = computed(() => this.isLive.value && this.ownTurn.value);
  readonly drawingMove = computed(() =>
    this.ownTurn.value ? drawingMove(this.game, this.latest.value) : null,
  );
  readonly driver: Driver;
  /** Why the game cannot go on, once another tab has deleted it or saved what this one cannot read. */
  readonly problem = signal<string | null>(null);

  /** As this tab last read or wrote it. */
  private storedText: string | null;

  /** Throws `Refused` if the record breaks the rules. */
  constructor(record: GameRecord) {
    super(replay(record));
    this.record = signal(record);
    this.standing = signal<Standing>(this.game.standingAt(record.elapsedMs));
    this.clockMs = signal(this.standing.peek().clockMs);
    this.storedText = readStored(this.key);
    this.driver = new Driver(this.key, record.elapsedMs, {
      eventCount: () => this.record.peek().events.length,
      catchUp: () => this.catchUp(),
      tick: () => this.tick(),
      showClocks: () => this.showClocks(),
      saveClocks: () => this.saveClocks(),
    });
    this.driver.takeOver();
  }

  close(): void {
    this.driver.close();
    this.game.free();
  }

  play(move: string): void {
    this.add({ move });
    askToPersist();
  }

  /** False if it came too late. */
  act(by: Colour, action: Action): boolean {
    return this.add({ action, by });
  }

  /** Plays the move that brings the draw about, if it is not there yet. */
  claimDraw(by: Colour): void {
    const move = this.standing.peek().claimable ? null : this.drawingMove.peek();
    this.add(...(move ? [{ move: move.uci }] : []), { action: "claim-draw", by });
  }

  /** The plies that an undo takes back, to the human's last turn. Only a move's own ending can be undone. */
  get undoPlies(): number {
    const { computer, post, events, rated } = this.record.value;
    if (rated) return 0;
    // A move that has been sent to a friend stands.
    if (post)
      return events.length > post.sent && "move" in (events[events.length - 1] ?? {}) && !this.ownTurn.value
        ? 1
        : 0;
    const { over, ending } = this.standing.value;
    if (ending === "timeout" || (over && "action" in (events[events.length - 1] ?? {}))) return 0;
    const plies = computer && this.latest.value.turn !== computer.colour ? 2 : 1;
    return plies <= this.moves.value.length ? plies : 0;
  }

  undo(): void {
    if (!this.catchUp()) return;
    // The library's undo does not look at the clock, so it would take back a flag that has only just fallen.
    this.tick();
    if (this.undoPlies > 0 && this.add({ undo: this.undoPlies })) announce(t("Move taken back."));
  }

  threats(): Threat[] {
    void this.shown.value;
    return this.game.threatsAt(this.shownPly.peek());
  }

  refutation(move: Move): Move | null {
    return this.game.refutation(move);
  }

  markSent(): void {
    if (this.catchUp()) this.changePost({ sent: this.record.peek().events.length });
  }

  nameFriend(name: string): void {
    if (this.catchUp()) this.changePost({ friend: name || undefined });
  }

  protected override get isSilent(): boolean {
    return !this.driver.isHere.peek();
  }

  private isOwn(colour: Colour): boolean {
    return (ownColour(this.record.value) ?? colour) === colour;
  }

  private get key(): StoredKey {
    return keyOf(this.record.peek().id);
  }

  private changePost(changes: Partial<Post>): void {
    const record = this.record.peek();
    if (record.post) this.save({ ...record, post: { ...record.post, ...changes } });
  }

  /** Nothing comes between the changes. False if the game has ended or moved on since the player chose them. */
  private add(...changes: Change[]): boolean {
    if (!this.catchUp()) return false;
    const at = this.driver.advance();
    const events = changes.map((change): GameEvent => ({ at, ...change }));
    try {
      for (const event of events) applyEvent(this.game, event);
    } catch (error) {
      if (!(error instanceof Refused && this.game.standingAt(at).over)) throw error;
      this.tick();
      return false;
    }
    const record = this.record.peek();
    batch(() => {
      this.save({ ...record, events: [...record.events, ...events], elapsedMs: at, updated: Date.now() });
      this.refresh();
    });
    return true;
  }

  private save(record: GameRecord): void {
    saveGame(record);
    this.storedText = readStored(this.key);
    this.record.value = record;
  }

  private saveClocks(): void {
    if (this.catchUp() && this.standing.peek().ticking)
      this.save({ ...this.record.peek(), elapsedMs: this.driver.advance() });
  }

  private tick(): void {
    if (!this.standing.peek().ticking || !this.catchUp()) return;
    this.driver.advance();
    this.showClocks();
  }

  private showClocks(): void {
    if (!this.standing.peek().ticking) return;
    const standing = this.game.standingAt(this.driver.ms);
    this.clockMs.value = standing.clockMs;
    if (!standing.over) return;
    if (this.driver.isHere.peek()) this.saveClocks();
    batch(() => this.refresh());
  }

  /** Takes on what other tabs have saved. True if the game is still there, with the events that it had. */
  private catchUp(): boolean {
    const text = readStored(this.key);
    if (text === this.storedText) return this.problem.peek() === null;
    this.storedText = text;
    const record = this.record.peek();
    const kept = loadGame(record.id) ?? (isBlank(record) ? record : null);
    if (!kept || !isReadable(kept)) {
      this.problem.value = kept?.problem ?? t("It was deleted in another tab.");
      return false;
    }
    if (this.problem.peek() !== null) return false;
    if (kept.events.length < record.events.length) {
      // A tab hears of another's writes a moment late, and this one was written over in that moment.
      this.save(record);
      return true;
    }
    if (JSON.stringify(kept.events) !== JSON.stringify(record.events)) {
      this.replaceWith(kept);
      return false;
    }
    this.record.value = kept;
    if (kept.elapsedMs > this.driver.ms) {
      this.driver.ms = kept.elapsedMs;
      this.showClocks();
    }
    return true;
  }

  private replaceWith(kept: GameRecord): void {
    try {
      const game = replay(kept);
      this.game.free();
      this.game = game;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.problem.value = brokeTheRules(error);
      return;
    }
    this.driver.ms = kept.elapsedMs;
    batch(() => {
      this.record.value = kept;
      this.refresh();
    });
  }

  private refresh(): void {
    const standing = this.game.standingAt(this.driver.ms);
    this.standing.value = standing;
    this.clockMs.value = standing.clockMs;
    this.catchUpWithGame(standing.over ? standing.sentence : undefined);
  }
}
