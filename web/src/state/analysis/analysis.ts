// Everything on the analysis screen: the study, move input, the engine, and the scene that they make.

import { computed, effect, signal } from "@preact/signals";
import { mainLine, type Study } from "orrery-chess/study";
import type { Cell, Colour, Layout } from "orrery-chess/types";
import { t } from "../../core/messages";
import { type BoardController, sceneWithInput } from "../board/controller";
import { MoveInput, type Playable } from "../board/move-input";
import { type Scene, shownAs } from "../board/scene";
import { announce } from "../notices";
import { Answers } from "./answers";
import { Autosave } from "./autosave";
import { DrawnShapes } from "./drawing";
import { arrowsOf, EngineLines } from "./engine-lines";
import { Explorer } from "./explorer";
import { Retry } from "./retry";
import { Review } from "./review";
import type { SavedAnalysis } from "./saved-analyses";
import { placeOf } from "./tree";
import { TreeCursor } from "./tree-cursor";
import { verdictOf } from "./verdicts";

export type Viewpoint = Pick<SavedAnalysis, "shown" | "orientation">;

export class Analysis implements BoardController {
  readonly layout: Layout;
  readonly treeCursor: TreeCursor;
  readonly review: Review;
  readonly answers: Answers;
  readonly retry: Retry;
  readonly engineLines: EngineLines;
  readonly explorer: Explorer;
  readonly moveInput: MoveInput;
  readonly drawing: DrawnShapes;
  readonly autosave: Autosave;
  readonly cursor = signal<Cell | null>(null);
  readonly flipped = signal(false);
  /** The sides whose attacks are marked. */
  readonly attackers = signal<readonly Colour[]>([]);

  readonly orientation = computed((): Colour => (this.flipped.value ? "black" : "white"));
  readonly scene = computed(() => this.compose());
  /** Whether the player holds a piece or is drawing, so that the position must stay. */
  readonly isHandled = computed(
    (): boolean => this.moveInput.selected.value !== null || this.drawing.isSketching.value,
  );

  private readonly board: Playable;
  private readonly player: Colour | undefined;
  private readonly stopWatching: () => void;
  private closed = false;

  /** Opens at `view`, or else at the end of the main line. */
  constructor(study: Study, view: Viewpoint | null = null, saved: SavedAnalysis | null = null) {
    const treeCursor = new TreeCursor(study);
    const shown = view ? treeCursor.tree.entries.peek()[view.shown - 1]?.step : mainLine(study.root).at(-1);
    treeCursor.jump(shown ?? study.root);
    this.flipped.value = view?.orientation === "black";
    this.treeCursor = treeCursor;
    this.layout = treeCursor.layout;
    this.player = saved?.player;
    // Verbatim: the name of a PGN tag.
    const isFinished = (study.tags.get("Result") ?? "*") !== "*";
    const ownGame = saved?.player && { id: saved.source ?? saved.id, player: saved.player };
    this.review = new Review(treeCursor, isFinished ? ownGame : undefined);
    this.answers = new Answers(treeCursor, this.review);
    this.retry = new Retry(treeCursor, this.review, this.answers);
    this.engineLines = new EngineLines(
      treeCursor,
      computed(() => this.review.running.value || this.retry.active.value),
    );
    this.explorer = new Explorer(treeCursor);
    this.board = {
      layout: treeCursor.layout,
      shown: treeCursor.shown,
      mayMove: computed(() => (this.retry.attempt.value?.stage ?? "asking") === "asking"),
      movesFrom: (cell) => treeCursor.movesFrom(cell),
      read: (text) => treeCursor.read(text),
      play: (uci) => (this.retry.active.peek() ? this.retry.answer(uci) : treeCursor.play(uci)),
    };
    this.moveInput = new MoveInput(this.board);
    this.drawing = new DrawnShapes(treeCursor);
    this.stopWatching = effect(() => {
      if (this.retry.active.value) this.drawing.takePen(null);
    });
    this.autosave = new Autosave(this, saved);
  }

  close(): void {
    this.closed = true;
    this.stopWatching();
    this.engineLines.close();
    this.review.close();
    this.retry.end();
    this.answers.close();
    this.autosave.close();
    this.moveInput.close();
    this.treeCursor.close();
  }

  /** Where it should open again. */
  viewpoint(): Viewpoint {
    const { tree, fork } = this.treeCursor;
    const line = tree.lineTo(this.retry.unsolved.peek()?.step ?? fork.peek());
    const moves = line.map(({ move }) => move);
    return { shown: placeOf(tree.study.root, moves), orientation: this.orientation.peek() };
  }

  /** Reviews the game if need be, and shows the largest loss of winning chances. */
  async findTurningPoint(): Promise<void> {
    const { treeCursor, review } = this;
    const opened = treeCursor.fork.peek();
    if (!review.findings.peek()?.complete) await review.start();
    const fault = review.worstFault(this.player);
    // Someone who has begun to look round is left where they are.
    if (fault && !this.closed && treeCursor.fork.peek() === opened) treeCursor.show(fault.step);
  }

  /** False unless the text was taken as a move. */
  type(text: string): boolean {
    if (this.board.mayMove.peek()) return this.moveInput.type(text);
    announce(t("Choose what to do next first."));
    return false;
  }

  private compose(): Scene {
    const { treeCursor } = this;
    const attempt = this.retry.attempt.value;
    const step = treeCursor.step.value;
    const fault = attempt
      ? attempt.stage === "asking" && attempt.fault.step
      : step && verdictOf(step) && step;
    const faulted = fault ? fault.move.routes.slice(0, 1) : [];
    // Drawings might give away the move that is being looked for.
    const drawn = attempt ? null : this.drawing;
    const openings = attempt ? undefined : this.explorer.lines.value;
    const advice = [
      ...(openings?.length ? arrowsOf(openings) : this.engineLines.arrows.value),
      ...(drawn?.arrows.value ?? []),
      ...shownAs("fault", faulted),
      ...shownAs("best", attempt?.reply?.routes.slice(0, 1) ?? []),
    ];
    const attackedBy = (colour: Colour): Cell[] =>
      this.attackers.value.includes(colour) ? treeCursor.attackedBy(colour) : [];
    return {
      ...sceneWithInput(this.board, this.moveInput, step?.move ?? null, advice),
      circles: drawn?.circles.value ?? new Map(),
      attacked: { white: attackedBy("white"), black: attackedBy("black") },
      orientation: this.orientation.value,
      cursor: this.cursor.value,
      arrival: treeCursor.arrival.value,
    };
  }
}
