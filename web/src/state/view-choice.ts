// Which view shows a game: the player's choice, unless that needs WebGL and there is none.
import { signal } from "@preact/signals";
import type { Variant } from "../core/types";
import { changeSettings, type Settings, settings } from "./settings";

export type ViewName = Settings["sphericalView"] | Settings["spaceView"] | "board";

/** For each game, the view that shows it best and then its flat ones. */
export const VIEWS: Readonly<Record<Variant, readonly ViewName[]>> = {
  spherical: ["globe", "map", "discs"],
  space: ["tower", "levels"],
  chess: ["board"],
};

const FLAT: Readonly<Record<Variant, ViewName>> = { spherical: "map", space: "levels", chess: "board" };

export const webGlLost = signal(false);

export const isSolid = (view: ViewName): boolean => view === "globe" || view === "tower";
export const flatViewFor = (variant: Variant): ViewName => FLAT[variant];

export function viewFor(variant: Variant): ViewName {
  const { sphericalView, spaceView } = settings.value;
  const chosen = variant === "spherical" ? sphericalView : variant === "space" ? spaceView : "board";
  return isSolid(chosen) && webGlLost.value ? FLAT[variant] : chosen;
}

/** Choosing a 3D view also tries WebGL again. */
export function chooseView(view: ViewName): void {
  if (isSolid(view)) webGlLost.value = false;
  if (view === "tower" || view === "levels") changeSettings({ spaceView: view });
  else if (view !== "board") changeSettings({ sphericalView: view });
}
