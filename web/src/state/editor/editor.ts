// The position editor: a draft, the chosen tool, and the drafts that Undo goes back to.

import { batch, computed, signal } from "@preact/signals";
import { cellName } from "../../core/cells";
import { Game, withGame } from "../../core/game";
import { t } from "../../core/messages";
import { fenOf, letterOf } from "../../core/placement";
import type { Cell, Colour, Layout, Position, Role } from "../../core/types";
import type { BoardController } from "../board/controller";
import { plainScene, type Scene } from "../board/scene";
import type { ViewInput } from "../board/view-input";
import { announce } from "../notices";
import { type Changes, changed, type Draft, draftOf, lettersOf, movedFlags, pieceOf } from "./draft";
import { marksOf, wordsOf } from "./notes";
import { saveDraft } from "./saved-setups";

export type Tool = "move" | "remove" | { readonly colour: Colour; readonly role: Role };

const MOST_UNDOS = 200;

function positionOf({ setup, problems, pieces, turn, moveNumber }: Draft): Position {
  if (problems.length === 0) return withGame(new Game(setup), (game) => game.positionAt());
  const placed = new Map(pieces.map((each) => [each.cell, pieceOf(each)]));
  return {
    fen: setup.fen,
    turn,
    moveNumber,
    pieces: placed,
    check: null,
    checkRoutes: [],
    checkNarration: null,
    mated: false,
  };
}

export class Editor implements BoardController, ViewInput {
  readonly moveInput = this;
  readonly draft;
  readonly past = signal<readonly Draft[]>([]);
  readonly tool = signal<Tool>("move");
  readonly selected = signal<Cell | null>(null);
  readonly cursor = signal<Cell | null>(null);
  readonly flipped = signal(false);

  readonly position = computed((): Position => positionOf(this.draft.value));
  readonly scene = computed((): Scene => {
    const plain = plainScene(this.layout, this.position.value);
    const { lit, routes } = marksOf(this.draft.value.problems);
    return {
      ...plain,
      orientation: this.flipped.value ? "black" : "white",
      // Views draw a tap towards a movable piece, which would spoil placing one beside it.
      movable: new Set(this.tool.value === "move" ? plain.pieces.keys() : []),
      selected: this.selected.value,
      routes: [...plain.routes, ...routes],
      lit,
      cursor: this.cursor.value,
    };
  });

  private readonly marks = computed(() => JSON.stringify(this.draft.value.layout));
  /** A view builds its board again for each new layout, so this changes only with the marks. */
  private readonly steadyLayout = computed((): Layout => JSON.parse(this.marks.value));

  constructor(draft: Draft) {
    this.draft = signal(draft);
  }

  get layout(): Layout {
    return this.steadyLayout.value;
  }

  /** Every change comes this way, so that each can be undone. */
  replace(draft: Draft): void {
    const before = this.draft.peek();
    const differs = JSON.stringify(draft.setup) !== JSON.stringify(before.setup);
    this.show(draft, differs ? [...this.past.peek().slice(1 - MOST_UNDOS), before] : this.past.peek());
  }

  change(changes: Changes): void {
    this.replace(changed(this.draft.peek(), changes));
  }

  undo(): void {
    const past = this.past.peek();
    const last = past.at(-1);
    if (last) this.show(last, past.slice(0, -1));
  }

  /** The starting position without a FEN. Throws an error that says why, if the FEN cannot be read. */
  load(fen?: string): void {
    this.replace(draftOf({ ...this.draft.peek().setup, fen }));
  }

  empty(): void {
    this.load(fenOf(this.draft.peek().setup, { letters: new Map() }));
  }

  setUnmoved(flag: string, unmoved: boolean): void {
    const others = movedFlags(this.draft.peek()).filter((other) => other !== flag);
    this.change({ moved: unmoved ? others : [...others, flag] });
  }

  /** "remove" takes the selected piece off at once. Choosing any tool twice goes back to "move". */
  chooseTool(tool: Tool): void {
    const selected = this.selected.peek();
    if (tool === "remove" && selected !== null) this.put(selected, null);
    else this.tool.value = this.isChosen(tool) ? "move" : tool;
    this.clear();
  }

  isChosen(tool: Tool): boolean {
    return JSON.stringify(tool) === JSON.stringify(this.tool.value);
  }

  clear(): void {
    this.selected.value = null;
  }

  hover(): void {}

  pickUp(cell: Cell): void {
    this.selected.value = cell;
  }

  drop(cell: Cell | null): void {
    if (cell !== this.selected.peek()) this.tap(cell);
  }

  tap(cell: Cell | null): void {
    const [tool, selected] = [this.tool.peek(), this.selected.peek()];
    const letters = lettersOf(this.draft.peek());
    if (cell === null || cell === selected) {
      this.clear();
    } else if (tool !== "move") {
      const letter = tool === "remove" ? null : letterOf(tool.colour, tool.role);
      this.put(cell, letter === letters.get(cell) ? null : letter);
    } else if (selected !== null) {
      this.put(cell, letters.get(selected) ?? null, selected);
    } else if (letters.has(cell)) {
      this.selected.value = cell;
      announce(`${this.cellWords(cell)} ${t("Choose where it goes.")}`);
    }
  }

  private put(cell: Cell, letter: string | null, from = cell): void {
    const letters = lettersOf(this.draft.peek());
    letters.delete(from);
    if (letter) letters.set(cell, letter);
    this.change({ letters });
    announce(this.cellWords(cell));
  }

  private cellWords(cell: Cell): string {
    const piece = this.position.peek().pieces.get(cell);
    const name = cellName(cell, this.layout.variant);
    return piece
      ? t("{colour, select, white {White} other {Black}} {role} on {cell}.", {
          colour: piece.colour,
          role: piece.role,
          cell: name,
        })
      : t("{cell} is empty.", { cell: name });
  }

  private show(draft: Draft, past: readonly Draft[]): void {
    const [before, now] = [wordsOf(this.draft.peek().problems), wordsOf(draft.problems)];
    batch(() => {
      this.draft.value = draft;
      this.past.value = past;
      this.clear();
    });
    saveDraft(draft);
    if (now !== before) announce(now || t("The set-up is valid."));
  }
}
