import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../../state/board/scene";
import { loseWebGl, noteWebGlWorks } from "../../state/board/view-choice";
import { CompanionMap } from "../flat/companion-map";
import { Icon } from "../icon";
import type { BoardElement, ViewProps } from "../view";
import type { Box } from "./framing";
import { type CameraState, Globe } from "./globe";
import { Bezel, RimMarker } from "./rim";
import "../view.css";
import "./globe.css";
import { t } from "../../core/messages";

const BALL = "M12 4a8 8 0 1 0 0 16a8 8 0 0 0 0-16z";
const ICONS = {
  home: "M4 11.5 12 4l8 7.5M6.5 10v9.5h11V10",
  last: "M5 19c0-7 4-11 13-11M14 4l4 4-4 4",
  north: `${BALL}M12 1.5V10M5.5 7.5c3.5 3.5 9.5 3.5 13 0M12 4 8.5 9.3M12 4l3.5 5.3`,
  south: `${BALL}M12 22.5V14M5.5 16.5c3.5-3.5 9.5-3.5 13 0M12 20l-3.5-5.3M12 20l3.5-5.3`,
  nearer: "M12 6v12M6 12h12",
  further: "M6 12h12",
};
const ZOOM_STEP = 1.25;

export interface GlobeProps extends ViewProps {
  /** A globe that is "alone" has a small map in its corner. A "small" one only follows the play. */
  readonly place?: "alone" | "paired" | "small";
  /** Without this, a tap on the small map turns the globe to that square. */
  readonly onMapTap?: () => void;
}

function Buttons({
  globe,
  scene,
  paired,
}: {
  globe: Globe | null;
  scene: Scene;
  paired: boolean;
}): JSX.Element {
  const { lastMove, orientation, globeSide = orientation } = scene;
  const button = (label: string, icon: string, act: (() => void) | null, extra = ""): JSX.Element => (
    <button
      key={label}
      type="button"
      class={`view-button ${extra}`}
      aria-label={label}
      title={label}
      data-repeats
      disabled={!act}
      onClick={() => act?.()}
    >
      <Icon path={icon} />
    </button>
  );
  // A player's own pole is at the bottom of the screen, and so of its icon.
  const [far, own] = globeSide === "white" ? (["black", "white"] as const) : (["white", "black"] as const);
  const poleLabel = { white: t("White's pole"), black: t("Black's pole") };
  const home = button(t("Home view"), ICONS.home, () => globe?.goHome());
  if (paired) return <div class="globe-buttons">{home}</div>;
  return (
    <div class="globe-buttons">
      {button(poleLabel[far], ICONS.north, () => globe?.goToPole(far))}
      {button(poleLabel[own], ICONS.south, () => globe?.goToPole(own))}
      {button(t("Show last move"), ICONS.last, lastMove && (() => globe?.goTo([lastMove.to, lastMove.from])))}
      {home}
      {button(t("Zoom in"), ICONS.nearer, () => globe?.zoomBy(ZOOM_STEP), "globe-zoom")}
      {button(t("Zoom out"), ICONS.further, () => globe?.zoomBy(1 / ZOOM_STEP), "globe-zoom")}
    </div>
  );
}

const COVERS = ".globe-map, .globe-buttons, .pair-room";

function obstaclesIn(root: HTMLElement): Box[] {
  const { x, y } = root.getBoundingClientRect();
  return [...(root.parentElement?.querySelectorAll(COVERS) ?? [])].map((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return { left: left - x, top: top - y, right: right - x, bottom: bottom - y };
  });
}

function attachPicking(root: BoardElement, globe: Globe): void {
  root.locate = (cell) => {
    const { left, top } = root.getBoundingClientRect();
    const at = globe.locate(
      cell,
      ({ x, y }) =>
        !document.elementFromPoint(left + x, top + y)?.closest(`${COVERS}, .globe-marker, .pair-swap`),
    );
    return at && { x: left + at.x, y: top + at.y };
  };
  root.cellAt = ({ x, y }) => {
    const { left, top } = root.getBoundingClientRect();
    return globe.squareAt({ x: x - left, y: y - top });
  };
}

/** Spherical Chess on a globe that can be turned and played on. */
export function GlobeView(props: GlobeProps): JSX.Element {
  const { scene, input, place = "alone", onMapTap } = props;
  const playable = input !== undefined;
  const latest = useRef(props);
  latest.current = props;
  const root = useRef<BoardElement & HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const [globe, setGlobe] = useState<Globe | null>(null);
  const [cameraState, setCameraState] = useState<CameraState | null>(null);

  useLayoutEffect(() => {
    const element = root.current;
    if (!element || !host.current) return;
    const opened = Globe.open(host.current, latest.current.scene, {
      input: () => (playable ? latest.current.input : undefined),
      obstacles: () => obstaclesIn(element),
      drawn: (seen) => {
        setCameraState(seen);
        latest.current.sharedView?.seen(seen.attitude);
      },
      turnedByHand: () => latest.current.sharedView?.strayed(),
      lost: loseWebGl,
    });
    setGlobe(opened);
    if (!opened) return;
    noteWebGlWorks();
    attachPicking(element, opened);
    element.photograph = () => opened.photograph();
    return () => opened.dispose();
  }, [playable]);

  useLayoutEffect(() => globe?.show(scene), [globe, scene]);
  const followed = props.sharedView?.followed.value ?? null;
  useLayoutEffect(() => globe?.keepTo(followed), [globe, followed]);

  // Beside a map, which shows every quiet move, the rim is kept for pieces.
  const markers = cameraState?.markers.filter(({ piece }) => piece || place === "alone") ?? [];
  const companion = (
    <CompanionMap
      scene={scene}
      facingFile={cameraState?.facingFile ?? 4}
      onPick={(cell) => onMapTap || globe?.goTo([cell])}
    />
  );
  return (
    <div ref={root} class={`board-view globe ${playable ? "globe-playable" : ""}`} data-place={place}>
      {cameraState && <Bezel disc={cameraState.disc} />}
      <div ref={host} class="globe-canvas" />
      {playable && place !== "small" && (
        <>
          {place === "alone" && onMapTap && (
            <button type="button" class="globe-map" aria-label={t("Enlarge the map")} onClick={onMapTap}>
              {companion}
            </button>
          )}
          {place === "alone" && !onMapTap && <div class="globe-map">{companion}</div>}
          <Buttons globe={globe} scene={scene} paired={place === "paired"} />
          {markers.map((marker) => (
            <RimMarker
              key={`${marker.kind}${marker.cells[0]}`}
              marker={marker}
              onPick={(cells) => globe?.goTo(cells)}
            />
          ))}
        </>
      )}
    </div>
  );
}
