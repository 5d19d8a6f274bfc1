import { t } from "../../core/messages";
import type { Endings } from "../../state/learn/endings";

export const SPACE_ENDINGS: Endings = {
  list: [
    {
      id: "queen",
      title: t("Queen"),
      pieces: ["queen"],
      leastMoves: 6,
      summary: t("With the move it wins nine times in ten, in up to 12 moves."),
      advice: t(
        "Keep the king away from the stars and king squares, or it changes level. Then bring your own king.",
      ),
    },
    {
      id: "rook",
      title: t("Rook"),
      pieces: ["rook"],
      leastMoves: 8,
      summary: t("With the move it wins seven times in ten, in up to 24 moves."),
      advice: t(
        "Fence the king off from the stars and king squares, and do not let it out while your own king comes.",
      ),
    },
  ],
};
