import { t } from "../../core/messages";
import type { Endings } from "../../state/learn/endings";

export const SPHERICAL_ENDINGS: Endings = {
  list: [
    {
      id: "queen",
      title: t("Queen"),
      pieces: ["queen"],
      leastMoves: 3,
      summary: t("Always a win, in four moves at most."),
      advice: t(
        "There is no edge to drive the king to. Bring your own king close, and use the queen's lines round the back.",
      ),
    },
    {
      id: "two-rooks",
      title: t("Two rooks"),
      pieces: ["rook", "rook"],
      leastMoves: 4,
      summary: t("Always a win, in five moves at most."),
      advice: t(
        "Each rook bars a whole ring. Walk the king towards a pole with them, and keep them out of its reach.",
      ),
    },
    {
      id: "rook-bishop",
      title: t("Rook and bishop"),
      pieces: ["rook", "bishop"],
      leastMoves: 5,
      summary: t("A win in up to 8 moves."),
      advice: t(
        "Let the rook hold the king on one side of a ring. The bishop and your king then take away its squares.",
      ),
    },
    {
      id: "rook-knight",
      title: t("Rook and knight"),
      pieces: ["rook", "knight"],
      leastMoves: 6,
      summary: t("A win in up to 11 moves."),
      advice: t(
        "Drive the king to a pole, where it has six moves instead of eight. Your king and knight must both come close.",
      ),
    },
    {
      id: "two-bishops",
      title: t("Two bishops"),
      pieces: ["bishop", "bishop"],
      leastMoves: 7,
      summary: t("On opposite colours, a win in up to 12 moves."),
      advice: t(
        "Use the bishops as a pair, with your king close behind. Each also covers squares round the back of the globe.",
      ),
    },
    {
      id: "bishop-knight",
      title: t("Bishop and knight"),
      pieces: ["bishop", "knight"],
      leastMoves: 9,
      summary: t("The hard one: up to 17 moves."),
      advice: t(
        "These two can mate only at a pole. Herd the king there with all three pieces, and take your time.",
      ),
    },
    {
      id: "pawn",
      title: t("Pawn"),
      pieces: ["pawn"],
      leastMoves: 8,
      summary: t("Wins more often than on a flat board, in up to 23 moves."),
      advice: t(
        "Lead with your king, and remember that Black's can come round the other way. The new queen then mates quickly.",
      ),
    },
  ],
  note: t("A lone rook is not enough here: it wins only if it can mate at once."),
};
