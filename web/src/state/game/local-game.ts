// A game on this device that is open on the screen: its record and its clocks.
import { batch, computed, signal } from "@preact/signals";
import { Refused } from "../../core/game";
import { t } from "../../core/messages";
import type { Threat } from "../../core/threats";
import type { Action, Colour, Move, Standing } from "../../core/types";
import { MoveHistory } from "../board/move-history";
import type { Playable } from "../board/move-input";
import { announce, notify } from "../notices";
import { renameTo } from "../router";
import { askToPersist } from "../storage/storage";
import { applyEvent, continues, type GameEvent, type GameRecord, ownColour, replay } from "./record";
import { isReadable, keyOf, loadGame, saveGame } from "./saved-games";

const TICK_MS = 100;

export class LocalGame extends MoveHistory implements Playable {
  readonly record;
  readonly standing;
  readonly clockMs;
  readonly ownTurn = computed(() => !this.standing.value.over && this.isOwn(this.latest.value.turn));
  readonly mayMove = computed(() => this.isLive.value && this.ownTurn.value);

  private timeOrigin: number;
  private readonly closing = new AbortController();
  private readonly ticker: ReturnType<typeof setTimeout> | undefined;

  /** Throws `Refused` if the record breaks the rules. */
  constructor(record: GameRecord) {
    super(replay(record));
    this.record = signal(record);
    this.timeOrigin = performance.now() - record.elapsedMs;
    this.standing = signal<Standing>(this.game.standingAt(record.elapsedMs));
    this.clockMs = signal(this.standing.peek().clockMs);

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
    announce(t("Move taken back."));
  }

  threats(): Threat[] {
    void this.shown.value;
    return this.game.threatsAt(this.shownPly.peek());
  }

  refutation(move: Move): Move | null {
    return this.game.refutation(move);
  }

  markSent(): void {
    const record = this.record.peek();
    if (record.post) this.save({ ...record, post: { ...record.post, sent: record.events.length } });
  }

  private isOwn(colour: Colour): boolean {
    return (ownColour(this.record.value) ?? colour) === colour;
  }

  private get id(): string {
    return this.record.peek().id;
  }

  private time(): number {
    return Math.floor(performance.now() - this.timeOrigin);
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
      notify(t("This game went another way in another tab. Both are kept in your games."));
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
    const standing = this.game.standingAt(this.time());
    this.standing.value = standing;
    this.clockMs.value = standing.clockMs;
    this.catchUpWithGame(standing.over ? standing.sentence : undefined);
  }
}
