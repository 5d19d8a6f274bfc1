// The board's view, and the keyboard's way round it.

import { cellAt, cellName, fileOf, levelOf, rankOf, squareOf } from "orrery-chess/cells";
import { COLOURS } from "orrery-chess/decode";
import { ROLES } from "orrery-chess/placement";
import type { Cell, Colour } from "orrery-chess/types";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t, tc } from "../../core/messages";
import type { BoardController } from "../../state/board/controller";
import { isMidMove } from "../../state/board/mid-move";
import type { DangerMark, Scene } from "../../state/board/scene";
import { viewFor } from "../../state/board/view-choice";
import type { ViewInput } from "../../state/board/view-input";
import { announce } from "../../state/notices";
import { DRAWING, isSecondTap } from "../parts/second-tap";
import { BoardView } from "./board-view";
import { useDrawing } from "./use-drawing";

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
    layout.wraps ? file & 7 : within(file, 8),
    within(rankOf(from) + ranks * sense, 8),
    within(levelOf(from) + levels, layout.levels),
  );
}

const DANGER_WORDS: Readonly<Record<DangerMark, string>> = {
  attacked: tc("cell", "attacked"),
  loose: tc("cell", "in danger"),
  prize: tc("cell", "can be won"),
  arrival: tc("cell", "an enemy can arrive here"),
  checkingArrival: tc("cell", "an enemy can arrive here with check"),
};

function cellWords({ layout, pieces, targets, dangers }: Scene, cell: Cell): string {
  const piece = pieces.get(cell);
  const danger = dangers.get(cell);
  return [
    cellName(cell, layout.variant),
    piece ? t("{colour} {piece}", { colour: piece.colour, piece: piece.role }) : tc("cell", "empty"),
    layout.levels > 1 && piece?.unmoved && tc("cell", "unmoved"),
    layout.stars.includes(squareOf(cell)) && tc("cell", "star"),
    layout.kingSquares.includes(squareOf(cell)) && tc("cell", "king square"),
    danger && DANGER_WORDS[danger],
    targets.some((target) => target.cell === cell || target.ends.includes(cell)) &&
      tc("cell", "can move here"),
  ]
    .filter(Boolean)
    .join(", ");
}

/** "White: king e1, pawns a2 b2. Black: king e8." */
function positionWords({ layout, pieces }: Scene): string {
  const listOf = (colour: Colour): string[] =>
    ROLES.flatMap((piece) => {
      const own = [...pieces].filter(([, each]) => each.colour === colour && each.role === piece);
      const args = {
        piece,
        cells: own
          .map(([cell]) => cellName(cell, layout.variant))
          .sort()
          .join(" "),
      };
      // Translators: one piece and its cell, or several of a kind and theirs. No number is said.
      if (own.length > 0) return own.length > 1 ? t("{piece}s {cells}", args) : t("{piece} {cells}", args);
      return [];
    });
  return COLOURS.map((colour) => {
    const list = listOf(colour).join(", ");
    return list
      ? t("{colour, select, white {White} other {Black}}: {list}.", { colour, list })
      : t("{colour, select, white {White} other {Black}}: no pieces.", { colour });
  }).join(" ");
}

function startingCell({ pieces, orientation, selected }: Scene): Cell {
  const king = [...pieces].find(([, piece]) => piece.role === "king" && piece.colour === orientation);
  return selected ?? king?.[0] ?? 0;
}

function press(controller: BoardController, event: KeyboardEvent): void {
  if (event.target !== event.currentTarget || event.altKey || event.ctrlKey || event.metaKey) return;
  const scene = controller.scene.peek();
  const step = STEPS[event.key];
  const chooses = event.key === "Enter" || event.key === " ";
  if (event.key === "Escape") {
    controller.moveInput.clear();
  } else if (event.key.toLowerCase() === "p") {
    announce(positionWords(scene));
  } else if (chooses && scene.cursor !== null) {
    controller.moveInput.tap(scene.cursor, "mouse");
  } else if (step || chooses) {
    const cursor = scene.cursor === null || !step ? startingCell(scene) : stepped(scene, scene.cursor, step);
    controller.cursor.value = cursor;
    controller.moveInput.hover(cursor);
    announce(cellWords(scene, cursor));
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

const withoutSecondTaps = (moveInput: ViewInput): ViewInput => ({
  tap: (cell, pointer) => isSecondTap() || moveInput.tap(cell, pointer),
  hover: (cell) => moveInput.hover(cell),
  pickUp: (cell) => moveInput.pickUp(cell),
  drop: (cell, pointer) => moveInput.drop(cell, pointer),
  chooseLevel: (level) => moveInput.chooseLevel?.(level),
});

/** Chromium takes a quick drag for a fling, though nothing scrolls, and spends the next tap on stopping it. */
function preventFling(event: TouchEvent): void {
  if (event.target instanceof Element && event.target.closest(DRAWING)) event.preventDefault();
}

/** Keeps `isMidMove` true to this board. Returns what to call when it is pressed. */
function useMidMove(holdsPiece: boolean): () => void {
  const [isPressed, setPressed] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, () => setPressed(false), { signal: listening.signal });
    return () => {
      listening.abort();
      isMidMove.value = false;
    };
  }, []);
  useLayoutEffect(() => {
    isMidMove.value = isPressed || holdsPiece;
  }, [isPressed, holdsPiece]);
  return () => setPressed(true);
}

/** `children` lie over the board. */
export function Board({
  controller,
  children,
}: {
  controller: BoardController;
  children?: ComponentChildren;
}): JSX.Element {
  const { layout } = controller;
  const scene = controller.scene.value;
  const input = useMemo(() => withoutSecondTaps(controller.moveInput), [controller.moveInput]);
  const notePress = useMidMove(scene.selected !== null);
  const drawing = useDrawing(controller.drawing);
  const keys =
    layout.levels > 1
      ? t(
          "Arrow keys move the cursor, Page Up and Page Down change level, Enter chooses, P reads the position.",
        )
      : t("Arrow keys move the cursor, Enter chooses, P reads the position.");
  return (
    <div
      class="game-stage"
      onPointerDownCapture={() => {
        controller.cursor.value = null;
        notePress();
      }}
    >
      <div
        class="game-board"
        role="application"
        aria-label={`${t("Board.")} ${keys}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application is played with the keyboard.
        tabIndex={0}
        onKeyDown={(event) => press(controller, event)}
        onTouchMove={preventFling}
        {...drawing}
      >
        <BoardView
          view={viewFor(layout.variant)}
          scene={scene}
          input={input}
          sharedView={controller.sharedView}
        />
      </div>
      {scene.cursor === null && (
        <p class="board-keys" aria-hidden="true">
          {keys}
        </p>
      )}
      <p class="unseen">{positionWords(scene)}</p>
      {children}
    </div>
  );
}
