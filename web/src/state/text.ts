// Games, moves and players in words.

import { cellName, levelName, levelOf, squareName } from "../core/cells";
import { t } from "../core/messages";
import type { Cell, Colour, Move, Position, Role, Variant } from "../core/types";
import { VARIANTS } from "../variants";
import { tapOrClick } from "./board/view-input";
import { type GameRecord, ownColour } from "./game/record";

export { isVariant } from "../variants";

export const TITLES = Object.fromEntries(VARIANTS.map(({ name, title }) => [name, title])) as Readonly<
  Record<Variant, string>
>;

/** A square keeps its small letter, since B4 would look like a level. */
export const capitalised = (text: string): string =>
  /^[a-h][1-8]/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);

export const colourName = (colour: Colour): string => (colour === "white" ? t("White") : t("Black"));

const ROLE_NAMES: Readonly<Record<Role, string>> = {
  pawn: t("Pawn"),
  knight: t("Knight"),
  bishop: t("Bishop"),
  rook: t("Rook"),
  queen: t("Queen"),
  king: t("King"),
};

export const roleName = (role: Role): string => ROLE_NAMES[role];

export const resultWords = (result: string): string => result.replaceAll("1/2", "½").replace("-", "–");

export function playerName(record: GameRecord, colour: Colour): string {
  const own = ownColour(record);
  if (!own) return colourName(colour);
  if (own === colour) return t("You");
  return record.computer ? t("Orrery, level {level}", { level: record.computer.level }) : t("Your friend");
}

export const firstTip = (): string =>
  tapOrClick(t("Tap a piece to see where it can go."), t("Click a piece to see where it can go."));

export const isMate = (move: Move): boolean => move.san.endsWith("#");

const joined = (...words: (string | false | null | undefined)[]): string => words.filter(Boolean).join(" ");

function transferWords(move: Move): string {
  if (move.to === move.landing) return "";
  return `, then ${levelOf(move.to) < levelOf(move.from) ? "up" : "down"} to level ${levelName(levelOf(move.to))}`;
}

/** "knight g1 to b2 over the south pole" */
export function moveWords(move: Move, variant: Variant): string {
  const ordinary = move.rook
    ? joined(
        `king castles to ${squareName(move.to)} with the rook from ${squareName(move.rook.from)}`,
        move.routes[1]?.way,
      )
    : joined(
        move.piece.role,
        cellName(move.from, variant),
        move.captured ? `takes ${move.captured.piece.role} on` : "to",
        move.captured &&
          move.captured.cell !== move.landing &&
          `${squareName(move.captured.cell)} en passant, to`,
        squareName(move.landing),
        move.routes[0]?.way,
      );
  return ordinary + (move.promotion ? `, becoming a ${move.promotion}` : "") + transferWords(move);
}

/** "White: knight g1 to f3." Empty without a move. */
export const playedWords = (move: Move | null, variant: Variant): string =>
  move
    ? t("{colour, select, white {White} other {Black}}: {move}.", {
        colour: move.piece.colour,
        move: moveWords(move, variant),
      })
    : "";

export const hintWords = (move: Move, variant: Variant): string =>
  t("Hint: {move}.", { move: moveWords(move, variant) });

/** "Check from the bishop on h3 over the north pole", or "Mate from…". Empty without a check. */
export function checkWords(position: Position, variant: Variant): string {
  const ways = new Map<Cell, string[]>();
  for (const { cells, way } of position.checkRoutes) {
    const [from = 0] = cells;
    ways.set(from, [...(ways.get(from) ?? []), way]);
  }
  const checkers = [...ways].map(([from, own]) =>
    joined(
      `the ${position.pieces.get(from)?.role} on ${cellName(from, variant)}`,
      own.length > 1 ? `by ${own.length} routes` : own[0],
    ),
  );
  return checkers.length > 0
    ? `${position.mated ? t("Mate") : t("Check")} from ${checkers.join(" and ")}.`
    : "";
}

/** Without `Intl`, whose first use lists every locale and holds a slow phone up for a third of a second. */
export function dateText(time: number): string {
  const date = new Date(time);
  return `${date.toDateString()}, ${date.toTimeString().slice(0, 5)}`;
}
