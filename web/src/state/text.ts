// Games, moves and players in words.
import { sentenceOf } from "orrery-chess/decode";
import type { Colour, Move, Position, Role } from "orrery-chess/types";
import { t } from "../core/messages";
import { tapOrClick } from "./board/view-input";
import { type GameRecord, ownColour } from "./game/record";
import { shownMove } from "./notation";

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
  if (record.computer) return t("Orrery, level {level}", { level: record.computer.level });
  return record.post?.friend ?? t("Your friend");
}

export const firstTip = (): string =>
  tapOrClick(t("Tap a piece to see where it can go."), t("Click a piece to see where it can go."));

/** "12." or "12…", for the move that is played `plies` after the position, or before it if that is negative. */
export function moveNumberText({ moveNumber, turn }: Position, plies: number): string {
  const halves = plies + (turn === "black" ? 1 : 0);
  return `${moveNumber + Math.floor(halves / 2)}${halves % 2 === 0 ? "." : "…"}`;
}

export const isMate = (move: Move): boolean => move.san.endsWith("#");

/** "knight g1 to b2 over the south pole" */
export const moveWords = ({ narration }: Move): string => sentenceOf(narration);

/** "White: knight g1 to f3." Empty without a move. */
export const playedWords = (move: Move | null): string =>
  move
    ? t("{colour, select, white {White} other {Black}}: {move}.", {
        colour: move.piece.colour,
        move: moveWords(move),
      })
    : "";

export const hintWords = (move: Move): string => t("Hint: {move}.", { move: moveWords(move) });

/** "Check from the bishop on h3 over the north pole.", or "Mate from…". Empty without a check. */
export const checkWords = ({ checkNarration }: Position): string => sentenceOf(checkNarration);

/** Empty without a move that brings about a draw. */
export const claimWords = (move: Move | null): string =>
  move ? t("To draw with {move}, press Claim draw.", { move: shownMove(move.san) }) : "";

export function levelNote(level: number): string {
  if (level <= 2) return t("For someone who has just learnt the rules.");
  if (level === 3) return t("It looks one move ahead, and often overlooks a long route.");
  if (level <= 6) return t("It sees short tactics, but slips now and then.");
  return level <= 9
    ? t("It sees well ahead, and seldom slips.")
    : t("Full strength, at about two seconds a move.");
}

/** The first screen shows it, so its English does without a plural, which would load `Intl`. */
export const streakWords = (days: number): string =>
  // Translators: {days} is a number, on which you may use a plural.
  t("{days}-day streak", { days });

/** "+12" or "−8". */
export const signed = (change: number): string => `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
