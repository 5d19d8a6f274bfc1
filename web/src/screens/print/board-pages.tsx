// An empty board to play on, with a page for each level. All is drawn in SVG, since printers leave out
// backgrounds, and all lengths are in millimetres.
import { cellAt, fileName, isDark, levelOf, squareName } from "orrery-chess/cells";
import type { Cell, Setup } from "orrery-chess/types";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import { illustrate } from "../../state/board/illustration";
import type { Scene } from "../../state/board/scene";
import { titleOf } from "../../variants";
import { type Emblem, KING_SQUARE, STAR } from "../../views/emblems";
import { EmblemShape } from "../../views/flat/emblem";
import { acrossPole, EIGHT, gridGeometry } from "../../views/flat/geometry";
import { LEVEL_TITLES } from "../../views/flat/levels-view";
import { placedAt } from "../../views/flat/marks";
import { outlines } from "../../views/flat/squares";
import { PAPER, Paper } from "./paper";

/** At each side, for the ranks' numbers. The squares have all the rest of the page's width. */
const GUTTER = 4;
const SIDE = PAPER.width - 2 * GUTTER;
const SQUARE = SIDE / 8;
/** Beyond each end: the files' letters alone, or with a cap on each file and arcs that join the caps. */
const END = { plain: 7, cap: 10, arcs: 11 };
const BOARD = gridGeometry({ x: GUTTER, y: 0, square: SQUARE }, "white");

const xOf = (file: number): number => BOARD.spot(cellAt(file, 0)).x;
/** The height of what lies `distance` beyond a back rank. */
const beyond = (rank: number, distance: number): number => (rank === 0 ? SIDE + distance : -distance);

function Coordinates(): JSX.Element {
  return (
    <g font-size="4" font-weight="600">
      {EIGHT.map((index) => (
        <g key={index}>
          {[0, 7].map((rank) => (
            <text key={rank} x={xOf(index)} y={beyond(rank, 2.8)}>
              {fileName(index)}
            </text>
          ))}
          {[1.5, PAPER.width - 1.5].map((x) => (
            <text key={x} x={x} y={BOARD.spot(cellAt(0, index)).y}>
              {index + 1}
            </text>
          ))}
        </g>
      ))}
    </g>
  );
}

/** Each file ends in a cap that names the square over the pole, and an arc leads to that square's cap. */
function Pole({ rank }: { rank: number }): JSX.Element {
  const [edge, tip] = [beyond(rank, 0), beyond(rank, END.cap)];
  return (
    <>
      {EIGHT.map((file) => {
        const [x, partner] = [xOf(file), acrossPole(file)];
        const [half, top] = [SQUARE / 2, beyond(rank, END.cap + (4 / 3) * END.arcs)];
        return (
          <g key={file}>
            <path
              class="paper-line"
              d={`M${x - half} ${edge}A${half} ${END.cap} 0 0 ${rank ? 1 : 0} ${x + half} ${edge}`}
            />
            {file < partner && (
              <path
                class="paper-line"
                d={`M${x} ${tip}C${x} ${top} ${xOf(partner)} ${top} ${xOf(partner)} ${tip}`}
              />
            )}
            <text x={x} y={beyond(rank, 6.7)} font-size="3">
              {t("to {square}", { square: squareName(cellAt(partner, rank)) })}
            </text>
          </g>
        );
      })}
    </>
  );
}

function Seam(): JSX.Element {
  const edges = [GUTTER + 0.4, GUTTER + SIDE - 0.4].map((x) => `M${x} 0v${SIDE}`).join("");
  return (
    <>
      <path d={edges} stroke="#fff" stroke-width="1.2" />
      <path d={edges} stroke="#000" stroke-width="1.2" stroke-dasharray={`${SQUARE / 8} ${SQUARE / 16}`} />
      {[1.4, PAPER.width - 1.9].map((x) => (
        <text key={x} transform={`translate(${x} ${SIDE / 2}) rotate(-90)`} font-size="3">
          {t("seam")}
        </text>
      ))}
    </>
  );
}

function Drawing({ layout }: Pick<Scene, "layout">): JSX.Element {
  const end = layout.poles ? END.cap + END.arcs + 1 : END.plain;
  const inlay = (cells: readonly Cell[], emblem: Emblem): JSX.Element[] =>
    cells.map((cell) => <EmblemShape key={cell} emblem={emblem} transform={placedAt(BOARD.spot(cell))} />);
  return (
    <svg
      class="paper-board"
      viewBox={`0 ${-end} ${PAPER.width} ${SIDE + 2 * end}`}
      role="img"
      aria-label={t("An empty board")}
    >
      <path class="flat-dark" d={outlines(BOARD, BOARD.cells.filter(isDark))} />
      <rect class="paper-line" x={GUTTER} width={SIDE} height={SIDE} />
      <g class="paper-stars">{inlay(layout.stars, STAR)}</g>
      <g class="paper-king-squares">{inlay(layout.kingSquares, KING_SQUARE)}</g>
      <Coordinates />
      {layout.poles && [0, 7].map((rank) => <Pole key={rank} rank={rank} />)}
      {layout.wraps && <Seam />}
    </svg>
  );
}

function Key({ emblem, children }: { emblem: Emblem; children: string }): JSX.Element {
  return (
    <p>
      <svg viewBox="-.5 -.5 1 1" aria-hidden="true">
        <EmblemShape emblem={emblem} />
      </svg>
      {children}
    </p>
  );
}

function Notes({ scene, level }: { scene: Scene; level: number }): JSX.Element {
  const { levels, wraps, poles, stars, kingSquares } = scene.layout;
  const starter = [...scene.pieces].find(([cell]) => levelOf(cell) === level)?.[1].colour;
  return (
    <div class="paper-notes">
      {levels > 1 && (
        <p>
          {starter === "white" && t("White starts on this level, on ranks 1 and 2.")}
          {starter === "black" && t("Black starts on this level, on ranks 7 and 8.")}
          {!starter && t("This level starts empty.")}
        </p>
      )}
      {stars.length > 0 && (
        <Key emblem={STAR}>{t("A star: a piece that lands here may go to either other level.")}</Key>
      )}
      {kingSquares.length > 0 && (
        <Key emblem={KING_SQUARE}>
          {t("A king square: a king that lands here may go one level up or down.")}
        </Key>
      )}
      {wraps && (
        <p>{t("The two dashed edges are one line, the seam: the h-file and the a-file are neighbours.")}</p>
      )}
      {poles && (
        <p>{t("A step off the top or the bottom crosses a pole. Follow the arc to where it lands.")}</p>
      )}
    </div>
  );
}

export function BoardPages({ setup }: { setup: Setup }): JSX.Element {
  const scene = illustrate(setup);
  const { levels } = scene.layout;
  const subtitles = levels > 1 ? LEVEL_TITLES : [t("Board")];
  return (
    <>
      {subtitles.map((subtitle, level) => (
        <Paper key={level} title={titleOf(setup.variant)} subtitle={subtitle}>
          <Drawing layout={scene.layout} />
          <Notes scene={scene} level={level} />
        </Paper>
      ))}
    </>
  );
}
