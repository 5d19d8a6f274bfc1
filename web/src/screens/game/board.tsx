// The board's view, and the keyboard's way round it.
import type { JSX } from "preact";
import { cellAt, cellName, fileOf, levelOf, rankOf, squareOf } from "../../core/cells";
import type { Cell } from "../../core/types";
import { announce } from "../../state/notices";
import type { Table } from "../../state/table";
import { viewFor } from "../../state/view-choice";
import type { Scene } from "../../views/view";
import { BoardView } from "../parts/board-view";
import { Result } from "./result";

/** Changes of file, rank and level, as White sees the board. */
const STEPS: Readonly<Record<string, readonly [number, number, number]>> = {
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  ArrowUp: [0, 1, 0],
  ArrowDown: [0, -1, 0],
  PageUp: [0, 0, -1],
  PageDown: [0, 0, 1],
};

const within = (value: number, count: number): number => Math.max(0, Math.min(count - 1, value));

function stepped(
  { layout, orientation }: Scene,
  from: Cell,
  [files, ranks, levels]: readonly [number, number, number],
): Cell {
  const sense = orientation === "white" ? 1 : -1;
  const file = fileOf(from) + files * sense;
  return cellAt(
    layout.variant === "spherical" ? file & 7 : within(file, 8),
    within(rankOf(from) + ranks * sense, 8),
    within(levelOf(from) + levels, layout.levels),
  );
}

function cellWords({ layout, pieces, targets }: Scene, cell: Cell): string {
  const piece = pieces.get(cell);
  return [
    cellName(cell, layout.variant),
    piece ? `${piece.colour} ${piece.role}` : "empty",
    layout.levels > 1 && piece?.unmoved && "unmoved",
    layout.stars.includes(squareOf(cell)) && "star",
    layout.kingSquares.includes(squareOf(cell)) && "king square",
    targets.some((target) => target.cell === cell || target.ends.includes(cell)) && "can move here",
  ]
    .filter(Boolean)
    .join(", ");
}

function startingCell({ pieces, orientation, selected }: Scene): Cell {
  const king = [...pieces].find(([, piece]) => piece.role === "king" && piece.colour === orientation);
  return selected ?? king?.[0] ?? 0;
}

function press(table: Table, event: KeyboardEvent): void {
  if (event.target !== event.currentTarget || event.altKey || event.ctrlKey || event.metaKey) return;
  const scene = table.scene.peek();
  const step = STEPS[event.key];
  const chooses = event.key === "Enter" || event.key === " ";
  if (event.key === "Escape") {
    table.hand.clear();
  } else if (chooses && scene.cursor !== null) {
    table.hand.tap(scene.cursor, "mouse");
  } else if (step || chooses) {
    const cursor = scene.cursor === null || !step ? startingCell(scene) : stepped(scene, scene.cursor, step);
    table.cursor.value = cursor;
    table.hand.hover(cursor);
    announce(cellWords(scene, cursor));
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

export function Board({ table }: { table: Table }): JSX.Element {
  const { layout } = table.match;
  const keys = `Arrow keys move the cursor${layout.levels > 1 ? ", Page Up and Page Down change level" : ""}, Enter chooses.`;
  return (
    <div class="game-stage">
      <div
        class="game-board"
        role="application"
        aria-label={`Board. ${keys}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application is played with the keyboard.
        tabIndex={0}
        onKeyDown={(event) => press(table, event)}
        onPointerDownCapture={() => {
          table.cursor.value = null;
        }}
      >
        <BoardView view={viewFor(layout.variant)} scene={table.scene.value} input={table.hand} />
      </div>
      {table.match.standing.value.over && <Result match={table.match} />}
    </div>
  );
}
