// Space's three boards, laid flat. Where they would all be too small, one of them is enlarged.

import { levelOf } from "orrery-chess/cells";
import type { Cell } from "orrery-chess/types";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { useBetweenMoves } from "../../state/board/mid-move";
import type { Scene } from "../../state/board/scene";
import { newSubject, subjectOf } from "../../state/board/subject";
import { type Emblem, KING_SQUARE, STAR } from "../emblems";
import { LevelButton } from "../level-button";
import type { ViewProps } from "../view";
import { shareWithControls, useFrame } from "./box";
import { Coordinates } from "./coordinates";
import { EmblemShape } from "./emblem";
import { FlatBoard } from "./flat-board";
import { type Grid, levelsGeometry } from "./geometry";
import { evenArrangement, focusedArrangement, largestSquare, RIM } from "./level-arrangement";
import { placedAt } from "./marks";
import type { LayerProps } from "./squares";

const LEVELS = [0, 1, 2] as const;
export const LEVEL_TITLES = [t("Level A · top"), t("Level B · middle"), t("Level C · bottom")] as const;
/** The smallest square, in pixels, that a finger hits with ease. */
const COMFORTABLE_SQUARE = 30;

function SpecialSquares({ scene, geometry, level }: LayerProps & { level: number }): JSX.Element {
  const inlay = (squares: readonly Cell[], emblem: Emblem): JSX.Element[] =>
    squares.map((square) => (
      <EmblemShape key={square} emblem={emblem} transform={placedAt(geometry.spot(64 * level + square))} />
    ));
  return (
    <>
      <g>{inlay(scene.layout.stars, STAR)}</g>
      <g>{inlay(scene.layout.kingSquares, KING_SQUARE)}</g>
    </>
  );
}

interface FrameProps {
  readonly grid: Grid;
  readonly level: 0 | 1 | 2;
  readonly plate: number;
  /** While the pending move may end on this level. */
  readonly choose?: () => void;
}

function LevelFrame({ grid, level, plate, choose }: FrameProps): JSX.Element {
  const side = 8 * grid.square;
  const frame = { x: grid.x - RIM, y: grid.y - plate, width: side + 2 * RIM, rx: 5 };
  return (
    <>
      <rect class="flat-frame" {...frame} height={side + plate + RIM} />
      {plate > RIM && (
        // biome-ignore lint/a11y/noStaticElementInteractions: the prompt has buttons for the same choice.
        <g
          class={choose ? "flat-plate flat-plate-offered" : "flat-plate"}
          onPointerDown={(event) => choose && event.stopPropagation()}
          onClick={choose}
        >
          <rect {...frame} height={plate} />
          <text x={grid.x + side / 2} y={grid.y - plate / 2} font-size={plate * 0.66}>
            {LEVEL_TITLES[level]}
          </text>
        </g>
      )}
    </>
  );
}

/** Where play is: with the scene's subject, or else with the king of the side that is looking. */
function levelOfPlay(scene: Scene): number {
  const king = [...scene.pieces].find(
    ([, { role, colour }]) => role === "king" && colour === scene.orientation,
  );
  const cell = subjectOf(scene)[0] ?? king?.[0];
  return cell === undefined ? 1 : levelOf(cell);
}

/** The enlarged level follows the play and the keyboard's cursor, but never changes in mid-move. */
function useEnlarged(scene: Scene): [level: number, enlarge: (level: number) => void] {
  const [level, enlarge] = useState(() => levelOfPlay(scene));
  const seen = useRef(scene);
  useLayoutEffect(() => {
    const before = seen.current;
    seen.current = scene;
    if (newSubject(before, scene) || scene.orientation !== before.orientation) enlarge(levelOfPlay(scene));
    else if (scene.cursor !== null && scene.cursor !== before.cursor) enlarge(levelOf(scene.cursor));
  }, [scene]);
  return [useBetweenMoves(level), enlarge];
}

export function LevelsView(props: ViewProps): JSX.Element {
  const { scene, input } = props;
  const frame = useFrame();
  const [enlarged, enlarge] = useEnlarged(scene);
  const even = evenArrangement(frame.box);
  const cramped = input !== undefined && largestSquare(even) < COMFORTABLE_SQUARE;
  const { room, place } = shareWithControls(frame.box, (box) => largestSquare(focusedArrangement(box, 0)));
  const { grids, plate } = cramped ? focusedArrangement(room, enlarged) : even;
  const geometry = levelsGeometry(grids, scene.orientation);

  const buttons = LEVELS.map((level) => (
    <LevelButton
      key={level}
      {...props}
      level={level}
      enlarged={level === enlarged}
      enlarge={() => enlarge(level)}
    />
  ));

  return (
    <FlatBoard
      scene={scene}
      input={input}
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
            <LevelFrame
              key={level}
              grid={grids[level]}
              level={level}
              plate={plate}
              choose={scene.levelChoices.includes(level) ? () => input?.chooseLevel?.(level) : undefined}
            />
          ))}
          {board}
        </>
      )}
      controls={cramped ? { place, buttons } : undefined}
    />
  );
}
