// An online game on the board: the server's moves, the player's own that is on its way, and a premove.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { drawingMove, isDrawNear } from "orrery-chess/draw-claim";
import { Game, Refused } from "orrery-chess/game";
import { premovesFrom } from "orrery-chess/premoves";
import type { Cell, Colour, Move } from "orrery-chess/types";
import { t } from "../../core/messages";
import { MoveHistory } from "../board/move-history";
import type { Playable } from "../board/move-input";
import { playSound } from "../browser/sounds";
import { announce, notify } from "../notices";
import { hasNewOffer, refusalWords } from "./offers";
import type { GameSubscription, Snapshot } from "./subscription";
import { endingWords, tooLateWords } from "./text";
import { forgetUnsent, loadUnsent, saveUnsent, stillFits, type Unsent } from "./unsent";

const TICK_MS = 100;
/** A stalled line takes much longer to count as lost, and the player's clock runs meanwhile. */
const SLOW_MS = 1000;

function replay({ setup, moves }: Snapshot): Game {
  const game = new Game(setup);
  for (const move of moves) game.play(move);
  return game;
}

export class OnlineGame extends MoveHistory implements Playable {
  readonly snapshot;
  /** Played on this board already, but not yet confirmed. */
  readonly sending = signal<Unsent | null>(null);
  readonly premove = signal<Move | null>(null);
  /** Like a premove: the draw is claimed as soon as the reply allows it, and failing that the premove is played. */
  readonly claimsNext = signal(false);
  /** What became of the player's offer or request, until the next move. */
  readonly refusal = signal("");
  /** By `performance.now`, at the last tick. */
  readonly time = signal(performance.now());

  readonly playing = computed(() => this.side !== undefined && this.snapshot.value.status === "playing");
  readonly ownTurn = computed(() => this.playing.value && this.latest.value.turn === this.side);
  readonly mayMove = computed(() => this.playing.value && this.isLive.value);
  readonly drawingMove = computed(() =>
    this.ownTurn.value ? drawingMove(this.game, this.latest.value) : null,
  );
  /** Whether the player can claim a draw now, with a move, or perhaps after the reply. */
  readonly mayClaim = computed(
    () =>
      this.isClaimable.value ||
      (this.ownTurn.value ? this.drawingMove.value !== null : isDrawNear(this.game, this.latest.value)),
  );
  /** The server's time, as far as this device can tell. Its own calendar may be wrong. */
  readonly serverNow = computed(
    () => this.snapshot.value.now + Math.max(0, this.time.value - this.snapshot.value.receivedAt),
  );

  readonly isSendingSlowly = computed(
    () => this.sending.value !== null && this.sending.value === this.overdue.value,
  );

  private readonly isClaimable = computed(
    () => this.snapshot.value.claimable !== null && !this.sending.value,
  );
  private readonly overdue = signal<Unsent | null>(null);
  private readonly stopFollowing: () => void;
  private readonly ticker = setInterval(() => this.tick(), TICK_MS);

  /** `side` is undefined for an onlooker. */
  constructor(
    readonly subscription: GameSubscription,
    first: Snapshot,
    readonly side: Colour | undefined,
  ) {
    super(replay(first));
    this.snapshot = signal(first);
    this.stopFollowing = effect(() => {
      const snapshot = subscription.snapshot.value;
      if (snapshot) untracked(() => batch(() => this.follow(snapshot)));
    });
    if (side) this.resumeSending();
  }

  close(): void {
    clearInterval(this.ticker);
    this.stopFollowing();
    this.game.free();
  }

  /** Null without a clock. */
  clockMs(colour: Colour): number | null {
    const { clockMs, ticking, now } = this.snapshot.value;
    if (!clockMs) return null;
    return Math.max(0, clockMs[colour] - (ticking === colour ? this.serverNow.value - now : 0));
  }

  override movesFrom(cell: Cell): Move[] {
    const premoving = this.mayMove.peek() && !this.ownTurn.peek();
    const own = this.shown.peek().pieces.get(cell)?.colour === this.side;
    return premoving && own ? premovesFrom(this.game, cell) : super.movesFrom(cell);
  }

  override read(text: string): Move {
    if (this.ownTurn.peek()) return super.read(text);
    const sentence = t("it is not your move yet, and no reply would make that move legal");
    throw new Refused({ kind: "illegal", sentence, cells: [], isRoute: false, candidates: [] });
  }

  play(uci: string, from: Cell): void {
    if (this.ownTurn.peek()) {
      this.send(uci);
      return;
    }
    this.premove.value = this.movesFrom(from).find((move) => move.uci === uci) ?? null;
    announce(t("Premove set."));
  }

  /** While the opponent thinks, a second call withdraws the claim. */
  claimDraw(): void {
    const move = this.drawingMove.peek();
    if (this.isClaimable.peek()) this.subscription.act("claim-draw");
    else if (move) this.send(move.uci, true);
    else if (!this.ownTurn.peek()) this.claimsNext.value = !this.claimsNext.peek();
  }

  private tick(): void {
    const { clock, status } = this.snapshot.peek();
    if (clock && status === "playing" && this.subscription.areClocksKnown.peek())
      this.time.value = performance.now();
  }

  private resumeSending(): void {
    const unsent = loadUnsent(this.subscription.id);
    if (!unsent) return;
    if (!stillFits(unsent, this.snapshot.peek())) {
      this.settle(unsent, this.snapshot.peek());
      return;
    }
    // It is then the move of the other seat, which this browser has too.
    if (!this.ownTurn.peek()) return;
    forgetUnsent(this.subscription.id);
    try {
      this.send(this.read(unsent.uci).uci, unsent.claim);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  }

  /** The game has gone on or ended, with the move or without it. */
  private settle({ ply, uci }: Unsent, snapshot: Snapshot): void {
    this.stopSending();
    if (snapshot.moves[ply] === uci) return;
    this.premove.value = null;
    notify(`${t("Your move was not made.")} ${tooLateWords(snapshot)}`);
  }

  private stopSending(): void {
    this.sending.value = null;
    forgetUnsent(this.subscription.id);
  }

  private send(uci: string, claim?: boolean): void {
    const { ply, fen } = this.snapshot.peek();
    const sending = { ply, fen, uci, claim };
    saveUnsent(this.subscription.id, sending);
    setTimeout(() => {
      this.overdue.value = sending;
    }, SLOW_MS);
    batch(() => {
      this.sending.value = sending;
      this.follow(this.snapshot.peek());
    });
    this.subscription.move(sending).catch((error: unknown) => {
      if (this.sending.peek() !== sending || this.subscription.isClosed) return;
      this.subscription.showFailure(error, t("Your move was not made."));
      batch(() => {
        this.stopSending();
        this.premove.value = null;
        this.follow(this.snapshot.peek());
      });
    });
  }

  private follow(snapshot: Snapshot): void {
    const before = this.snapshot.peek();
    const over = snapshot.status === "over";
    const unsent = this.sending.peek();
    if (unsent && !stillFits(unsent, snapshot)) this.settle(unsent, snapshot);
    if (over || snapshot.ply < before.ply) {
      this.premove.value = null;
      this.claimsNext.value = false;
    }
    if (snapshot.ply < before.ply) announce(t("Move taken back."));
    this.snapshot.value = snapshot;
    if (this.side) this.followOffers(before, snapshot, this.side);

    const sending = this.sending.peek();
    const wanted = sending ? [...snapshot.moves, sending.uci] : snapshot.moves;
    const { game } = this;
    const parting = game.moves.findIndex((move, ply) => move.uci !== wanted[ply]);
    while (parting >= 0 && game.moves.length > parting) game.undo(0);
    for (const move of wanted.slice(game.moves.length)) game.play(move);
    this.catchUpWithGame(over && before.status !== "over" ? endingWords(snapshot) : undefined);
    this.claimAsAsked();
    this.playPremove();
  }

  private followOffers(before: Snapshot, snapshot: Snapshot, side: Colour): void {
    if (hasNewOffer(before, snapshot, side)) playSound("begin");
    const refusal = refusalWords(before, snapshot, side);
    if (refusal) announce(refusal);
    if (refusal || snapshot.ply !== before.ply || snapshot.status !== before.status)
      this.refusal.value = refusal;
  }

  private claimAsAsked(): void {
    if (!this.claimsNext.peek() || !(this.ownTurn.peek() || this.isClaimable.peek())) return;
    this.claimsNext.value = false;
    if (!this.mayClaim.peek()) {
      this.refusal.value = t("That reply leaves no draw to claim.");
      announce(this.refusal.peek());
      return;
    }
    this.premove.value = null;
    this.claimDraw();
  }

  private playPremove(): void {
    const premove = this.premove.peek();
    if (!premove || !this.ownTurn.peek()) return;
    this.premove.value = null;
    const isLegal = this.game.movesFrom(premove.from).some((move) => move.uci === premove.uci);
    if (isLegal) this.send(premove.uci);
    else announce(t("Your premove is not legal now."));
  }
}
