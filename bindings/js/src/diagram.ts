import { Game, withGame } from "./game";
import { library, type Pointer } from "./library";
import type { Colour, Move, Setup } from "./types";

declare module "./library" {
  interface Exports {
    diagram_svg(out: Pointer, size: number, position: Pointer, fromBlack: number): number;
  }
}

export const svgOf = (position: Pointer, side: Colour): string =>
  library().written((out, size) => library().c.diagram_svg(out, size, position, Number(side === "black")));

/** The position that the moves lead to, as FEN and as an SVG document. */
export const diagramOf = (setup: Setup, moves: readonly Move[], side: Colour): { fen: string; svg: string } =>
  withGame(new Game(setup), (game) =>
    game.after(
      moves.map((move) => move.uci),
      (position) => ({
        fen: library().json<{ fen: string }>(library().c.position_json(position)).fen,
        svg: svgOf(position, side),
      }),
    ),
  );
