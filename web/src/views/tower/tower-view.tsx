import { levelName } from "orrery-chess/cells";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { loseWebGl, noteWebGlWorks } from "../../state/board/view-choice";
import { Icon } from "../icon";
import { LevelButton } from "../level-button";
import { watchGestures } from "../solid/gestures";
import type { Point } from "../solid/stage";
import type { BoardElement, ViewProps } from "../view";
import type { CameraState } from "./camera";
import { gestureHandler } from "./gestures";
import { LEVELS } from "./pose";
import { Tower } from "./tower";
import "../view.css";
import "./tower.css";
import { t } from "../../core/messages";

const ZOOM_STEP = 1.4;
const ICONS = {
  spread: "M3 4h9v4H3zM12 10h9v4h-9zM3 16h9v4H3z",
  zoomIn: "M12 5v14M5 12h14",
  zoomOut: "M5 12h14",
  home: "M4 11l8-7 8 7M6 10v10h12V10",
};

function placeLabels(root: HTMLElement, points: readonly Point[]): void {
  root.querySelectorAll<HTMLElement>(".tower-label").forEach((label, level) => {
    const point = points[level];
    // On a narrow screen the button would reach past the edge.
    if (point) label.style.transform = `translate(max(${point.x}px, var(--tap) / 2), ${point.y}px)`;
  });
}

interface ToolProps {
  readonly label: string;
  readonly pressed?: boolean;
  readonly act: () => void;
  readonly children: JSX.Element;
}

function Tool({ label, pressed, act, children }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class="view-button"
      data-repeats
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={act}
    >
      {children}
    </button>
  );
}

/** Space Chess as a tower of three boards. */
export function TowerView(props: ViewProps): JSX.Element {
  const root = useRef<HTMLDivElement & BoardElement>(null);
  const tools = useRef<HTMLDivElement>(null);
  const tower = useRef<Tower | null>(null);
  const latest = useRef(props);
  latest.current = props;
  const [spread, setSpread] = useState(false);
  const [forward, setForward] = useState<number | null>(null);
  const [strayed, setStrayed] = useState(false);
  const isPicture = !props.input;

  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    const host = {
      element,
      isPicture,
      reserved: () => tools.current?.offsetWidth ?? 0,
      placeLabels: (points: readonly Point[]) => placeLabels(element, points),
      changed(cameraState: CameraState) {
        setSpread(cameraState.spread);
        setForward(cameraState.forward);
        setStrayed(cameraState.strayed);
      },
      lost: loseWebGl,
    };
    const opened = Tower.open(host, latest.current.scene);
    if (!opened) return;
    noteWebGlWorks();
    tower.current = opened;
    element.cellAt = ({ x, y }) => {
      const { left, top } = element.getBoundingClientRect();
      return opened.exactSquareAt({ x: x - left, y: y - top });
    };
    element.locate = (cell) => {
      const point = opened.locate(cell);
      const { left, top } = element.getBoundingClientRect();
      return point && { x: left + point.x, y: top + point.y };
    };
    element.photograph = () => opened.photograph();
    const handler = gestureHandler(opened, () => latest.current.input);
    const stopWatching = isPicture ? null : watchGestures(opened.stage.canvas, handler);
    return () => {
      stopWatching?.();
      delete element.locate;
      tower.current = null;
      opened.dispose();
    };
  }, [isPicture]);

  useLayoutEffect(() => tower.current?.show(props.scene), [props.scene]);

  const orbit = () => tower.current?.orbit;
  return (
    <div ref={root} class="board-view tower-view">
      {LEVELS.map((level) => (
        <span key={level} class="tower-label">
          {isPicture ? (
            <span class="level-button">
              <span>{levelName(level)}</span>
            </span>
          ) : (
            <LevelButton
              {...props}
              level={level}
              enlarged={forward === level}
              enlarge={() => orbit()?.toggleForward(level)}
            />
          )}
        </span>
      ))}
      {!isPicture && (
        <div class="tower-tools" data-strayed={strayed}>
          <Tool label={t("Home view")} act={() => orbit()?.home()}>
            <Icon path={ICONS.home} />
          </Tool>
          <div ref={tools} class="tower-mouse-tools">
            <Tool label={t("Spread the levels")} pressed={spread} act={() => orbit()?.toggleSpread()}>
              <Icon path={ICONS.spread} />
            </Tool>
            <Tool label={t("Zoom in")} act={() => orbit()?.magnify(ZOOM_STEP, true)}>
              <Icon path={ICONS.zoomIn} />
            </Tool>
            <Tool label={t("Zoom out")} act={() => orbit()?.magnify(1 / ZOOM_STEP, true)}>
              <Icon path={ICONS.zoomOut} />
            </Tool>
          </div>
        </div>
      )}
    </div>
  );
}
