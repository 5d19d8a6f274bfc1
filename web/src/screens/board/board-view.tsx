import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../core/messages";
import { useBetweenMoves } from "../../state/board/mid-move";
import type { Scene } from "../../state/board/scene";
import { isSolid, loseWebGl, webGlLost } from "../../state/board/view-choice";
import { descriptorOf } from "../../variants";
import type { ViewName } from "../../variants/descriptor";
import { DiscsView } from "../../views/flat/discs-view";
import { LevelsView } from "../../views/flat/levels-view";
import { MapView } from "../../views/flat/map-view";
import { OrthodoxView } from "../../views/flat/orthodox-view";
import { PairView } from "../../views/pair/pair-view";
import type { ViewProps } from "../../views/view";

type SolidViews = typeof import("../../views/solid-views");

const solidViews = signal<SolidViews | null>(null);

/** Null until they have been fetched. A flat view serves meanwhile, and is never replaced in mid-move. */
function useSolidViews(wanted: boolean): SolidViews | null {
  useEffect(() => {
    if (!wanted) return;
    import("../../views/solid-views").then((views) => {
      solidViews.value = views;
    }, loseWebGl);
  }, [wanted]);
  return useBetweenMoves(wanted ? solidViews.value : null);
}

export function BoardView({ view, ...props }: { view: ViewName } & ViewProps): JSX.Element {
  const solid = useSolidViews(isSolid(view));
  const views: Readonly<Record<Exclude<ViewName, "both">, FunctionComponent<ViewProps>>> = {
    globe: solid?.GlobeView ?? MapView,
    map: MapView,
    discs: DiscsView,
    tower: solid?.TowerView ?? LevelsView,
    levels: LevelsView,
    board: OrthodoxView,
  };
  const View = view === "both" ? null : views[view];
  return (
    <>
      {View ? <View {...props} /> : <PairView {...props} Globe={solid?.GlobeView ?? null} />}
      {isSolid(view) && !solid && <span class="unseen solid-coming">{t("The 3D view is on its way.")}</span>}
    </>
  );
}

/** A position to look at. Browsers allow few WebGL contexts, so only a few pictures may be `solid`. */
export function Picture({ scene, solid }: { scene: Scene; solid?: boolean }): JSX.Element {
  const { flatView, solidView = flatView } = descriptorOf(scene.layout.variant);
  return (
    <span class="picture" aria-hidden="true">
      <BoardView view={solid && !webGlLost.value ? solidView : flatView} scene={scene} />
    </span>
  );
}
