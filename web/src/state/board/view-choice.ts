// Which view shows a game: the player's choice, unless that needs WebGL and there is none.
import { signal } from "@preact/signals";
import type { Variant } from "../../core/types";
import { changeSettings, type Settings, settings } from "../settings";

export type ViewName = Settings["sphericalView"] | Settings["spaceView"] | "board";

export const VIEWS: Readonly<Record<Variant, readonly ViewName[]>> = {
  spherical: ["both", "globe", "map", "discs"],
  space: ["tower", "levels"],
  chess: ["board"],
};

const FLAT: Readonly<Record<Variant, ViewName>> = { spherical: "map", space: "levels", chess: "board" };

export const webGlLost = signal(false);
let mayRetry = true;

export const isSolid = (view: ViewName): boolean => view === "both" || view === "globe" || view === "tower";
export const flatViewFor = (variant: Variant): ViewName => FLAT[variant];

export function viewFor(variant: Variant): ViewName {
  const { sphericalView, spaceView } = settings.value;
  const chosen = variant === "spherical" ? sphericalView : variant === "space" ? spaceView : "board";
  return isSolid(chosen) && webGlLost.value ? FLAT[variant] : chosen;
}

export const showsGlobe = (variant: Variant): boolean => ["both", "globe"].includes(viewFor(variant));

/** Choosing a 3D view also tries WebGL again. */
export function chooseView(view: ViewName): void {
  if (isSolid(view)) webGlLost.value = false;
  if (view === "tower" || view === "levels") changeSettings({ spaceView: view });
  else if (view !== "board") changeSettings({ sphericalView: view });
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
