// The computer's part in a game: its moves, its hints and its answer to a draw offer.
import { computed, effect, signal, untracked } from "@preact/signals";
import { opponentOf } from "orrery-chess/cells";
import { acceptsDraw } from "orrery-chess/draw-offer";
import type { Finding, Question } from "orrery-chess/engine";
import { MAX_LEVEL, type Move } from "orrery-chess/types";
import { stopThinking, think } from "../../core/engine-client";
import { t } from "../../core/messages";
import { announce, messageOf } from "../notices";
import { hintWords } from "../text";
import type { LocalGame } from "./local-game";

/** The top level has no limit of its own. */
const TOP_LEVEL_MS = 1800;
const ADVICE_MS = 700;
/** Time for the player's own move to finish travelling. */
const LEAST_REPLY_MS = 750;
/** If the driving tab has not moved by then, it was closed, is frozen or has crashed. */
const STAND_IN_MS = 4000;

export const DECLINED = t("The computer declines the draw.");

export type Task = "move" | "hint" | "draw";

const pause = (ms: number): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, ms));

export class Computer {
  readonly task = signal<Task | null>(null);
  readonly hint = signal<Move | null>(null);
  readonly declinedDraw = signal(false);
  readonly failure = signal<string | null>(null);

  /** Counts the changes to the game, so that an answer to an older question is dropped. */
  private epoch = 0;
  private readonly stopWatching: () => void;

  constructor(private readonly game: LocalGame) {
    const reply = computed(() =>
      game.standing.value.over || game.ownTurn.value ? "none" : game.driver.isHere.value ? "now" : "later",
    );
    this.stopWatching = effect(() => {
      void game.standing.value;
      const when = reply.value;
      untracked(() => {
        this.cancel();
        if (when === "now") this.resume();
      });
      if (when !== "later") return;
      // It only moves for the computer. Taking over would run the clock of a player who may not be there.
      const timer = setTimeout(() => document.hidden || this.resume(), STAND_IN_MS);
      return () => clearTimeout(timer);
    });
  }

  close(): void {
    this.stopWatching();
    this.cancel();
  }

  /** Also tries again after a failure. */
  resume(): void {
    const { game } = this;
    const { computer, clock } = game.record.peek();
    this.failure.value = null;
    if (!computer || game.ownTurn.peek()) return;
    const clockMs = clock ? game.clockMs.peek()[computer.colour] : undefined;
    const limits = {
      level: computer.level,
      seed: computer.seed,
      moveTimeMs: computer.level === MAX_LEVEL ? TOP_LEVEL_MS : undefined,
      clockMs,
      incrementMs: clock?.incrementMs,
    };
    const leastMs = clockMs !== undefined && clockMs < 30_000 ? 0 : LEAST_REPLY_MS;
    this.ask("move", limits, leastMs, ({ move, score }) => {
      if (game.standing.peek().claimable && score <= 0) game.act(computer.colour, "claim-draw");
      else if (move) game.play(move);
    });
  }

  suggest(): void {
    this.game.show(Number.POSITIVE_INFINITY);
    this.ask("hint", { level: MAX_LEVEL, seed: 0, moveTimeMs: ADVICE_MS }, 0, ({ move }) => {
      if (!move) return;
      const hint = this.game.read(move);
      this.hint.value = hint;
      announce(hintWords(hint));
    });
  }

  /** The offer is made on the human's turn. */
  weighDraw(): void {
    const { game } = this;
    const human = game.latest.peek().turn;
    this.ask("draw", { level: MAX_LEVEL, seed: 0, moveTimeMs: ADVICE_MS }, 0, ({ score: humanScore }) => {
      const accepts = acceptsDraw(-humanScore, game.latest.peek().moveNumber);
      this.declinedDraw.value = !accepts;
      if (!accepts) return announce(DECLINED);
      if (game.act(human, "offer-draw")) game.act(opponentOf(human), "accept-draw");
    });
  }

  private cancel(): void {
    this.epoch++;
    stopThinking(this);
    this.task.value = null;
    this.hint.value = null;
    this.declinedDraw.value = false;
    this.failure.value = null;
  }

  private ask(
    task: Task,
    limits: Omit<Question, "setup" | "moves">,
    leastMs: number,
    use: (finding: Finding) => void,
  ): void {
    this.cancel();
    const epoch = this.epoch;
    const { setup } = this.game.record.peek();
    const moves = this.game.moves.peek().map((move) => move.uci);
    this.task.value = task;
    Promise.all([think(this, { setup, moves, ...limits }), pause(leastMs)]).then(
      ([finding]) => {
        if (epoch !== this.epoch) return;
        this.task.value = null;
        if (finding) use(finding);
      },
      (error: unknown) => {
        if (epoch !== this.epoch) return;
        this.task.value = null;
        this.failure.value = messageOf(error);
      },
    );
  }
}
