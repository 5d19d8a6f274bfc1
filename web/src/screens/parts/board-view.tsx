import type { FunctionComponent, JSX } from "preact";
import type { Scene } from "../../state/scene";
import { flatViewFor, VIEWS, type ViewName, webGlLost } from "../../state/view-choice";
import { DiscsView } from "../../views/flat/discs-view";
import { LevelsView } from "../../views/flat/levels-view";
import { MapView } from "../../views/flat/map-view";
import { OrthodoxView } from "../../views/flat/orthodox-view";
import { GlobeView } from "../../views/globe/globe-view";
import { TowerView } from "../../views/tower/tower-view";
import type { ViewProps } from "../../views/view";

const COMPONENTS: Readonly<Record<ViewName, FunctionComponent<ViewProps>>> = {
  globe: GlobeView,
  map: MapView,
  discs: DiscsView,
  tower: TowerView,
  levels: LevelsView,
  board: OrthodoxView,
};

function loseWebGl(): void {
  webGlLost.value = true;
}

export function BoardView({ view, ...props }: { view: ViewName } & ViewProps): JSX.Element {
  const View = COMPONENTS[view];
  return <View onLost={loseWebGl} {...props} />;
}

/** A position to look at. Browsers allow few WebGL contexts, so only a few pictures may be `solid`. */
export function Picture({ scene, solid }: { scene: Scene; solid?: boolean }): JSX.Element {
  const { variant } = scene.layout;
  const view = (solid && !webGlLost.value && VIEWS[variant][0]) || flatViewFor(variant);
  return (
    <span class="picture" aria-hidden="true">
      <BoardView view={view} scene={scene} />
    </span>
  );
}
