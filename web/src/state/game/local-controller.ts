// Everything on the game screen: the match, the player's hand, the computer, and the scene that they make.
import { computed, effect, signal } from "@preact/signals";
import { opponentOf } from "../../core/cells";
import type { Cell, Colour, Layout } from "../../core/types";
import { type BoardController, sceneWithInput } from "../board/controller";
import { MoveInput } from "../board/move-input";
import { type Scene, shownAs } from "../board/scene";
import { showsGlobe } from "../board/view-choice";
import { prefersReducedMotion } from "../browser/motion";
import { announce } from "../notices";
import { settings } from "../settings";
import { Computer } from "./computer";
import { Danger } from "./danger";
import { LocalGame } from "./local-game";
import { type GameRecord, ownColour } from "./record";

/** Time for a move to be seen from the mover's side before the globe swings. */
const SWING_DELAY_MS = 900;

export class LocalController implements BoardController {
  readonly layout: Layout;
  readonly match: LocalGame;
  readonly moveInput: MoveInput;
  readonly computer: Computer;
  readonly danger: Danger;
  readonly cursor = signal<Cell | null>(null);
  readonly flipped = signal(false);

  readonly orientation = computed((): Colour => {
    const own = ownColour(this.match.record.value) ?? "white";
    return this.flipped.value ? opponentOf(own) : own;
  });
  /** Two people at one globe: it faces the player to move. */
  readonly sharesGlobe = computed(
    () => !ownColour(this.match.record.value) && showsGlobe(this.layout.variant) && settings.value.follow,
  );
  /** Those on the piece or the cell that the player has tapped, until a move is being considered. */
  readonly threats = computed(() => {
    const { selected, probed, considered } = this.moveInput;
    return considered.value.length > 0 ? [] : this.danger.threatsOn(selected.value ?? probed.value);
  });
  readonly scene = computed(() => this.compose());

  private readonly globeHolder;
  private readonly stopSwinging: () => void;

  constructor(record: GameRecord) {
    const match = new LocalGame(record);
    this.match = match;
    this.layout = match.layout;
    this.danger = new Danger(match);
    this.moveInput = new MoveInput(match, (move) => this.danger.refute(move));
    this.computer = new Computer(match);
    this.globeHolder = signal(match.latest.peek().turn);
    this.stopSwinging = effect(() => {
      const { turn } = match.latest.value;
      if (match.standing.value.over) return;
      const timer = setTimeout(
        () => {
          this.globeHolder.value = turn;
        },
        prefersReducedMotion() ? 0 : SWING_DELAY_MS,
      );
      return () => clearTimeout(timer);
    });
  }

  close(): void {
    this.stopSwinging();
    this.computer.close();
    this.moveInput.close();
    this.match.close();
  }

  /** The selection is cleared first, or what it has to say would hide the answer. */
  askComputer(question: "suggest" | "weighDraw"): void {
    this.moveInput.clear();
    this.computer[question]();
  }

  /** False unless the text was taken as a move. */
  type(text: string): boolean {
    const { match } = this;
    if (!match.ownTurn.peek()) {
      announce(match.standing.peek().over ? "The game is over." : "It is not your move yet.");
      return false;
    }
    match.show(Number.POSITIVE_INFINITY);
    return this.moveInput.type(text);
  }

  private compose(): Scene {
    const { match } = this;
    const hint = match.isLive.value ? this.computer.hint.value : null;
    const scene = sceneWithInput(match, this.moveInput, match.lastShown.value, [
      ...shownAs("hint", hint?.routes.slice(0, 1) ?? []),
      ...shownAs(
        "threat",
        this.threats.value.flatMap(({ move }) => move.routes.slice(0, 1)),
      ),
    ]);
    return {
      ...scene,
      dangers: this.danger.marks.value,
      orientation: this.orientation.value,
      globeSide: this.sharesGlobe.value ? this.globeHolder.value : undefined,
      cursor: this.cursor.value,
      arrival: match.arrival.value,
    };
  }
}
