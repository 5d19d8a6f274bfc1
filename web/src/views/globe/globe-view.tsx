import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../../state/scene";
import { CompanionMap } from "../flat/companion-map";
import { Icon } from "../icon";
import type { BoardElement, ViewProps } from "../view";
import type { Box } from "./framing";
import { Globe, type Outlook } from "./globe";
import { Bezel, RimMarker } from "./rim";
import "../view.css";
import "./globe.css";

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

function Buttons({ globe, scene }: { globe: Globe | null; scene: Scene }): JSX.Element {
  const { lastMove, orientation } = scene;
  const button = (label: string, icon: string, act: (() => void) | null, extra = ""): JSX.Element => (
    <button
      key={label}
      type="button"
      class={`view-button ${extra}`}
      aria-label={label}
      title={label}
      disabled={!act}
      onClick={() => act?.()}
    >
      <Icon path={icon} />
    </button>
  );
  // A player's own pole is at the bottom of the screen, and so of its icon.
  const [far, own] = orientation === "white" ? (["black", "white"] as const) : (["white", "black"] as const);
  const poleLabel = { white: "White's pole", black: "Black's pole" };
  return (
    <div class="globe-buttons">
      {button(poleLabel[far], ICONS.north, () => globe?.goToPole(far))}
      {button(poleLabel[own], ICONS.south, () => globe?.goToPole(own))}
      {button("Show last move", ICONS.last, lastMove && (() => globe?.goTo([lastMove.from, lastMove.to])))}
      {button("Home view", ICONS.home, () => globe?.goHome())}
      {button("Zoom in", ICONS.nearer, () => globe?.zoomBy(ZOOM_STEP), "globe-zoom")}
      {button("Zoom out", ICONS.further, () => globe?.zoomBy(1 / ZOOM_STEP), "globe-zoom")}
    </div>
  );
}

function obstaclesIn(root: HTMLElement): Box[] {
  return [...root.querySelectorAll<HTMLElement>(".globe-map, .globe-buttons")].map((element) => ({
    left: element.offsetLeft,
    top: element.offsetTop,
    right: element.offsetLeft + element.offsetWidth,
    bottom: element.offsetTop + element.offsetHeight,
  }));
}

function locatorFor(globe: Globe, root: HTMLElement): BoardElement["locate"] {
  return (cell) => {
    const { left, top } = root.getBoundingClientRect();
    const at = globe.locate(cell, ({ x, y }) => {
      const above = document.elementFromPoint(left + x, top + y);
      return !above?.closest(".globe-marker, .globe-map, .globe-buttons");
    });
    return at && { x: left + at.x, y: top + at.y };
  };
}

/** Spherical Chess on a globe that can be turned and played on. */
export function GlobeView(props: ViewProps): JSX.Element {
  const { scene, input } = props;
  const playable = input !== undefined;
  const latest = useRef(props);
  latest.current = props;
  const root = useRef<BoardElement & HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const [globe, setGlobe] = useState<Globe | null>(null);
  const [outlook, setOutlook] = useState<Outlook | null>(null);

  useLayoutEffect(() => {
    const element = root.current;
    if (!element || !host.current) return;
    const opened = Globe.open(host.current, latest.current.scene, {
      input: () => (playable ? latest.current.input : undefined),
      obstacles: () => obstaclesIn(element),
      drawn: (seen) => {
        setOutlook(seen);
        latest.current.sharedView?.seen(seen.attitude);
      },
      turnedByHand: () => latest.current.sharedView?.strayed(),
      lost: () => latest.current.onLost?.(),
    });
    setGlobe(opened);
    element.locate = opened ? locatorFor(opened, element) : undefined;
    return () => opened?.dispose();
  }, [playable]);

  useLayoutEffect(() => globe?.show(scene), [globe, scene]);
  const followed = props.sharedView?.followed.value ?? null;
  useLayoutEffect(() => globe?.keepTo(followed), [globe, followed]);

  return (
    <div ref={root} class={`board-view globe ${playable ? "globe-playable" : ""}`}>
      {outlook && <Bezel disc={outlook.disc} />}
      <div ref={host} class="globe-canvas" />
      {playable && (
        <>
          <div class="globe-map">
            <CompanionMap
              scene={scene}
              facingFile={outlook?.facingFile ?? 4}
              onPick={(cell) => globe?.goTo([cell])}
            />
          </div>
          <Buttons globe={globe} scene={scene} />
          {outlook?.signals.map((signal) => (
            <RimMarker
              key={`${signal.kind}${signal.cells[0]}`}
              signal={signal}
              onPick={(cells) => globe?.goTo(cells)}
            />
          ))}
        </>
      )}
    </div>
  );
}
