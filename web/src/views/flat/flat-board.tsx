// What all the flat views share: the stack of layers, input, animation and `locate`.

import type { Cell } from "orrery-chess/types";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Scene } from "../../state/board/scene";
import { Icon } from "../icon";
import type { ViewProps } from "../view";
import { Attacks } from "./attacks";
import type { ControlsPlace, Frame } from "./box";
import type { Geometry } from "./geometry";
import { Circles, Cursor, Dangers, Targets } from "./marks";
import { type Turn, useFlight } from "./motion";
import { Pieces, PlacedPiece } from "./pieces";
import { type Carried, type Pan, usePointing } from "./pointing";
import { Routes } from "./routes";
import { type LayerProps, outlines, Squares, Washes } from "./squares";
import "../view.css";
import "./flat.css";

/** Sets the board in its surroundings. `copy` draws it again, with the pieces on some cells only. */
export type Mount = (
  board: JSX.Element,
  copy: (shows: (cell: Cell) => boolean) => JSX.Element,
) => JSX.Element;

interface FlatBoardProps extends ViewProps {
  name: string;
  frame: Frame;
  geometry: Geometry;
  /** What is printed on the squares, under the pieces. */
  markings: ComponentChildren;
  mount: Mount;
  pan?: Pan;
  /** `inset` brings the buttons in from the edge of the box, to keep them by the board. */
  controls?: { place: ControlsPlace; inset?: number; buttons: ComponentChildren };
}

/** A finger would hide the piece, so on touch it is larger and rides above. */
function CarriedPiece({ scene, geometry, carried }: LayerProps & { carried: Carried }): JSX.Element | null {
  const piece = scene.pieces.get(carried.cell);
  if (!piece) return null;
  const { size } = geometry.spot(carried.cell);
  const { x, y } = carried.at;
  const spot =
    carried.pointer === "touch" ? { x, y: y - 0.7 * size, size: 1.6 * size } : { x, y, size: 1.1 * size };
  return <PlacedPiece piece={piece} spot={spot} />;
}

export function FlatBoard(props: FlatBoardProps): JSX.Element {
  const { scene, input, frame, geometry, controls } = props;
  const { handlers, carried, pointing, dropped } = usePointing(scene, geometry, input, props.pan);
  const flight = useFlight(scene.arrival, dropped);

  useLayoutEffect(() => {
    const element = frame.root.current;
    if (!element || !frame.isMeasured) return;
    element.locate = (cell) => {
      if (!geometry.cells.includes(cell)) return null;
      const { left, top } = element.getBoundingClientRect();
      const { x, y } = geometry.spot(cell);
      return { x: left + x, y: top + y };
    };
    element.cellAt = ({ x, y }) => {
      const { left, top } = element.getBoundingClientRect();
      return geometry.cellUnder({ x: x - left, y: y - top });
    };
  });

  const classes = `board-view flat-${props.name}`;
  if (!frame.isMeasured) return <div class={classes} ref={frame.root} />;
  const layer = { scene, geometry };
  const draw = (pieces: Scene["pieces"]): JSX.Element => (
    <>
      <Squares geometry={geometry} />
      <Washes {...layer} />
      <Attacks {...layer} />
      {props.markings}
      <Dangers {...layer} />
      {carried && <path d={outlines(geometry, [carried.over])} fill="#fff3" stroke="#fff" stroke-width="2" />}
      <Routes {...layer} past />
      <Pieces {...layer} standing={pieces} flight={flight} lifted={carried?.cell ?? null} />
      <Circles {...layer} />
      <Targets {...layer} />
      <Routes {...layer} past={false} />
      <Cursor {...layer} />
    </>
  );
  const cursor = carried ? "flat-dragging" : pointing ? "flat-pointing" : "";
  return (
    <div class={classes} ref={frame.root}>
      <svg
        class={input ? `flat-drawing flat-playable ${cursor}` : "flat-drawing"}
        aria-hidden="true"
        {...handlers}
      >
        {props.mount(draw(scene.pieces), (shows) =>
          draw(new Map([...scene.pieces].filter(([cell]) => shows(cell)))),
        )}
        {carried && <CarriedPiece {...layer} carried={carried} />}
      </svg>
      {input && controls && (
        <div
          class={`flat-controls flat-controls-${controls.place}`}
          style={{ "--inset": `${controls.inset ?? 0}px` }}
        >
          {controls.buttons}
        </div>
      )}
    </div>
  );
}

export interface TurnButton {
  readonly label: string;
  readonly icon: string;
  readonly press: (turn: Turn) => void;
}

export const HOME_ICON = "M4 11l8-7 8 7M6.5 9.5V19h11V9.5";

export function TurnButtons({ turn, buttons }: { turn: Turn; buttons: readonly TurnButton[] }): JSX.Element {
  return (
    <>
      {buttons.map(({ label, icon, press }) => (
        <button
          key={label}
          type="button"
          class="view-button"
          data-repeats
          aria-label={label}
          title={label}
          onClick={() => press(turn)}
        >
          <Icon path={icon} />
        </button>
      ))}
    </>
  );
}
