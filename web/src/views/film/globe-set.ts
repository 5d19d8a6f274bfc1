// Films a game on a globe that is never on the screen.
import type { Quaternion } from "three";
import type { Scene } from "../../state/board/scene";
import type { Take } from "../../state/share/film-script";
import { glideMs, globeLens, homeOf, OrbitCamera } from "../globe/camera";
import { frameGlobe } from "../globe/framing";
import { Animation, GlobePieces } from "../globe/pieces";
import { routeLines } from "../globe/route-lines";
import { Surface } from "../globe/surface";
import { RouteLayer } from "../solid/ribbon";
import { easeInOut, Stage } from "../solid/stage";
import { type FilmSet, paintStage, type Shot } from "./film-set";
import { along, sees, viewOf, viewsOf } from "./globe-views";

const SIZE = 440;

/** Null without WebGL. */
export function globeSet(script: readonly Take[]): FilmSet | null {
  const camera = globeLens();
  const stage = Stage.open(document.createElement("div"), camera, { resized() {}, lost() {} });
  if (!stage) return null;
  stage.takeOffScreen(SIZE, SIZE);
  const side = script[0]?.scene.orientation ?? "white";
  let view = homeOf(side);
  const [surface, pieces, routes] = [new Surface(), new GlobePieces(), new RouteLayer()];
  const orbit = new OrbitCamera(stage, camera, view);
  orbit.frame(frameGlobe(SIZE, SIZE, []));
  stage.world.add(surface.mesh, routes.group, pieces.layer.group);

  const paint = (context: CanvasRenderingContext2D, scene: Scene, animation: Animation | null): void => {
    pieces.animation = animation;
    routes.set(routeLines(scene));
    surface.show(scene, pieces.arrange(scene, camera), null);
    paintStage(context, stage);
  };

  const turn = (scene: Scene, goal: Quaternion): Shot => {
    const start = view;
    view = goal;
    return {
      durationMs: start === goal ? 0 : glideMs(start, goal),
      turns: true,
      paint(context, progress) {
        orbit.jumpTo(start.clone().slerp(goal, easeInOut(progress)));
        paint(context, scene, null);
      },
    };
  };

  const travel = ({ scene, underWay }: Take, animation: Animation, views: readonly Quaternion[]): Shot => {
    const start = view;
    view = views.at(-1) ?? view;
    return {
      durationMs: animation.durationMs,
      turns: views.length > 1,
      paint(context, progress) {
        animation.progress = easeInOut(progress);
        orbit.jumpTo(along(views, animation.progress) ?? start);
        if (progress < 1) paint(context, underWay, animation);
        else paint(context, scene, null);
      },
    };
  };

  return {
    width: SIZE,
    height: SIZE,
    shotsOf(index) {
      const [before, take] = [script[index - 1], script[index]];
      if (!take) return [];
      const { lastMove, check } = take.scene;
      if (!before || !lastMove) return [turn(take.scene, view)];
      const coming = script.slice(index + 1).flatMap(({ scene }) => scene.lastMove ?? []);
      const views = viewsOf(lastMove, coming, view, side);
      const [start = view] = views;
      const shots = start === view ? [] : [turn(before.scene, start)];
      shots.push(travel(take, new Animation(lastMove), views));
      if (check !== null && !sees(view, [check]))
        shots.push(turn(take.scene, viewOf([check, lastMove.to], view, side)));
      return shots;
    },
    dispose() {
      surface.dispose();
      routes.dispose();
      pieces.layer.dispose();
      stage.dispose();
    },
  };
}
