import type { JSX } from "preact";
import { t, tx } from "../../core/messages";
import { hollow, type OwnMarks } from "../../screens/rules/legend";
import { EndingRuling, Figure, MARKUP, Pair, Sheet, TryIt } from "../../screens/rules/parts";
import { linkTo } from "../../state/router";
import { PALETTE } from "../../views/palette";
import { SPHERICAL_COURSE } from "./course";

const MARKS: OwnMarks = {
  others: [
    [
      hollow("M0 .42L-.23.07a.28.28 0 1 1 .46 0z", PALETTE.ink),
      t("A marker at the globe’s rim: something on the far side. Choose it to turn there."),
    ],
  ],
};

export function SphericalRules(): JSX.Element {
  return (
    <Sheet variant="spherical" course={SPHERICAL_COURSE} marks={MARKS}>
      <p class="rules-lead">
        {t(
          "This is chess on a globe. The pieces and the aim are the ones you know, but the board has no edges, so every line comes back to where it began.",
        )}
      </p>

      <h2>{t("The board")}</h2>
      <p>
        {t(
          "Files run from pole to pole and ranks are rings. White’s back rank is the eight triangles at the south pole, and Black’s the eight at the north. That makes two new kinds of step:",
        )}
      </p>
      <ul>
        <li>{tx("<b>Through the seam.</b> The h-file and the a-file are neighbours.", MARKUP)}</li>
        <li>
          {tx(
            "<b>Over a pole.</b> A step off the end of the board, straight or diagonal, lands on the triangle opposite: a faces e, b faces f, c faces g and d faces h.",
            MARKUP,
          )}
        </li>
      </ul>
      <Figure view="discs">
        {t(
          "The start, seen from each pole. The brass line is the seam, and the rooks stand side by side across it.",
        )}
      </Figure>
      <TryIt steps={["seam"]} />

      <h2>{t("The pieces")}</h2>
      <h3>{t("Rooks, bishops and queens")}</h3>
      <p>
        {t(
          "Slide either way round a loop and stop where you like, except on the square you left. One clear route is enough. A rook that goes up one file comes down the opposite one. A bishop leaves the pole circling the other way, and keeps its colour.",
        )}
      </p>
      <Pair>
        <Figure view="map" fen="8/3R4/3P4/8/1k6/8/8/4K3 w - - 0 1" move="d7h5">
          {t("The rook goes up to d8, over the pole to h8, and down to h5.")}
        </Figure>
        <Figure view="map" fen="8/P7/1B6/P1P5/4k3/8/8/4K3 w - - 0 1" move="b6f6">
          {t("The bishop goes by c7 to d8, over to h8, and back by g7 to f6.")}
        </Figure>
      </Pair>
      <TryIt steps={["rook", "bishop", "lap"]} />

      <h3>{t("Kings and knights")}</h3>
      <p>
        {t(
          "Crossing a pole counts as one step. A king on a triangle has six moves, and a knight reaches eight squares from anywhere.",
        )}
      </p>
      <Pair>
        <Figure view="map" fen="8/8/4k3/8/8/8/P7/4K3 w - - 0 1" select="e1">
          {t("The king on e1 has five neighbours, and a1 across the pole.")}
        </Figure>
        <Figure view="map" fen="8/7p/4k3/8/1K6/8/8/4N3 w - - 0 1" select="e1">
          {t("The knight on e1 adds b2, h2, c1 and g1 to its usual four.")}
        </Figure>
      </Pair>
      <TryIt steps={["king", "knight"]} />

      <h3>{t("Pawns")}</h3>
      <p>
        {t(
          "A pawn heads for the enemy’s pole and promotes on the triangles there, so it never crosses. It captures through the seam, en passant too.",
        )}
      </p>
      <TryIt steps={["promotion"]} />

      <h2>{t("Castling and check")}</h2>
      <p>
        {tx(
          "The king goes two squares along its ring, and <b>either rook</b> may come to the square that it crossed: the rook must be the first piece in that direction, however far round. The usual conditions hold, and the rook’s leaving must not uncover a check.",
          MARKUP,
        )}
      </p>
      <Pair>
        <Figure view="map" fen="4k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQK3 w Q - 0 1" move="e1g1">
          {t("The king goes to g1, and the a1 rook comes through the seam to f1.")}
        </Figure>
        <Figure view="map" fen="8/6k1/8/8/2K2r2/8/3R4/8 w - - 0 1">
          {t("One rook checks from both sides. A block on d4 would stop only one route.")}
        </Figure>
      </Pair>
      <ul>
        <li>
          {t("A block must close every route. Where routes meet, one piece can even block a double check.")}
        </li>
        <li>{t("Backing away along the line of a check is no escape: the loop reaches that square too.")}</li>
        <li>{t("A piece may be pinned along several routes at once, and must leave none of them open.")}</li>
      </ul>
      <TryIt steps={["castling", "two-routes"]} />

      <h2>{t("Ending the game")}</h2>
      <p>
        {tx(
          "Checkmate, stalemate, repetition and the fifty-move rule are as in chess. But there is no corner to drive a king into: a queen still beats a bare king, while a rook wins only if it can mate at once. <a>Practise the mates.</a>",
          { a: (words) => <a href={linkTo("practise")}>{words}</a> },
        )}
      </p>
      <EndingRuling />
      <p>{t("When two players share one globe, only the one whose move it is may turn it.")}</p>
      <TryIt steps={["turning"]} />
    </Sheet>
  );
}
