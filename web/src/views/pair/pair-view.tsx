// The globe and the map together. Both draw one scene and report to one input, which keeps them in step.
import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { changeSettings, type Settings, settings } from "../../state/settings";
import { useFrame } from "../flat/box";
import { MapView } from "../flat/map-view";
import type { GlobeProps } from "../globe/globe-view";
import { Icon } from "../icon";
import type { BoardElement, ViewProps } from "../view";
import { VIEW_ICONS } from "../view-icons";
import { panesIn } from "./panes";
import "./pair.css";
import { t } from "../../core/messages";

const enlarge = (larger: Settings["larger"]): void => changeSettings({ larger });

function RoomButton({ pane }: { pane: "globe" | "map" }): JSX.Element {
  const isLarger = settings.value.larger === pane;
  const label = pane === "globe" ? t("More room for the globe") : t("More room for the map");
  return (
    <button
      type="button"
      class={`view-button pair-room pair-room-${pane}`}
      aria-label={label}
      title={label}
      aria-pressed={isLarger}
      onClick={() => enlarge(isLarger ? "neither" : pane)}
    >
      <Icon path={VIEW_ICONS[pane]} />
    </button>
  );
}

/** `Globe` is null while 3D is on its way. The map is then already where it will stay. */
export function PairView({
  Globe,
  ...props
}: ViewProps & { Globe: FunctionComponent<GlobeProps> | null }): JSX.Element {
  const { root, box, isMeasured } = useFrame();
  const { larger } = settings.value;
  // A small map belongs to the globe's view, so without that the map has to be the large one.
  const wanted = panesIn(box, larger);
  const { stacked, globe, small, fitsBoth } = wanted.small === "map" && !Globe ? panesIn(box, "map") : wanted;

  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    element.locate = (cell) =>
      [...element.querySelectorAll<BoardElement>(".board-view")]
        .reverse()
        .reduce<{ x: number; y: number } | null>((found, view) => found ?? view.locate?.(cell) ?? null, null);
  }, []);

  if (!isMeasured) return <div ref={root} class="board-view pair" />;
  return (
    <div ref={root} class="board-view pair" data-stacked={stacked}>
      <div class="pair-globe" style={{ flexBasis: `${globe}px` }}>
        {Globe ? (
          <Globe
            {...props}
            place={small === "map" ? "alone" : small === "globe" ? "small" : "paired"}
            onMapTap={() => enlarge("neither")}
          />
        ) : (
          <span class="pair-waiting" />
        )}
        {small === "globe" && (
          <button
            type="button"
            class="pair-swap"
            aria-label={t("Enlarge the globe")}
            title={t("Enlarge the globe")}
            onClick={() => enlarge(fitsBoth ? "neither" : "globe")}
          />
        )}
        {!small && [<RoomButton key="globe" pane="globe" />, <RoomButton key="map" pane="map" />]}
      </div>
      {small !== "map" && (
        <div class="pair-map">
          <MapView {...props} paired />
        </div>
      )}
    </div>
  );
}
