// Space's three boards, laid flat. Where they would all be too small, one of them is enlarged.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { levelName, levelOf } from "../../core/cells";
import type { Cell } from "../../core/types";
import type { ViewInput } from "../../state/input";
import type { Scene } from "../../state/scene";
import { PALETTE } from "../palette";
import type { ViewProps } from "../view";
import { shareWithControls, useFrame } from "./box";
import { Coordinates } from "./coordinates";
import { FlatBoard } from "./flat-board";
import { type Grid, levelsGeometry } from "./geometry";
import { evenArrangement, focusedArrangement, largestSquare, RIM } from "./level-arrangement";
import { placedAt } from "./marks";
import { type LayerProps, starPath } from "./squares";

const LEVELS = [0, 1, 2] as const;
const POSITIONS = ["top", "middle", "bottom"] as const;
/** The smallest square, in pixels, that a finger hits with ease. */
const COMFORTABLE_SQUARE = 30;
const STAR = starPath(5, 0.33, 0.14);
const CROWN = "M-.25.2L-.32-.17-.14-.02 0-.26.14-.02.32-.17.25.2z";

function SpecialSquares({ scene, geometry, level }: LayerProps & { level: number }): JSX.Element {
  const inlay = (square: Cell, path: string): JSX.Element => (
    <path key={path + square} d={path} transform={placedAt(geometry.spot(64 * level + square))} />
  );
  return (
    <g fill="#e9bd5a" stroke="#7d5a12" stroke-width="0.03" stroke-linejoin="round">
      {scene.layout.stars.map((square) => inlay(square, STAR))}
      {scene.layout.kingSquares.map((square) => inlay(square, CROWN))}
      {/* The border still shows when a piece stands on the emblem. */}
      <g fill="none" stroke={PALETTE.brass} stroke-width="0.04">
        {[...new Set([...scene.layout.stars, ...scene.layout.kingSquares])].map((square) => (
          <path
            key={square}
            d="M-.45-.45h.9v.9h-.9z"
            transform={placedAt(geometry.spot(64 * level + square))}
          />
        ))}
      </g>
    </g>
  );
}

function LevelFrame({ grid, level, plate }: { grid: Grid; level: 0 | 1 | 2; plate: number }): JSX.Element {
  const side = 8 * grid.square;
  return (
    <>
      <rect
        class="flat-frame"
        x={grid.x - RIM}
        y={grid.y - plate}
        width={side + 2 * RIM}
        height={side + plate + RIM}
        rx="5"
      />
      {plate > RIM && (
        <text x={grid.x + side / 2} y={grid.y - plate / 2} font-size={plate * 0.62} fill="#c4c9d8">
          <tspan fill="#e9c878">{`Level ${levelName(level)}`}</tspan>
          {` · ${POSITIONS[level]}`}
        </text>
      )}
    </>
  );
}

function startingLevel({ pieces, orientation, focus }: Scene): number {
  if (focus?.[0] !== undefined) return levelOf(focus[0]);
  const king = [...pieces].find(([, piece]) => piece.role === "king" && piece.colour === orientation);
  return king ? levelOf(king[0]) : 1;
}

/**
 * The enlarged level follows the selected piece, the keyboard's cursor and the opponent's move, but holds still
 * during a drag, when the boards must not move under the pointer. It starts again from the scene's focus, or else
 * the king, when the focus changes or the board changes sides.
 */
function useFocus({ scene, input }: ViewProps) {
  const [, redraw] = useState(0);
  const state = useRef({ level: startingLevel(scene), seen: scene, dragging: false }).current;
  const { selected, cursor, orientation, arrival } = scene;
  const arrived = arrival?.follow && arrival.serial !== state.seen.arrival?.serial;
  if (arrived && selected === null) state.level = levelOf(arrival.move.to);
  const refocused = Boolean(scene.focus?.length) && scene.focus !== state.seen.focus;
  if (refocused || orientation !== state.seen.orientation) state.level = startingLevel(scene);
  if (selected !== null && selected !== state.seen.selected && !state.dragging)
    state.level = levelOf(selected);
  if (cursor !== null && cursor !== state.seen.cursor && !state.dragging) state.level = levelOf(cursor);
  state.seen = scene;
  const watched: ViewInput | undefined = input && {
    tap: (cell, pointer) => input.tap(cell, pointer),
    hover: (cell) => input.hover(cell),
    pickUp(cell) {
      state.dragging = true;
      input.pickUp(cell);
    },
    drop(cell, pointer) {
      state.dragging = false;
      input.drop(cell, pointer);
    },
  };
  const choose = (level: number): void => {
    state.level = level;
    redraw((count) => count + 1);
  };
  return { level: state.level, choose, input: watched };
}

export function LevelsView(props: ViewProps): JSX.Element {
  const { scene } = props;
  const frame = useFrame();
  const focus = useFocus(props);
  const even = evenArrangement(frame.box);
  const cramped = props.input !== undefined && largestSquare(even) < COMFORTABLE_SQUARE;
  const { room, place } = shareWithControls(frame.box, (box) => largestSquare(focusedArrangement(box, 0)));
  const { grids, plate } = cramped ? focusedArrangement(room, focus.level) : even;
  const geometry = levelsGeometry(grids, scene.orientation);

  const buttons = LEVELS.map((level) => (
    <button
      key={level}
      type="button"
      class="view-button"
      aria-label={`Enlarge level ${levelName(level)}`}
      aria-pressed={level === focus.level}
      onClick={() => focus.choose(level)}
    >
      {levelName(level)}
    </button>
  ));

  return (
    <FlatBoard
      scene={scene}
      input={focus.input}
      name="levels"
      frame={frame}
      geometry={geometry}
      markings={LEVELS.map((level) => (
        <g key={level}>
          <SpecialSquares scene={scene} geometry={geometry} level={level} />
          <Coordinates geometry={geometry} orientation={scene.orientation} level={level} />
        </g>
      ))}
      mount={(board) => (
        <>
          {LEVELS.map((level) => (
            <LevelFrame key={level} grid={grids[level]} level={level} plate={plate} />
          ))}
          {board}
        </>
      )}
      controls={cramped ? { place, buttons } : undefined}
    />
  );
}
