// What a film of a game shows: each position of the main line, with the move that leads to it.
import { mainLine, type Study } from "orrery-chess/study";
import type { Colour, Move } from "orrery-chess/types";
import { Walker } from "orrery-chess/walker";
import { plainScene, type Scene, shownAs } from "../board/scene";
import { moveNumberText } from "../text";

export interface Take {
  /** With the piece at rest. Its `lastMove` is null only in the first take. */
  readonly scene: Scene;
  /** While the piece travels, when it gives no check yet. */
  readonly underWay: Scene;
  /** "12… Nf6" */
  readonly words: string;
}

export const movesOf = ({ root }: Study): Move[] => mainLine(root).map(({ move }) => move);

export function scriptOf(study: Study, orientation: Colour): Take[] {
  const walker = new Walker(study.setup);
  try {
    return [null, ...movesOf(study)].map((lastMove) => {
      if (lastMove) walker.forward(lastMove.uci);
      const position = walker.position();
      const plain = { ...plainScene(walker.layout, position), orientation, lastMove };
      const routes = shownAs("last", lastMove?.routes.slice(0, 1) ?? []);
      return {
        scene: { ...plain, routes: [...routes, ...plain.routes] },
        underWay: { ...plain, routes, check: null },
        words: lastMove ? `${moveNumberText(position, -1)} ${lastMove.san}` : "",
      };
    });
  } finally {
    walker.free();
  }
}
