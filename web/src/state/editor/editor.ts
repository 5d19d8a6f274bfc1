// The position editor: a draft, the chosen tool, and the drafts that Undo goes back to.

import { batch, computed, type Signal, signal } from "@preact/signals";
import { cellName } from "orrery-chess/cells";
import { Game, withGame } from "orrery-chess/game";
import { fenOf, letterOf } from "orrery-chess/placement";
import type { Cell, Colour, Layout, Position, Role, Setup } from "orrery-chess/types";
import { t } from "../../core/messages";
import type { BoardController } from "../board/controller";
import { plainScene, type Scene } from "../board/scene";
import type { ViewInput } from "../board/view-input";
import { chosenSetup, endingAtStart, ownRulesOf } from "../game/new-game";
import { announce } from "../notices";
import {
  type Changes,
  changed,
  type Draft,
  draftOf,
  lettersOf,
  movedFlags,
  pieceOf,
  withRules,
} from "./draft";
import { marksOf, wordsOf } from "./notes";
import { saveDraft, watchDraft } from "./saved-setups";

export type Tool = "move" | "remove" | { readonly colour: Colour; readonly role: Role };

interface Version {
  readonly draft: Draft;
  /** The options that the position came with. Null while it follows the player's set. */
  readonly ownRules: Setup | null;
}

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
  readonly draft = computed((): Draft => {
    const { draft, ownRules } = this.present.value;
    return withRules(draft, ownRules ?? chosenSetup(draft.setup.variant));
  });
  readonly ownRules = computed((): Setup | null => this.present.value.ownRules);
  readonly past = signal<readonly Version[]>([]);
  readonly tool = signal<Tool>("move");
  readonly selected = signal<Cell | null>(null);
  readonly cursor = signal<Cell | null>(null);
  readonly flipped = signal(false);

  readonly position = computed((): Position => positionOf(this.draft.value));
  /** "White wins by checkmate", if the set-up is valid and there is nothing left to play. */
  readonly ending = computed((): string => {
    const { setup, problems } = this.draft.value;
    return problems.length > 0 ? "" : endingAtStart(setup);
  });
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

  private readonly present: Signal<Version>;
  private readonly marks = computed(() => JSON.stringify(this.draft.value.layout));
  /** A view builds its board again for each new layout, so this changes only with the marks. */
  private readonly steadyLayout = computed((): Layout => JSON.parse(this.marks.value));

  constructor(draft: Draft, ownRules: Setup | null = null) {
    this.present = signal({ draft, ownRules });
  }

  get layout(): Layout {
    return this.steadyLayout.value;
  }

  /** A position from elsewhere, which keeps its options if they are not the player's. */
  take(draft: Draft): void {
    this.replace({ draft, ownRules: ownRulesOf(draft.setup) });
  }

  /** Shows what other tabs set up, which the next tap here would otherwise overwrite. Returns what stops that. */
  followOtherTabs(): () => void {
    return watchDraft(this.layout.variant, (draft) => {
      if (draft.setup.fen === this.draft.peek().setup.fen) return;
      const next = { draft, ownRules: this.ownRules.peek() };
      this.show(next, this.pastBefore(next));
    });
  }

  /** With null, the position goes back to following the player's set. */
  setOwnRules(ownRules: Setup | null): void {
    this.replace({ draft: this.draft.peek(), ownRules });
  }

  change(changes: Omit<Changes, "rules">): void {
    this.replace({ draft: changed(this.draft.peek(), changes), ownRules: this.ownRules.peek() });
  }

  undo(): void {
    const past = this.past.peek();
    const last = past.at(-1);
    if (!last) return;
    this.show(last, past.slice(0, -1));
    saveDraft(this.draft.peek());
  }

  /** On the player's set. The starting position without a FEN. Throws an error that says why, if the FEN cannot be read. */
  load(fen?: string): void {
    this.replace({ draft: draftOf({ ...chosenSetup(this.layout.variant), fen }), ownRules: null });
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

  /** Every change made here comes this way, so that each can be undone. */
  private replace(next: Version): void {
    this.show(next, this.pastBefore(next));
    saveDraft(this.draft.peek());
  }

  private pastBefore(next: Version): readonly Version[] {
    const [before, past] = [this.present.peek(), this.past.peek()];
    const key = ({ draft, ownRules }: Version): string => JSON.stringify([draft.setup.fen, ownRules]);
    return key(next) === key(before) ? past : [...past.slice(1 - MOST_UNDOS), before];
  }

  private show(version: Version, past: readonly Version[]): void {
    const before = wordsOf(this.draft.peek().problems);
    batch(() => {
      this.present.value = version;
      this.past.value = past;
      this.clear();
    });
    const now = wordsOf(this.draft.peek().problems);
    if (now !== before) announce(now || t("The set-up is valid."));
  }
}
