// Films a game on a tower that is never on the screen. All three boards are in sight, so the camera stands still.
import type { Take } from "../../state/share/film-script";
import { easeInOut, type Point } from "../solid/stage";
import { paintLetters } from "../tower/letters";
import type { Flight } from "../tower/placement";
import { Tower, transferMs, travelMs } from "../tower/tower";
import { type FilmSet, paintStage, type Shot } from "./film-set";

/** Room enough for the pieces to stand up. */
const SIZE = { width: 780, height: 640 };

/** Null without WebGL. */
export function towerSet(script: readonly Take[]): FilmSet | null {
  let letters: readonly Point[] = [];
  const host = {
    element: document.createElement("div"),
    isPicture: false,
    reserved: () => 0,
    placeLabels(places: readonly Point[]) {
      letters = places;
    },
    changed() {},
    lost() {},
  };
  const tower = script[0] && Tower.open(host, script[0].scene);
  if (!tower) return null;
  tower.stage.takeOffScreen(SIZE.width, SIZE.height);

  const shot = (take: Take, durationMs: number, flightAt: (share: number) => Flight | null): Shot => ({
    durationMs,
    turns: false,
    paint(context, progress) {
      const flight = flightAt(easeInOut(progress));
      tower.freeze(flight ? take.underWay : take.scene, flight);
      paintStage(context, tower.stage);
      paintLetters(context, letters);
    },
  });

  return {
    ...SIZE,
    shotsOf(index) {
      const take = script[index];
      if (!take) return [];
      const move = take.scene.lastMove;
      if (!move) return [shot(take, 0, () => null)];
      const transfers = transferMs(move) > 0;
      const travel = shot(take, travelMs(move), (share) =>
        share < 1 || transfers ? { move, travel: share, transfer: 0 } : null,
      );
      const transfer = shot(take, transferMs(move), (share) =>
        share < 1 ? { move, travel: 1, transfer: share } : null,
      );
      return transfers ? [travel, transfer] : [travel];
    },
    dispose: () => tower.dispose(),
  };
}
