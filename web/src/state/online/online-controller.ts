// Everything on an online game's screen: the game, the player's hand, the shared globe, and their scene.
import { computed, effect, signal, untracked } from "@preact/signals";
import { opponentOf } from "../../core/cells";
import type { Cell, Colour, Layout } from "../../core/types";
import { type BoardController, sceneWithInput } from "../board/controller";
import { MoveInput } from "../board/move-input";
import { ghostsOf, previewOf, type Scene } from "../board/scene";
import type { Attitude, SharedView } from "../board/view-input";
import { announce } from "../notices";
import type { OnlineGame } from "./online-game";

const VIEW_EVERY_MS = 120;

export class OnlineController implements BoardController {
  readonly layout: Layout;
  readonly moveInput: MoveInput;
  readonly cursor = signal<Cell | null>(null);
  readonly flipped = signal(false);
  /** Whether the globe turns as the player to move turns theirs. */
  readonly follows;
  readonly orientation = computed((): Colour => {
    const own = this.game.side ?? "white";
    return this.flipped.value ? opponentOf(own) : own;
  });
  readonly scene = computed(() => this.compose());
  readonly sharedView: SharedView = {
    followed: computed(() =>
      this.follows.value && !this.game.ownTurn.value && this.game.snapshot.value.status === "playing"
        ? this.game.subscription.moversView.value
        : null,
    ),
    seen: (attitude) => this.share(attitude),
    strayed: () => {
      if (this.sharedView.followed.peek()) this.follows.value = false;
    },
  };

  private attitude: Attitude | null = null;
  private viewTimer: number | undefined;
  private readonly stops: (() => void)[];

  constructor(readonly game: OnlineGame) {
    this.layout = game.layout;
    this.moveInput = new MoveInput(game);
    this.follows = signal(game.side === undefined);
    this.stops = [
      this.moveInput.close,
      // Touching a piece withdraws a premove.
      effect(() => {
        if (this.moveInput.selected.value !== null) game.premove.value = null;
      }),
      effect(() => {
        const own = game.ownTurn.value;
        untracked(() => {
          if (!own) return;
          game.subscription.moversView.value = null;
          this.sendView();
        });
      }),
    ];
  }

  close(): void {
    clearTimeout(this.viewTimer);
    for (const stop of this.stops) stop();
    this.game.close();
  }

  /** False unless the text was taken as a move. */
  type(text: string): boolean {
    if (!this.game.ownTurn.peek()) {
      announce(this.game.playing.peek() ? "It is not your move yet." : "There is no move for you to make.");
      return false;
    }
    this.game.show(Number.POSITIVE_INFINITY);
    return this.moveInput.type(text);
  }

  private share(attitude: Attitude): void {
    if (String(attitude) === String(this.attitude)) return;
    this.attitude = attitude;
    this.sendView();
  }

  private sendView(): void {
    this.viewTimer ??= setTimeout(() => {
      this.viewTimer = undefined;
      if (this.attitude && this.game.ownTurn.peek()) this.game.subscription.shareView(this.attitude);
    }, VIEW_EVERY_MS);
  }

  private compose(): Scene {
    const { game } = this;
    const premoves = game.premove.value && game.isLive.value ? [game.premove.value] : [];
    const scene = sceneWithInput(game, this.moveInput, game.lastShown.value, previewOf(premoves));
    return {
      ...scene,
      ghosts: [...scene.ghosts, ...ghostsOf(premoves)],
      orientation: this.orientation.value,
      cursor: this.cursor.value,
      arrival: game.arrival.value,
    };
  }
}
