// The arrows and circles on the position shown. They live in its comment, so they are kept and shared with it.
import { computed, signal } from "@preact/signals";
import type { Cell } from "orrery-chess/types";
import type { Pen, ShownRoute } from "../board/scene";
import type { Drawing, Shape } from "../board/view-input";
import { shapesIn, withoutShapes, withShapeToggled } from "./shapes";
import type { TreeCursor } from "./tree-cursor";

export class DrawnShapes implements Drawing {
  readonly pen = signal<Pen | null>(null);
  readonly saved = computed(() => shapesIn(this.treeCursor.watched.comments, this.treeCursor.layout));
  readonly circles = computed(
    (): ReadonlyMap<Cell, Pen> =>
      new Map(this.shown.value.flatMap(({ pen, from, to }) => (from === to ? [[from, pen]] : []))),
  );
  readonly arrows = computed((): readonly ShownRoute[] =>
    this.shown.value.flatMap(({ pen, from, to }) => {
      const route = this.treeCursor.arrow(from, to);
      return route ? { kind: pen, route } : [];
    }),
  );
  readonly isSketching = computed((): boolean => this.stroke.value !== null);

  private readonly stroke = signal<Shape | null>(null);
  private readonly shown = computed(() => [
    ...this.saved.value,
    ...(this.stroke.value ? [this.stroke.value] : []),
  ]);

  constructor(private readonly treeCursor: TreeCursor) {}

  takePen(pen: Pen | null): void {
    this.pen.value = pen;
  }

  sketch(shape: Shape | null): void {
    if (JSON.stringify(shape) !== JSON.stringify(this.stroke.peek())) this.stroke.value = shape;
  }

  toggle(shape: Shape): void {
    this.change((comments) => withShapeToggled(comments, shape, this.treeCursor.layout));
  }

  clear(): void {
    this.change(withoutShapes);
  }

  private change(edit: (comments: readonly string[]) => string[]): void {
    const fork = this.treeCursor.fork.peek();
    fork.comments = edit(fork.comments);
    this.treeCursor.tree.changed();
  }
}
