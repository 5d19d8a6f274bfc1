import { t } from "../../core/messages";
import type { Course } from "../../state/learn/lesson";

export const SPHERICAL_COURSE: Course = [
  {
    id: "seam",
    title: t("The seam"),
    text: t(
      "The board is wrapped round a globe, so it has no sides. The h-file meets the a-file at the brass line: the seam.",
    ),
    fen: "4k3/p7/8/7P/1n4PR/7P/8/4K3 w - - 0 1",
    tasks: [
      {
        ask: t("Take the knight with your rook."),
        goal: { takes: "b4" },
        solution: "h4b4",
        afterMiss: t(
          "Your pawn blocks one way to the knight, so send the rook the other way, across the seam.",
        ),
        reply: "a7a6",
      },
      {
        ask: t("Now take the pawn with yours."),
        goal: { takes: "a6" },
        solution: "h5a6",
        afterMiss: t("Seen from h5, a6 is one step diagonally ahead."),
      },
    ],
    summary: t(
      "Every piece crosses the seam as if it were not there. Pawns even capture en passant through it.",
    ),
  },
  {
    id: "rook",
    title: t("Rook over a pole"),
    text: t(
      "The files meet at the poles, where the squares are triangles. A rook goes straight over, and down the file opposite.",
    ),
    fen: "8/7n/3R4/3P4/8/1k6/8/4K3 w - - 0 1",
    tasks: [
      {
        ask: t("Take the knight with your rook."),
        goal: { takes: "h7" },
        solution: "d6h7",
        afterMiss: t("One move is enough: up to d8, over to h8, and down."),
      },
    ],
    summary: t(
      "Opposite files make one loop of sixteen squares: a with e, b with f, c with g, and d with h.",
    ),
  },
  {
    id: "bishop",
    title: t("Bishop over a pole"),
    text: t(
      "A bishop also crosses to the opposite triangle. It then leaves the pole circling the other way, and keeps its colour.",
    ),
    fen: "8/2B5/1P3n2/8/8/7k/8/4K3 w - - 0 1",
    tasks: [
      {
        ask: t("Take the knight with your bishop."),
        goal: { takes: "f6" },
        solution: "c7f6",
        afterMiss: t("Follow the diagonal to d8, over to h8, and back by g7."),
      },
    ],
    summary: t(
      "With no edge to stop it, a bishop is nearly worth a rook. The queen crosses the poles in both ways.",
    ),
  },
  {
    id: "knight",
    title: t("Knight over a pole"),
    text: t(
      "A knight takes two steps and turns, and crossing a pole is one step. From e7 that is e8, over to a8, and one to the side.",
    ),
    fen: "1r6/4N3/8/8/8/7k/3P4/4K3 w - - 0 1",
    tasks: [
      {
        ask: t("Take the rook with your knight."),
        goal: { takes: "b8" },
        solution: "e7b8",
        afterMiss: t("The rook on b8 is only one jump away."),
      },
    ],
    summary: t("There is no rim for a knight to be dim on: it reaches eight squares from anywhere."),
  },
  {
    id: "king",
    title: t("King over a pole"),
    text: t(
      "On a flat board this would be smothered mate. But a king on a triangle has one more neighbour: the triangle opposite.",
    ),
    fen: "4k3/8/8/8/8/5n2/1P1PNP2/3RKR2 w - - 0 1",
    tasks: [
      {
        ask: t("Get out of check."),
        goal: {},
        solution: "e1a1",
        afterMiss: t("Step straight over the pole."),
      },
    ],
    summary: t("Remember that sixth square when you attack a king at its pole, too."),
  },
  {
    id: "lap",
    title: t("No full laps"),
    text: t(
      "Every line is a loop, and this rook's ring is clear. Could it go all the way round, and so pass the turn?",
    ),
    fen: "4k3/4p3/8/8/3R4/8/4P3/4K3 w - - 0 1",
    tasks: [
      {
        ask: t("Choose the rook, then its own square."),
        goal: "refusal",
        solution: "d4d4",
        afterMiss: t("For a full lap, choose the rook's own square, d4."),
      },
    ],
    summary: t(
      "It cannot. A piece may stop anywhere on its loop except where it began, so nobody can ever pass.",
    ),
  },
  {
    id: "two-routes",
    title: t("Check by two routes"),
    text: t(
      "Black's rook checks you twice: directly, and round the back of the globe. An answer has to deal with both routes.",
    ),
    fen: "8/6k1/8/8/2K1r3/8/3R4/8 w - - 0 1",
    tasks: [
      {
        ask: t("Try to block with your rook on d4."),
        goal: "refusal",
        solution: "d2d4",
        afterMiss: t("First see what happens when the rook goes to d4."),
      },
      {
        ask: t("One route is still open. Now escape."),
        goal: {},
        solution: "c4c5",
        afterMiss: t("Step off the ring."),
      },
    ],
    summary: t(
      "Leave the loop, take the checker, or block where the routes meet. Backing away along it never helps.",
    ),
  },
  {
    id: "castling",
    title: t("Castling either way"),
    text: t(
      "The king goes two squares either way, and the first rook in that direction joins it. Your h-rook is gone, but look past the seam.",
    ),
    // Verbatim: a FEN.
    fen: "rnbqk3/pppppppp/8/8/8/8/PPPPPPPP/RNBQK3 w Qq - 0 1",
    tasks: [
      {
        ask: t("Castle: move your king to g1."),
        goal: { castles: true, ends: "g1" },
        solution: "e1g1",
        afterMiss: t("Move the king two squares, and the rook will follow."),
      },
    ],
    summary: t(
      "The a1 rook came through the seam. With a clear ring, either rook can castle on either side.",
    ),
  },
  {
    id: "promotion",
    title: t("Promotion"),
    text: t(
      "Pawns head for the enemy's pole and promote on the triangles there. So a pawn is the one piece that never crosses.",
    ),
    fen: "3k4/6P1/4K3/8/8/8/8/8 w - - 0 1",
    tasks: [
      {
        ask: t("Promote, and give checkmate."),
        goal: { mates: true },
        solution: "g7g8q",
        afterMiss: t("A queen on g8 would cover the whole ring, and c7 as well."),
      },
    ],
    summary: t("Checkmate! The new piece covers the whole ring, and c7 over the pole."),
  },
  {
    id: "turning",
    title: t("Who turns the globe"),
    text: t(
      "When two players share one globe, only the one whose move it is may turn it. Play both sides here.",
    ),
    fen: "4k3/4p3/3r3N/8/8/8/4P3/4K3 w - - 0 1",
    tasks: [
      {
        ask: t("White's turn: play e2 to e4."),
        goal: { ends: "e4" },
        solution: "e2e4",
        afterMiss: t("Push the pawn two squares, and the globe passes to Black."),
      },
      {
        ask: t("As Black, find and take the knight."),
        goal: { takes: "h6" },
        solution: "d6h6",
        afterMiss: t("Drag the globe round: the knight is on the rook's ring."),
        unaided: true,
      },
    ],
    summary: t(
      "Look round the back before every move. On a screen of your own you may turn the globe at any time.",
    ),
  },
];
