// Films a game as one of the library's diagrams for each position, where there is no 3D view.
import { diagramOf } from "orrery-chess/diagram";
import type { Study } from "orrery-chess/study";
import type { Colour } from "orrery-chess/types";
import { svgAddress } from "../../state/share/export";
import { movesOf } from "../../state/share/film-script";
import type { FilmSet } from "./film-set";

/** Three boards side by side would be wider than a chat shows. */
const WIDEST = 1040;

export async function diagramSet(study: Study, orientation: Colour): Promise<FilmSet> {
  const moves = movesOf(study);
  const diagramAfter = async (plies: number): Promise<HTMLImageElement> => {
    const image = new Image();
    image.src = svgAddress(diagramOf(study.setup, moves.slice(0, plies), orientation).svg);
    await image.decode();
    return image;
  };
  const { naturalWidth, naturalHeight } = await diagramAfter(0);
  const width = Math.min(naturalWidth, WIDEST);
  const height = Math.round((naturalHeight * width) / naturalWidth);
  return {
    width,
    height,
    namesMoves: true,
    shotsOf: (take) => [
      {
        durationMs: 0,
        turns: false,
        paint: async (context) => context.drawImage(await diagramAfter(take), 0, 0, width, height),
      },
    ],
    dispose() {},
  };
}
