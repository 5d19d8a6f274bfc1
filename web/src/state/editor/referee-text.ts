// The referee's answers in words.

import { cellName, levelName, levelOf, opponentOf, squareName } from "orrery-chess/cells";
import { layoutOf } from "orrery-chess/game";
import type { Decision, Escape, Judgement } from "orrery-chess/referee";
import type { Move, Position, Variant } from "orrery-chess/types";
import { t } from "../../core/messages";
import { distinct } from "../board/scene";
import { shownMove } from "../notation";
import { capitalised, checkWords, moveWords } from "../text";
import { wordsOf } from "./notes";

interface Words {
  readonly title: string;
  readonly detail: string;
}

function routeWords({ routes, rook, piece }: Move): string {
  const [first] = routes;
  if (rook || !first || piece.role === "knight" || piece.role === "pawn") return "";
  const squares = first.cells.slice(1, -1).map(squareName).join(", ");
  const count = routes.length;
  if (count === 1) return squares && t("It passes {squares}.", { squares });
  return squares
    ? t("It has {count, plural, one {# open route} other {# open routes}}, the shortest by {squares}.", {
        count,
        squares,
      })
    : t("It has {count, plural, one {# open route} other {# open routes}}.", { count });
}

function legalWords(move: Move, variant: Variant): string {
  const args = {
    colour: move.piece.colour,
    move: moveWords(move),
    level: levelName(levelOf(move.to)),
  };
  return layoutOf(variant).levels > 1 && move.to === move.landing
    ? t("{colour, select, white {White} other {Black}}'s {move}, staying on level {level}.", args)
    : t("{colour, select, white {White} other {Black}}'s {move}.", args);
}

export function decisionWords({ move, refusal }: Decision, variant: Variant): Words {
  if (move) {
    const detail = `${legalWords(move, variant)} ${routeWords(move)}`.trim();
    return { title: t("Legal: {san}", { san: shownMove(move.san) }), detail };
  }
  const { kind, candidates } = refusal;
  if (kind !== "ambiguous")
    return { title: kind === "illegal" ? t("Not legal") : t("Not understood"), detail: wordsOf([refusal]) };
  if (distinct(candidates.map(({ from }) => from)).length > 1)
    return { title: t("Which piece?"), detail: t("More than one can legally make that move.") };
  const [first = "", second, third] = distinct(candidates.map(({ to }) => levelName(levelOf(to)))).sort();
  if (!second)
    return { title: t("Promote to what?"), detail: t("The move is legal, and the pawn must promote.") };
  const detail = third
    ? t("The move is legal if it ends on {first} or {second} or {third}.", { first, second, third })
    : t("The move is legal if it ends on {first} or {second}.", { first, second });
  return { title: t("Which level?"), detail };
}

export function standingWords(position: Position, { ending }: Judgement): Words {
  const mover = { colour: position.turn };
  const check = checkWords(position);
  const turn = check
    ? t("{colour, select, white {White} other {Black}} to move, in check, but not mate", mover)
    : t("{colour, select, white {White} other {Black}} to move, not in check", mover);
  const words: Record<Judgement["ending"], readonly [string, string]> = {
    ongoing: [turn, ""],
    checkmate: [
      t("Checkmate: {colour, select, white {White} other {Black}} wins", {
        colour: opponentOf(position.turn),
      }),
      "",
    ],
    stalemate: [
      t("Stalemate: a draw"),
      t("{colour, select, white {White} other {Black}} is not in check, and has no legal move.", mover),
    ],
    dead: [t("Dead position: a draw"), t("Neither side has the pieces to mate.")],
    fivefold: [t("A draw by repetition"), t("This position has stood five times.")],
    "seventy-five": [t("A draw by the seventy-five-move rule"), ""],
    threefold: [turn, t("This position has stood three times, so a draw may be claimed.")],
    fifty: [turn, t("After fifty moves without a capture or a pawn's move, a draw may be claimed.")],
  };
  const [title, detail] = words[ending];
  return { title, detail: `${check} ${detail}`.trim() };
}

/** "Rook Bb8 to b1, then to level C." */
export function escapeWords({ route, kind }: Escape, { pieces }: Position, variant: Variant): string {
  const [from = 0] = route.cells;
  const args = {
    role: pieces.get(from)?.role ?? "",
    cell: cellName(from, variant),
    kind,
    square: squareName(route.cells.at(-1) ?? from),
    way: route.way || "none",
    level: route.transfer === null ? "none" : levelName(levelOf(route.transfer)),
  };
  // Translators: a move that fails to escape a mate. `way` is "none", or the library's words, as "over the north pole".
  return capitalised(
    t(
      "{role, select, king {king} other {{role} {cell}}}{kind, select, castling { castles} other {}} to {square}{way, select, none {} other { {way}}}{level, select, none {} other {, then to level {level}}}.",
      args,
    ),
  );
}
