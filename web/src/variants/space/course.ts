import { t } from "../../core/messages";
import type { Course } from "../../state/learn/lesson";

const EMPTY = "8/8/8/8/8/8/8/8";

export const SPACE_COURSE: Course = [
  {
    id: "first-move",
    title: t("The first move"),
    text: t(
      "You start on level C and Black on A. Pieces move as usual, but each one's first move ends with a transfer to B, in the middle.",
    ),
    tasks: [
      {
        ask: t("Push your b-pawn two squares."),
        goal: { ends: "Bb4" },
        solution: "Cb2Bb4",
        afterMiss: t("Move the pawn from b2 to b4, and it rises by itself."),
        reply: "Aa7Ba5",
      },
      {
        ask: t("Black's pawn is on B too. Take it."),
        goal: { takes: "Ba5" },
        solution: "Bb4Ba5",
        afterMiss: t("The two pawns are on the same level now, so yours can take on a5."),
      },
    ],
    summary: t(
      "After that a piece keeps to its level, unless it lands on a star. It attacks, blocks and captures only on its own level.",
    ),
  },
  {
    id: "occupied",
    title: t("When B is taken"),
    text: t(
      "A transfer never captures. If the cell on B is taken, the piece stays where it lands, and its first move is spent.",
    ),
    fen: "4k3/8/8/8/8/8/8/8|8/8/8/8/8/7n/8/8|8/8/8/8/8/8/7P/4K3 w - - 0 1",
    tasks: [
      {
        ask: t("Move your pawn, but keep it on C."),
        goal: { role: "pawn", ends: "Ch3" },
        solution: "Ch2Ch3",
        afterMiss: t("Stop the pawn right under Black's knight."),
      },
    ],
    summary: t(
      "Its white dot, which marks an unmoved piece, has gone. From now on only a star can lift this pawn.",
    ),
  },
  {
    id: "in-check",
    title: t("A first move in check"),
    text: t(
      "Black's rook has come down to give check. While your king is in check, a first move may stay on its level.",
    ),
    fen: `4k3/8/8/8/8/8/8/8|${EMPTY}|4r3/8/8/8/8/8/3P1P2/4KB2 w EF - 0 1`,
    tasks: [
      {
        ask: t("Block the check with your bishop."),
        goal: { role: "bishop" },
        solution: "Cf1Ce2",
        afterMiss: t("The king can stay at home if the bishop steps to e2."),
      },
    ],
    summary: t(
      "On B the bishop would block nothing. A piece may also arrive from another level as the block.",
    ),
  },
  {
    id: "king",
    title: t("The king's first move"),
    text: t(
      "The king is never forced to transfer. After its first move it may stay or go to B, as you choose.",
    ),
    // Verbatim: a FEN.
    fen: `4k3/3ppp2/8/8/8/8/8/8|${EMPTY}|8/8/8/8/8/8/3P1P2/4K3 w Ee - 0 1`,
    tasks: [
      {
        ask: t("Step to e2, and choose level B."),
        goal: { role: "king", ends: "Be2" },
        solution: "Ce1Be2",
        afterMiss: t("Move the king to e2, and answer B when you are asked."),
      },
    ],
    summary: t(
      "That choice comes only once. After it the king needs a star or a king square to change level.",
    ),
  },
  {
    id: "stars",
    title: t("Stars"),
    text: t(
      "Stars are the lifts of this game. A piece that lands on one may stay, or go on to either other level.",
    ),
    fen: "8/8/5k2/2q5/8/8/8/8|8/8/8/8/8/8/3N4/8|8/8/8/8/8/8/7P/4K3 w - - 0 1",
    tasks: [
      {
        ask: t("Jump to the star e4, and rise to A."),
        goal: { ends: "Ae4" },
        solution: "Bd2Ae4",
        afterMiss: t("From e4 on level A the knight attacks both king and queen."),
        reply: "Af6Af7",
      },
      {
        ask: t("A fork from below! Take the queen."),
        goal: { takes: "Ac5" },
        solution: "Ae4Ac5",
        afterMiss: t("The queen on c5 is one jump away."),
      },
    ],
    summary: t(
      "Standing on a star is not enough: a piece has to land there. Watch the stars near your own king.",
    ),
  },
  {
    id: "far-board",
    title: t("To the far board"),
    text: t(
      "A first move that lands on a star must still transfer. But it may go two levels, right on to the enemy's board.",
    ),
    tasks: [
      {
        ask: t("Send your knight by f3 to level A."),
        goal: { role: "knight", ends: "Af3" },
        solution: "Cg1Af3",
        afterMiss: t("Move the g1 knight to the star f3, and choose A."),
      },
    ],
    summary: t("One move, and you are in Black's camp. Black can do the same to you."),
  },
  {
    id: "capture",
    title: t("Capture, then transfer"),
    text: t(
      "A pawn guards Black's rook, but the rook stands on a star. A capture is a move like any other, so a transfer may follow it.",
    ),
    fen: "6k1/8/8/8/8/8/8/8|8/8/4p3/3r4/8/8/3Q4/8|8/8/8/8/8/8/8/4K3 w - - 0 1",
    tasks: [
      {
        ask: t("Take the rook, and get away."),
        goal: { takes: "Bd5", transfers: true },
        solution: "Bd2Ad5",
        afterMiss: t("Take on d5 and choose A or C, where the pawn cannot take back."),
      },
    ],
    summary: t(
      "Guarding a piece on a star does not protect it: the capturer is gone before you can take back.",
    ),
  },
  {
    id: "king-squares",
    title: t("King squares"),
    text: t(
      "The purple arrows on f1 and f8 mark lifts for kings alone. A king that lands on one may go one level up or down.",
    ),
    fen: `4k3/8/8/8/8/8/8/8|8/8/8/6r1/8/8/8/6K1|${EMPTY} w - - 0 1`,
    tasks: [
      {
        ask: t("Escape the check to another level."),
        goal: { role: "king", transfers: true },
        solution: "Bg1Cf1",
        afterMiss: t("Step to the king square on f1, and choose A or C."),
      },
    ],
    summary: t("Kings can use the stars as well. To mate one, you must cover every lift that it can reach."),
  },
  {
    id: "two-cells",
    title: t("Two safe cells"),
    text: t(
      "A king that transfers must be safe twice: where its step lands, and where it ends. Here just one way out is safe.",
    ),
    fen: `4kr2/8/8/8/8/8/8/8|6r1/8/8/1b6/8/8/6K1/8|${EMPTY} w - - 0 1`,
    tasks: [
      {
        ask: t("Escape the check to another level."),
        goal: { transfers: true },
        solution: "Bg2Cf3",
        afterMiss: t("The bishop watches f1, so try the star on f3."),
      },
    ],
    summary: t(
      "The bishop barred f1 on B, and a rook was waiting on A. For other pieces only the final position counts.",
    ),
  },
  {
    id: "castling",
    title: t("Castling"),
    text: t(
      "Castle as usual on your home level. Then king and rook both stay, or both go to B if their cells there are empty.",
    ),
    fen: `4k2r/5ppp/8/8/8/8/8/8|${EMPTY}|8/8/8/8/8/8/5PPP/4K2R w EHeh - 0 1`,
    tasks: [
      {
        ask: t("Castle, and take both up to B."),
        goal: { castles: true, ends: "Bg1" },
        solution: "Ce1Bg1",
        afterMiss: t("Move the king two squares, to g1, and choose B."),
      },
    ],
    summary: t("They travel together or not at all. Either way, both have spent their first move."),
  },
  {
    id: "en-passant",
    title: t("En passant"),
    text: t(
      "A transfer does not save a pawn from en passant. It can be taken on the level where it ends its double step.",
    ),
    fen: "4k3/p7/8/8/8/8/8/8|8/8/8/8/1P6/8/8/8|8/8/8/8/8/8/8/4K3 w - - 0 1",
    tasks: [
      {
        ask: t("Push your pawn to b5, and watch."),
        goal: { ends: "Bb5" },
        solution: "Bb4Bb5",
        afterMiss: t("Your pawn is on level B. Move it one square."),
        reply: "Aa7Ba5",
      },
      {
        ask: t("Take Black's pawn en passant."),
        goal: { takes: "Ba5" },
        solution: "Bb5Ba6",
        afterMiss: t("Go to a6, the square behind it. The chance lasts one move."),
      },
    ],
    summary: t(
      "Some play it on the level where the double step was made instead. That is among a game's options.",
    ),
  },
  {
    id: "promotion",
    title: t("Promotion"),
    text: t(
      "A pawn promotes on the far rank of any level, even your own. And here Black's king is too far from a lift.",
    ),
    fen: `${EMPTY}|${EMPTY}|7k/1P6/6K1/8/8/8/8/8 w - - 0 1`,
    tasks: [
      {
        ask: t("Promote, and give checkmate."),
        goal: { mates: true },
        solution: "Cb7Cb8q",
        afterMiss: t("A queen on b8 would cover the whole rank."),
      },
    ],
    summary: t("Checkmate! A king with no star or king square beside it is mated just as on one board."),
  },
];
