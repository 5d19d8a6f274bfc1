// Which view shows a game: the player's choice, unless that needs WebGL and there is none.

import { signal } from "@preact/signals";
import type { Variant } from "orrery-chess/types";
import { descriptorOf } from "../../variants";
import type { ViewName } from "../../variants/descriptor";
import { changeVariantSettings, variantSetting } from "../settings";

export const webGlLost = signal(false);
let mayRetry = true;

export const isSolid = (view: ViewName): boolean => view === "both" || view === "globe" || view === "tower";

export function viewFor(variant: Variant): ViewName {
  const { views, viewSetting, flatView } = descriptorOf(variant);
  const chosen = views.find((view) => viewSetting && view === variantSetting(viewSetting)) ?? views[0];
  return isSolid(chosen) && webGlLost.value ? flatView : chosen;
}

export const showsGlobe = (variant: Variant): boolean => ["both", "globe"].includes(viewFor(variant));

/** Choosing a 3D view also tries WebGL again. */
export function chooseView(variant: Variant, view: ViewName): void {
  if (isSolid(view)) webGlLost.value = false;
  const { viewSetting } = descriptorOf(variant);
  if (viewSetting) changeVariantSettings({ [viewSetting]: view });
}

export function loseWebGl(): void {
  webGlLost.value = true;
}

/** A 3D view has drawn, so a later loss is a new one. */
export function noteWebGlWorks(): void {
  mayRetry = true;
}

// A phone takes WebGL away from a page that is out of sight, and usually gives it back. One that does not is
// not asked at every return.
document.addEventListener("visibilitychange", () => {
  if (document.hidden || !webGlLost.peek() || !mayRetry) return;
  mayRetry = false;
  webGlLost.value = false;
});
