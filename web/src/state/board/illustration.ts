import { cellNamed } from "orrery-chess/cells";
import { Game, withGame } from "orrery-chess/game";
import type { Setup } from "orrery-chess/types";
import { ghostsOf, plainScene, previewOf, type Scene, targetsOf } from "./scene";

/** A picture of a position: with the targets of the piece on the cell `select`, or the routes of a `move`. */
export function illustrate(setup: Setup, show: { select?: string; move?: string } = {}): Scene {
  return withGame(new Game(setup), (game) => {
    const scene = plainScene(game.layout, game.positionAt());
    const selected = show.select === undefined ? null : cellNamed(show.select);
    const moves = show.move === undefined ? [] : [game.read(show.move)];
    return {
      ...scene,
      selected,
      movable: new Set(selected === null ? [] : [selected]),
      targets: selected === null ? [] : targetsOf(game.movesFrom(selected)),
      ghosts: ghostsOf(moves),
      routes: [...scene.routes, ...previewOf(moves)],
    };
  });
}
