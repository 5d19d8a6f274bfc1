// White tries to mate, and Black defends from the solved ending.

import { batch, signal } from "@preact/signals";
import { cellName, kingCell } from "orrery-chess/cells";
import type { Solution } from "orrery-chess/ending-tables";
import type { Game } from "orrery-chess/game";
import type { ClaimableDraw, Setup, Variant } from "orrery-chess/types";
import { probe, stopThinking } from "../../core/engine-client";
import { t } from "../../core/messages";
import { MoveInput } from "../board/move-input";
import { randomNumber } from "../game/saved-games";
import { announce, messageOf } from "../notices";
import { noteMastered } from "../progress/endings";
import { capitalised, hintWords, playedWords } from "../text";
import { type Ending, randomSetup } from "./endings";
import { Exercise, REPLY_MS } from "./exercise";

export type Stage = "preparing" | "playing" | "mated" | "drawn" | "failed";

/** Far more than any of the endings needs. */
const MOST_TRIES = 2000;

export const mateWords = (count: number): string =>
  t("White mates in {count, plural, one {# move} other {# moves}}.", { count });

/** The defence never claims, so the player is warned before the rules end the game unasked. */
const DRAW_WARNINGS: Readonly<Record<ClaimableDraw, string>> = {
  threefold: t(
    "This position has stood three times, so Black could claim a draw. The fifth time ends the game.",
  ),
  fifty: t("Fifty moves have passed, so Black could claim a draw. Seventy-five end the game."),
};

export function drawWarning(game: Game): string | null {
  const { claimable } = game.standingAt(0);
  return claimable && DRAW_WARNINGS[claimable];
}

/** Of a move that was played with mate `before` moves off, and left it `after` moves off. */
function verdictOn(before: number, after: number): string {
  const count = after - (before - 1);
  return count > 0
    ? t("That still wins, but is {count, plural, one {# move} other {# moves}} slower.", { count })
    : t("Best move.");
}

export class Practice extends Exercise {
  readonly moveInput: MoveInput = new MoveInput(this);
  readonly stage = signal<Stage>("preparing");
  /** White's moves to mate with best play: now, and from the start. */
  readonly movesToMate = signal(0);
  readonly movesAtStart = signal(0);

  private setup: Setup;
  /** The tablebase's answer for each position in which White has had the move. */
  private answers: Solution[] = [];
  /** No hint and no undo in this position, and no draw that Black could have claimed. */
  private isUnaided = true;

  constructor(
    variant: Variant,
    readonly ending: Ending,
  ) {
    const kings = randomSetup(variant, [], randomNumber);
    super(kings);
    this.setup = kings;
  }

  override close(): void {
    super.close();
    stopThinking(this);
  }

  newPosition(): void {
    this.interrupt();
    this.stage.value = "preparing";
    this.tryPositions(MOST_TRIES);
  }

  play(uci: string): void {
    const before = this.movesToMate.peek();
    this.interrupt();
    this.advance(uci);
    if (this.checkGameOver()) return;
    this.lookUp(this.setup, this.line(), ({ outcome, moves, best }) => {
      if (outcome === "loss") this.movesToMate.value = moves;
      else this.stage.value = "drawn";
      this.say(
        outcome === "loss"
          ? (drawWarning(this.game) ?? verdictOn(before, moves))
          : t("That throws the win away. Undo it, and look again."),
      );
      if (best) this.after(REPLY_MS, () => this.defend(best));
    });
  }

  /** Back to White's last turn. */
  undo(): void {
    const turn = Math.ceil(this.game.moves.length / 2) - 1;
    const answer = this.answers[turn];
    if (!answer) return;
    this.isUnaided = false;
    batch(() => {
      this.interrupt();
      this.backTo(2 * turn);
      this.askForMove(answer);
    });
  }

  showHint(): void {
    const best = this.answers[this.game.moves.length / 2]?.best;
    if (!best) return;
    this.isUnaided = false;
    const move = this.game.read(best);
    batch(() => {
      this.moveInput.clear();
      this.hint.value = move.routes.slice(0, 1);
      this.say(hintWords(move));
    });
  }

  private line(): string[] {
    return this.game.moves.map((move) => move.uci);
  }

  private tryPositions(triesLeft: number): void {
    const setup = randomSetup(this.layout.variant, this.ending.pieces, randomNumber);
    this.lookUp(setup, [], (answer) => {
      if (answer.outcome === "win" && answer.moves >= this.ending.leastMoves) this.begin(setup, answer);
      else if (triesLeft > 0) this.tryPositions(triesLeft - 1);
      else this.fail(t("No won position was found."));
    });
  }

  private begin(setup: Setup, answer: Solution): void {
    this.setUp(setup);
    this.setup = setup;
    this.isUnaided = true;
    this.movesAtStart.value = answer.moves;
    const king = kingCell(this.latest.peek(), "black");
    this.focusOn([king]);
    this.askForMove(answer);
    this.say(t("You are White. Black's king is on {cell}.", { cell: cellName(king, this.layout.variant) }));
  }

  private defend(uci: string): void {
    const reply = playedWords(this.game.read(uci));
    this.advance(uci);
    if (this.stage.peek() === "drawn" || this.checkGameOver()) return;
    const warning = drawWarning(this.game);
    if (warning && warning !== this.remark.peek()) this.say(warning);
    // `advance` has announced the move.
    this.remark.value = `${this.remark.peek()} ${reply}`;
    this.lookUp(this.setup, this.line(), (answer) => this.askForMove(answer));
  }

  private askForMove(answer: Solution): void {
    this.answers = [...this.answers.slice(0, this.game.moves.length / 2), answer];
    this.movesToMate.value = answer.moves;
    this.stage.value = "playing";
    this.asking.value = true;
    announce(mateWords(answer.moves));
  }

  /** Says so, if the game is over. */
  private checkGameOver(): boolean {
    const { over, winner, sentence, claimable } = this.game.standingAt(0);
    if (claimable && !winner) this.isUnaided = false;
    if (!over) return false;
    if (winner && this.isUnaided) noteMastered(this.layout.variant, this.ending);
    const [count, best] = [Math.ceil(this.game.moves.length / 2), this.movesAtStart.peek()];
    const mate = t("Mate in {count, plural, one {# move} other {# moves}}.", { count });
    const pace = count === best ? t("Nobody could do it faster.") : t("Best play takes {best}.", { best });
    this.stage.value = winner ? "mated" : "drawn";
    this.say(winner ? `${mate} ${pace}` : `${capitalised(sentence)}. ${t("Undo, and look again.")}`);
    return true;
  }

  /** `use` is called only if nothing has interrupted meanwhile. */
  private lookUp(setup: Setup, moves: string[], use: (answer: Solution) => void): void {
    const isCurrent = this.watch();
    probe(this, setup, moves).then(
      (answer) => {
        if (!isCurrent()) return;
        if (answer) batch(() => use(answer));
        else this.fail(t("This position is in no table."));
      },
      (error: unknown) => isCurrent() && this.fail(messageOf(error)),
    );
  }

  private fail(reason: string): void {
    this.stage.value = "failed";
    this.say(`${t("The computer has stopped.")} ${reason}`);
  }
}
