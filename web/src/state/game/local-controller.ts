// A game on this device, with the computer and the help with danger.
import { computed, effect, signal, untracked } from "@preact/signals";
import { t } from "../../core/messages";
import { GameController } from "../board/game-controller";
import { MoveInput } from "../board/move-input";
import { type Scene, type ShownRoute, shownAs } from "../board/scene";
import { showsGlobe } from "../board/view-choice";
import { prefersReducedMotion } from "../browser/motion";
import { noteResult } from "../progress/results";
import { settings } from "../settings";
import { Computer } from "./computer";
import { Danger } from "./danger";
import { LocalGame } from "./local-game";
import { type GameRecord, ownColour } from "./record";

/** Time for a move to be seen from the mover's side before the globe swings. */
const SWING_DELAY_MS = 900;

export class LocalController extends GameController<LocalGame> {
  readonly danger = new Danger(this.game);
  readonly moveInput = new MoveInput(this.game, (move) => this.danger.refute(move));
  readonly computer = new Computer(this.game);

  /** Two people at one globe: it faces the player to move. */
  readonly sharesGlobe = computed(
    () => !ownColour(this.game.record.value) && showsGlobe(this.layout.variant) && settings.value.follow,
  );
  /** Those on the piece or the cell that the player has tapped, until a move is being considered. */
  readonly threats = computed(() => {
    const { selected, probed, considered } = this.moveInput;
    return considered.value.length > 0 ? [] : this.danger.threatsOn(selected.value ?? probed.value);
  });

  private readonly globeSide = signal(this.game.latest.peek().turn);
  private readonly stopSwinging = effect(() => {
    const { turn } = this.game.latest.value;
    if (this.game.standing.value.over) return;
    const timer = setTimeout(
      () => {
        this.globeSide.value = turn;
      },
      prefersReducedMotion() ? 0 : SWING_DELAY_MS,
    );
    return () => clearTimeout(timer);
  });

  private readonly stopNoting = effect(() => {
    const [record, standing] = [this.game.record.value, this.game.standing.value];
    untracked(() => noteResult(record, standing));
  });

  constructor(record: GameRecord) {
    super(new LocalGame(record), ownColour(record) ?? undefined);
  }

  override close(): void {
    this.stopSwinging();
    this.stopNoting();
    this.computer.close();
    super.close();
  }

  /** The selection is cleared first, or its prompt would hide the answer. */
  askComputer(question: "suggest" | "weighDraw"): void {
    this.moveInput.clear();
    this.computer[question]();
  }

  protected whyNoMove(): string | null {
    return this.game.standing.peek().over ? t("The game is over.") : null;
  }

  protected advice(): ShownRoute[] {
    const hint = this.game.isLive.value ? this.computer.hint.value : null;
    const threats = this.threats.value.flatMap(({ move }) => move.routes.slice(0, 1));
    return [...shownAs("hint", hint?.routes.slice(0, 1) ?? []), ...shownAs("threat", threats)];
  }

  protected decorate(scene: Scene): Scene {
    const globeSide = this.sharesGlobe.value ? this.globeSide.value : undefined;
    return { ...scene, dangers: this.danger.marks.value, globeSide };
  }
}
