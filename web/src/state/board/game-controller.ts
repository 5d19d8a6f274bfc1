// The board of a game in progress, on this device or online: its move input, its keyboard and its scene.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { opponentOf } from "orrery-chess/cells";
import type { Cell, Colour, Layout } from "orrery-chess/types";
import { t } from "../../core/messages";
import { announce } from "../notices";
import { type BoardController, sceneWithInput } from "./controller";
import type { MoveHistory } from "./move-history";
import type { MoveInput, Playable } from "./move-input";
import type { Scene, ShownRoute } from "./scene";

type GameInPlay = MoveHistory & Playable & { readonly ownTurn: ReadonlySignal<boolean>; close(): void };

export abstract class GameController<Game extends GameInPlay> implements BoardController {
  abstract readonly moveInput: MoveInput;
  readonly layout: Layout;
  readonly cursor = signal<Cell | null>(null);
  readonly flipped = signal(false);
  readonly orientation = computed((): Colour => (this.flipped.value ? opponentOf(this.side) : this.side));
  readonly scene = computed((): Scene => {
    const { game } = this;
    return this.decorate({
      ...sceneWithInput(game, this.moveInput, game.lastShown.value, this.advice()),
      orientation: this.orientation.value,
      cursor: this.cursor.value,
      arrival: game.arrival.value,
    });
  });

  /** The board is seen from `side` until it is flipped. */
  constructor(
    readonly game: Game,
    private readonly side: Colour = "white",
  ) {
    this.layout = game.layout;
  }

  close(): void {
    this.moveInput.close();
    this.game.close();
  }

  /** False unless the text was taken as a move. */
  type(text: string): boolean {
    if (!this.game.ownTurn.peek()) {
      announce(this.whyNoMove() ?? t("It is not your move yet."));
      return false;
    }
    this.game.show(Number.POSITIVE_INFINITY);
    return this.moveInput.type(text);
  }

  /** Null if the player has only to wait for their turn. */
  protected abstract whyNoMove(): string | null;
  /** Routes that take the place of the last move's. */
  protected abstract advice(): ShownRoute[];
  protected abstract decorate(scene: Scene): Scene;
}
