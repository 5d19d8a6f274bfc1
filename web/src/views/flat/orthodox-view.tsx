import type { JSX } from "preact";
import type { ViewProps } from "../view";
import { useFrame } from "./box";
import { Coordinates } from "./coordinates";
import { FlatBoard } from "./flat-board";
import { gridGeometry } from "./geometry";

export function OrthodoxView(props: ViewProps): JSX.Element {
  const frame = useFrame();
  const { width, height } = frame.box;
  const { orientation } = props.scene;
  const shorter = Math.min(width, height);
  const rim = Math.max(3, Math.round(shorter / 90));
  const square = Math.floor((shorter - 2 * rim - 2) / 8);
  const side = 8 * square;
  const grid = { x: Math.round((width - side) / 2), y: Math.round((height - side) / 2), square };
  const geometry = gridGeometry(grid, orientation);
  return (
    <FlatBoard
      {...props}
      name="orthodox"
      frame={frame}
      geometry={geometry}
      markings={<Coordinates geometry={geometry} orientation={orientation} />}
      mount={(board) => (
        <>
          <rect
            class="flat-frame"
            x={grid.x - rim}
            y={grid.y - rim}
            width={side + 2 * rim}
            height={side + 2 * rim}
            rx={rim}
          />
          {board}
        </>
      )}
    />
  );
}
