import type { Setup } from "orrery-chess/types";
import { type UnusualOptions, unusualOptions } from "orrery-chess/unusual-options";
import type { JSX } from "preact";
import { t, tx } from "../../core/messages";
import { DIAMOND, hollow, type OwnMarks, solid } from "../../screens/rules/legend";
import { EndingRuling, Figure, MARKUP, Ruling, Sheet, TryIt, UnusualRuling } from "../../screens/rules/parts";
import { DANGERS, KING_SQUARE, STAR, UNMOVED } from "../../views/emblems";
import { PALETTE } from "../../views/palette";
import { SPACE_COURSE } from "./course";

const FIRST_MOVES = [
  [t("The cell on B is taken"), t("It stays, and its first move is spent")],
  [t("It is the king"), t("It may stay or go to B")],
  [t("Its king is in check"), t("It may stay or go to B")],
  [t("It lands on a star"), t("It may go to the far board instead")],
] as const;

function FirstMoves(): JSX.Element {
  return (
    <>
      <h3>{t("A piece’s first move")}</h3>
      <p>
        {tx(
          "After its first move a piece <b>must go to B</b>. A small white dot marks each piece that has yet to move.",
          MARKUP,
        )}
      </p>
      <Figure view="levels" move="Cb2Bb4">
        {t("The pawn steps to b4 on level C, and then has to rise to b4 on B.")}
      </Figure>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("The exceptions")}</th>
            <th scope="col">{t("What the piece does")}</th>
          </tr>
        </thead>
        <tbody>
          {FIRST_MOVES.map(([when, what]) => (
            <tr key={when}>
              <th scope="row">{when}</th>
              <td>{what}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Ruling title={tx("<mark>Ruling:</mark> first moves.", MARKUP)}>
        {t(
          "Check lets a piece stay, but does not forbid the transfer. A piece on B does not bar the way from a star to the far board. A capture, even on a star, is bound like any other first move. If a compulsory transfer would expose your king, the move is illegal.",
        )}
      </Ruling>
      <TryIt steps={["first-move", "occupied", "king", "in-check", "far-board"]} />
    </>
  );
}

function LaterMoves({ stars, kingSquares }: UnusualOptions): JSX.Element {
  return (
    <>
      <h3>{t("Stars and king squares")}</h3>
      <p>
        {tx(
          "Later, a piece changes level only by choice. Any piece that lands on a <b>star</b> may go to either other level. A king that lands on a <b>king square</b>, marked with two purple arrows, may go one level up or down.",
          MARKUP,
        )}
      </p>
      <Figure
        view="levels"
        fen="4k3/7p/8/8/8/8/8/8|8/8/8/8/8/8/3N4/8|8/8/8/8/8/8/8/4K3 w - - 0 1"
        select="Bd2"
      >
        {t(
          "Two of this knight’s targets, e4 and f3, are stars. Arrows show that it may go on from there, to the small squares on A and C.",
        )}
      </Figure>
      <Ruling title={tx("<mark>Ruling:</mark> where they are.", MARKUP)}>
        {stars || kingSquares
          ? t("This game has its own, which the top of this sheet shows. The examples have the usual ones.")
          : t(
              "Stars are on c3, f3, d4, e4, d5, e5, c6 and f6, and king squares on f1 and f8, on every level. If your own set differs, change them when you start a game.",
            )}
      </Ruling>
      <TryIt steps={["stars", "capture", "king-squares"]} />
    </>
  );
}

const MARKS: OwnMarks = {
  moves: [
    [
      solid("M0-.37L.3.02H.11v.3h-.22v-.3H-.3z", PALETTE.target),
      t("An arrow or a chevron: after moving here it must, or may, change level."),
    ],
    [hollow(DIAMOND, PALETTE.target), t("A small hollow diamond or square: it can end here, by a transfer.")],
    [STAR, t("A gold star: a star square.")],
    [KING_SQUARE, t("Two purple arrows: a king square.")],
    [UNMOVED, t("A white dot in the corner: this piece has not moved yet.")],
  ],
  others: [
    [DANGERS.arrival, t("A pink triangle: an enemy piece can arrive here from another level.")],
    [DANGERS.checkingArrival, t("A pink plus: it can arrive here with check.")],
  ],
};

export function SpaceRules({ setup }: { setup: Setup }): JSX.Element {
  const unusual = unusualOptions(setup);
  return (
    <Sheet variant="space" course={SPACE_COURSE} marks={MARKS}>
      <UnusualRuling setup={setup} view={unusual.stars || unusual.kingSquares ? "levels" : undefined} />
      <p class="rules-lead">
        {t(
          "This is chess on three boards, one above another. Black starts on level A at the top, White on C at the bottom, and B lies empty between them.",
        )}
      </p>

      <h2>{t("A turn")}</h2>
      <p>
        {tx(
          "Make <b>one ordinary move</b> on one level. The same piece may then <b>transfer</b>, straight up or down, to an empty cell. A transfer never captures and never comes without a move. Pieces attack, block and give check on their own level only.",
          MARKUP,
        )}
      </p>
      <FirstMoves />
      <LaterMoves {...unusual} />

      <h2>{t("Check")}</h2>
      <p>
        {t(
          "A king that transfers must be safe twice: where its step lands, and where it ends. For other pieces only the final position counts, so you may capture the checker and leave, or arrive from another level as the block.",
        )}
      </p>
      <Figure
        view="levels"
        fen="4k3/8/8/5r2/8/8/8/8|6r1/8/8/8/8/8/8/6K1|8/8/8/8/8/8/8/8 w - - 0 1"
        move="Bg1Cf1"
      >
        {t(
          "Checked on B, the king steps to the king square f1 and drops to C. On A the other rook would be waiting.",
        )}
      </Figure>
      <Ruling title={tx("<mark>Ruling:</mark> attacked stars.", MARKUP)}>
        {t("A king cannot escape by way of one, although some accounts allow it.")}
      </Ruling>
      <TryIt steps={["two-cells"]} />

      <h2>{t("Castling and pawns")}</h2>
      <p>
        {t(
          "Castle as usual on your home level. King and rook then both stay, or both go to empty cells on B.",
        )}
      </p>
      <Ruling title={tx("<mark>Ruling:</mark> castling.", MARKUP)}>
        {t("It spends the rook’s first move too, and never reaches the far board.")}
      </Ruling>
      <p>
        {t("Only an unmoved pawn may step two squares, and transferring does not save it from en passant.")}
      </p>
      <Figure
        view="levels"
        fen="4k3/8/8/8/8/8/8/8|8/8/8/Pp6/8/8/8/8|8/8/8/8/8/8/8/4K3 w - Bb6 0 2"
        move="Ba5Bb6"
      >
        {t("Black’s pawn has stepped to b5 on A and dropped to B, where White’s pawn takes it en passant.")}
      </Figure>
      <Ruling title={tx("<mark>Ruling:</mark> en passant.", MARKUP)}>
        {unusual.enPassant
          ? t(
              "In this game the capturer stands on the level where the double step was made, wherever the pawn went. The example has the usual ruling.",
            )
          : t(
              "The capturer stands beside the pawn on the level where the pawn ended. When you start a game you may choose the level where the double step was made instead.",
            )}
      </Ruling>
      <Ruling title={tx("<mark>Ruling:</mark> promotion.", MARKUP)}>
        {t("A pawn promotes on the far rank of any level, and the new piece counts as having moved.")}
      </Ruling>
      <TryIt steps={["castling", "en-passant", "promotion"]} />

      <h2>{t("Ending the game")}</h2>
      <p>
        {t(
          "Checkmate, stalemate, repetition and the fifty-move rule are as in chess. A transfer does not restart the count of fifty.",
        )}
      </p>
      <EndingRuling />
    </Sheet>
  );
}
