// Takes the player through a course.

import { batch, computed, signal } from "@preact/signals";
import { cellName, cellNamed } from "orrery-chess/cells";
import { Refused } from "orrery-chess/game";
import type { Cell, Move, Variant } from "orrery-chess/types";
import { t } from "../../core/messages";
import { MoveInput } from "../board/move-input";
import { type Scene, takenRoutes } from "../board/scene";
import type { Pointer } from "../board/view-input";
import { playSound } from "../browser/sounds";
import { chosenSetup } from "../game/new-game";
import { beginGame, randomNumber } from "../game/saved-games";
import { announce } from "../notices";
import { goTo, renameTo } from "../router";
import { capitalised, moveWords } from "../text";
import { courseOf } from "./courses";
import { Exercise, REPLY_MS } from "./exercise";
import { type Course, cellsOfTry, isAskedTry, isReached, type Step, type Task, tryMove } from "./lesson";
import { markDone } from "./progress";

/** How long a move that misses the goal stays on the board. */
const MISS_MS = 1400;

/** Elsewhere, choosing a piece's own square puts it down. Where a lap is asked for, that is the try. */
class LapInput extends MoveInput {
  constructor(private readonly lesson: LessonController) {
    super(lesson);
  }

  override tap(cell: Cell | null, pointer: Pointer): void {
    if (!this.triesLap(cell)) super.tap(cell, pointer);
  }

  override drop(cell: Cell | null, pointer: Pointer): void {
    if (!this.triesLap(cell)) super.drop(cell, pointer);
  }

  private triesLap(cell: Cell | null): boolean {
    if (cell === null || cell !== this.selected.peek() || !this.lesson.mayMove.peek()) return false;
    const lap = cellName(cell, this.lesson.variant).repeat(2);
    if (lap !== this.lesson.task.peek().solution) return false;
    this.type(lap);
    return true;
  }
}

export class LessonController extends Exercise {
  readonly moveInput: MoveInput = new LapInput(this);
  readonly course: Course;
  readonly step;
  readonly task;
  readonly solved = signal(false);
  readonly next = computed((): Step | undefined => this.course[this.course.indexOf(this.step.value) + 1]);

  constructor(
    readonly variant: Variant,
    first: Step,
  ) {
    super({ variant });
    this.course = courseOf(variant);
    this.step = signal(first);
    this.task = signal<Task>(first.tasks[0]);
    this.begin(first);
  }

  begin(step: Step): void {
    renameTo("learn", this.variant, step.id);
    announce(step.text);
    batch(() => {
      this.setUp({ variant: this.variant, fen: step.fen });
      this.step.value = step;
      this.solved.value = false;
      this.flipped.value = false;
      this.ask(step.tasks[0]);
    });
  }

  override read(text: string): Move {
    const move = tryMove(this.game, text);
    if (!(move instanceof Refused)) return move;
    if (isAskedTry(this.game, this.task.peek(), text)) {
      batch(() => {
        this.interrupt();
        this.goOn();
      });
    }
    throw move;
  }

  play(uci: string): void {
    const task = this.task.peek();
    const ply = this.game.moves.length;
    this.interrupt();
    this.advance(uci);
    const { reply } = task;
    if (!isReached(this.game, task)) {
      this.say(`${t("That is legal, but not the goal.")} ${task.afterMiss}`);
      this.after(MISS_MS, () => {
        this.backTo(ply);
        this.ask(task);
      });
    } else if (this.nextTask()) {
      this.after(REPLY_MS, () => {
        if (reply) this.advance(reply);
        this.goOn();
      });
    } else {
      this.goOn();
    }
  }

  /** Draws the solution and says it, but leaves the player to make it. */
  showMe(): void {
    const task = this.task.peek();
    const move = tryMove(this.game, task.solution);
    batch(() => {
      this.moveInput.clear();
      const cells = cellsOfTry(this.game, task.solution);
      this.focusOn(cells);
      if (move instanceof Refused) {
        const [from = "", landing = ""] = cells.map((cell) => cellName(cell, this.variant));
        this.say(
          from === landing
            ? t("Choose {from}, then {from} again.", { from })
            : t("Choose {from}, then {landing}.", { from, landing }),
        );
      } else {
        this.hint.value = takenRoutes(move);
        this.say(`${capitalised(moveWords(move))}.`);
      }
    });
  }

  protected override compose(): Scene {
    const scene = super.compose();
    const { goal, solution } = this.task.value;
    if (goal === "refusal" || !goal.ends || !this.mayMove.value || scene.selected !== null) return scene;
    return { ...scene, ghosts: [{ cell: cellNamed(goal.ends), piece: this.game.read(solution).piece }] };
  }

  private nextTask(): Task | undefined {
    const { tasks } = this.step.peek();
    return tasks[tasks.indexOf(this.task.peek()) + 1];
  }

  private ask(task: Task): void {
    this.task.value = task;
    this.ownColour.value = this.latest.peek().turn;
    this.focusOn(task.unaided ? [] : cellsOfTry(this.game, task.solution));
    this.asking.value = true;
    announce(task.ask);
  }

  private goOn(): void {
    const [task, step] = [this.nextTask(), this.step.peek()];
    if (task) {
      this.ask(task);
      return;
    }
    this.solved.value = true;
    markDone(this.variant, step);
    announce(`${t("Well done.")} ${step.summary}`);
    if (!this.game.standingAt(0).over) playSound("begin");
  }
}

/** As White against the gentlest level, with no clock, whatever the player chose last. */
export function startFirstGame(variant: Variant): void {
  const computer = { colour: "black", level: 1, seed: randomNumber() } as const;
  goTo("game", beginGame({ setup: chosenSetup(variant), computer, clock: null }).id);
}
