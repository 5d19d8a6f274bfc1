import { layoutOf } from "./game";
import type { Cell, Colour, Position, Variant } from "./types";

export const fileOf = (cell: Cell): number => cell & 7;
export const rankOf = (cell: Cell): number => (cell >> 3) & 7;
export const levelOf = (cell: Cell): number => cell >> 6;
export const squareOf = (cell: Cell): Cell => cell & 63;
export const cellAt = (file: number, rank: number, level = 0): Cell => level * 64 + rank * 8 + file;
export const isDark = (cell: Cell): boolean => (fileOf(cell) + rankOf(cell)) % 2 === 0;

export const fileName = (file: number): string => "abcdefgh".charAt(file);
export const levelName = (level: number): string => "ABC".charAt(level);
export const squareName = (cell: Cell): string => `${fileName(fileOf(cell))}${rankOf(cell) + 1}`;

const hasLevels = (variant: Variant): boolean => layoutOf(variant).levels > 1;

/** "e4", or "Ce4" on a board with levels. */
export const cellName = (cell: Cell, variant: Variant): string =>
  (hasLevels(variant) ? levelName(levelOf(cell)) : "") + squareName(cell);

/** The inverse of `cellName`, for names that the page itself wrote. */
export function cellNamed(name: string): Cell {
  const square = name.slice(-2);
  const level = name.length > 2 ? "ABC".indexOf(name.charAt(0)) : 0;
  return cellAt("abcdefgh".indexOf(square.charAt(0)), Number(square.charAt(1)) - 1, level);
}

/** A move that may be illegal, as the library reads it. It ends on `level` if that is given. */
export function tryText(variant: Variant, from: Cell, landing: Cell, level: number | null): string {
  const start = hasLevels(variant) ? `${levelName(levelOf(from))}:` : "";
  return `${start}${squareName(from)}${squareName(landing)}${level === null ? "" : `/${levelName(level)}`}`;
}

/** The try that two taps mean. A second tap on another level names the transfer. */
export const tappedText = (variant: Variant, from: Cell, to: Cell): string =>
  tryText(variant, from, to, levelOf(to) === levelOf(from) ? null : levelOf(to));

/** For a valid position, which always has both kings. */
export function kingCell({ pieces }: Position, side: Colour): Cell {
  for (const [cell, { role, colour }] of pieces) if (role === "king" && colour === side) return cell;
  throw new RangeError(`There is no ${side} king.`);
}

export const opponentOf = (colour: Colour): Colour => (colour === "white" ? "black" : "white");
