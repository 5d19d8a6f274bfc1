// An online game, with its premove and the globe that the players share.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Move } from "orrery-chess/types";
import { t } from "../../core/messages";
import { GameController } from "../board/game-controller";
import { MoveInput } from "../board/move-input";
import { ghostsOf, previewOf, type Scene, type ShownRoute } from "../board/scene";
import type { Attitude, SharedView } from "../board/view-input";
import type { OnlineGame } from "./online-game";

const VIEW_EVERY_MS = 120;

export class OnlineController extends GameController<OnlineGame> {
  readonly moveInput = new MoveInput(this.game);
  /** Whether the globe turns as the player to move turns theirs. */
  readonly follows = signal(this.game.side === undefined);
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

  constructor(game: OnlineGame) {
    super(game, game.side);
    this.stops = [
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

  override close(): void {
    clearTimeout(this.viewTimer);
    for (const stop of this.stops) stop();
    super.close();
  }

  protected whyNoMove(): string | null {
    return this.game.playing.peek() ? null : t("There is no move for you to make.");
  }

  protected advice(): ShownRoute[] {
    return previewOf(this.shownPremoves());
  }

  protected decorate(scene: Scene): Scene {
    return { ...scene, ghosts: [...scene.ghosts, ...ghostsOf(this.shownPremoves())] };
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

  private shownPremoves(): Move[] {
    const { premove, isLive } = this.game;
    return premove.value && isLive.value ? [premove.value] : [];
  }
}
