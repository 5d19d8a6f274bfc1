// A study that can be read but not changed. A tap on a piece still shows where it could go.
import { computed, signal } from "@preact/signals";
import type { Study } from "orrery-chess/study";
import type { Cell, Colour, Layout } from "orrery-chess/types";
import type { Viewpoint } from "../analysis/analysis";
import { DrawnShapes } from "../analysis/drawing";
import { TreeCursor } from "../analysis/tree-cursor";
import { type BoardController, sceneWithInput } from "../board/controller";
import { MoveInput } from "../board/move-input";
import type { Scene } from "../board/scene";

export class Viewer implements BoardController {
  readonly layout: Layout;
  readonly treeCursor: TreeCursor;
  readonly moveInput: MoveInput;
  readonly cursor = signal<Cell | null>(null);
  readonly flipped = signal(false);
  readonly scene = computed(() => this.compose());
  readonly viewpoint = computed(
    (): Viewpoint => ({
      shown:
        this.treeCursor.tree.entries.value.findIndex(({ step }) => step === this.treeCursor.step.value) + 1,
      orientation: this.orientation.value,
    }),
  );

  private readonly orientation = computed((): Colour => (this.flipped.value ? "black" : "white"));
  private readonly shapes: DrawnShapes;

  /** Throws `Refused` if the study's set-up breaks the rules. */
  constructor(study: Study, { shown, orientation }: Viewpoint) {
    const treeCursor = new TreeCursor(study);
    treeCursor.jump(treeCursor.tree.entries.peek()[shown - 1]?.step ?? study.root);
    this.flipped.value = orientation === "black";
    this.treeCursor = treeCursor;
    this.layout = treeCursor.layout;
    this.shapes = new DrawnShapes(treeCursor);
    this.moveInput = new MoveInput({
      layout: treeCursor.layout,
      shown: treeCursor.shown,
      mayMove: signal(false),
      movesFrom: (cell) => treeCursor.movesFrom(cell),
      read: (text) => treeCursor.read(text),
      play: () => undefined,
    });
  }

  close(): void {
    this.moveInput.close();
    this.treeCursor.close();
  }

  private compose(): Scene {
    const { treeCursor, moveInput, shapes } = this;
    return {
      ...sceneWithInput(moveInput.board, moveInput, treeCursor.step.value?.move ?? null, shapes.arrows.value),
      circles: shapes.circles.value,
      orientation: this.orientation.value,
      cursor: this.cursor.value,
      arrival: treeCursor.arrival.value,
    };
  }
}
