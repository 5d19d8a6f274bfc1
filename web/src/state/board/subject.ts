// What a scene is about, so that a view can turn to it. Each list of cells has the chief one first.
import type { Cell, Route } from "orrery-chess/types";
import { settings } from "../settings";
import { distinct, type RouteKind, type Scene } from "./scene";

const startOf = ({ cells }: Route): Cell[] => cells.slice(0, 1);
const endOf = ({ cells, transfer }: Route): Cell[] => (transfer === null ? cells.slice(-1) : [transfer]);
const routesOf = ({ routes }: Scene, wanted: RouteKind): Route[] =>
  routes.filter(({ kind }) => kind === wanted).map(({ route }) => route);

/** What the player has asked to see, or is being told. It comes and goes while the position stays. */
function explanation(scene: Scene): Cell[] {
  const [shown] = [...routesOf(scene, "hint"), ...routesOf(scene, "fault")];
  return shown ? [...startOf(shown), ...endOf(shown)] : [...scene.lit];
}

function situation(scene: Scene): Cell[] {
  const { focus, check, lastMove } = scene;
  if (focus) return [...focus];
  const moved = lastMove ? [lastMove.to, lastMove.from] : [];
  return check === null ? moved : [check, ...routesOf(scene, "check").flatMap(startOf), ...moved.slice(0, 1)];
}

/** Empty if there is nothing to turn to, or the player wants no turning. */
export function subjectOf(scene: Scene): Cell[] {
  if (!settings.peek().follow) return [];
  const explained = explanation(scene);
  return distinct(explained.length > 0 ? explained : situation(scene));
}

/** The subject, if it is a new one. An explanation that goes away is no reason to turn back. */
export function newSubject(before: Scene, scene: Scene): Cell[] | null {
  const differs = (part: (scene: Scene) => Cell[]): boolean => `${part(before)}` !== `${part(scene)}`;
  const isNew = differs(situation) || (differs(explanation) && explanation(scene).length > 0);
  return isNew && settings.peek().follow ? subjectOf(scene) : null;
}

/** The selected piece, with the far ends of the routes on show for it. */
export function selectionSubject(scene: Scene): Cell[] {
  if (!settings.peek().follow) return [];
  const [considered] = routesOf(scene, "preview");
  const [threat] = routesOf(scene, "threat");
  return distinct([
    ...(considered ? endOf(considered) : []),
    ...(scene.selected === null ? [] : [scene.selected]),
    ...(threat ? [...endOf(threat), ...startOf(threat)] : []),
  ]);
}
