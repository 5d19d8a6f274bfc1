// The flat piece set, drawn on a 100 × 100 grid.
import type { Role } from "orrery-chess/types";
import { PALETTE } from "../palette";

export interface PieceArt {
  /** Filled and outlined, back to front. */
  readonly parts: readonly string[];
  /** Engraved lines, in the colour that contrasts with the piece. */
  readonly lines: string;
  /** The side away from the light, which gives the piece its roundness. */
  readonly shade: string;
}

export const INKS = {
  white: { fill: PALETTE.whitePiece, outline: "#23222b", lines: "#23222b", shade: "#b9975a55" },
  black: { fill: "#3b3a46", outline: "#101016", lines: "#d9d3c5", shade: "#10101666" },
} as const;

const ball = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

const collar = (y: number, width: number): string =>
  `M${50 - width / 2} ${y}h${width}a4 4 0 0 1 0 8h${-width}a4 4 0 0 1 0-8z`;

const foot = (width: number): string => `M${50 - width / 2} 89v-4c0-5 4-8 9-8h${width - 18}c5 0 9 3 9 8v4z`;

const footShade = (width: number): string => `M${36 + width / 2} 77h5c5 0 9 3 9 8v4h-9v-4c0-4-2-7-5-8z`;

export const PIECE_ART: Readonly<Record<Role, PieceArt>> = {
  pawn: {
    parts: ["M42 51c0 12-4 20-10 27h36c-6-7-10-15-10-27z", ball(50, 32, 13.5), collar(44, 22), foot(50)],
    lines: "",
    shade: `M54 19a13.5 13.5 0 0 1 2 25h-6c8-5 10-17 4-25zM53 52h5c0 11 4 18 9 25h-9c-3-7-5-15-5-25z${footShade(50)}`,
  },
  knight: {
    parts: [
      "M30 78c0-13 13-19 18-31-4 4-9 5-14 6-3 1-4 7-9 8-5 1-12-4-12-9 0-5 8-13 12-22 2-4 5-7 9-9l1-12 9 9 6-8 3 10c19 4 28 26 22 68z",
      foot(60),
    ],
    lines: "M34 33l2-1.5M20 51l.5-.5M55 28c11 7 14 22 12 41M48 47c1-2 2-5 2-8",
    shade: `M53 20c19 4 28 26 22 57h-9c4-24 1-43-13-50z${footShade(60)}`,
  },
  bishop: {
    parts: [
      "M41 66c0 5-3 9-7 12h32c-4-3-7-7-7-12z",
      "M50 19c-9 7-20 17-20 29 0 7 4 11 8 14h24c4-3 8-7 8-14 0-12-11-22-20-29z",
      ball(50, 14, 5.5),
      collar(61, 28),
      foot(56),
    ],
    lines: "M58 33l-9 14",
    shade: `M51 20c9 7 19 16 19 28 0 7-4 10-7 13h-8c10-9 12-24-4-41z${footShade(56)}`,
  },
  rook: {
    parts: [
      "M35 39l-3 33h36l-3-33z",
      "M26 15h11v9h7.5v-9h11v9h7.5v-9h11v18l-8 8h-32l-8-8z",
      collar(69, 38),
      foot(60),
    ],
    lines: "M34 33h32",
    shade: `M68 15h6v18l-8 8h-6l8-8zM58 41h7l3 28h-8z${footShade(60)}`,
  },
  queen: {
    parts: [
      "M31 71L14 31l18 20-1-31 13 28 6-33 6 33 13-28-1 31 18-20-17 40z",
      `${ball(13, 28, 5)}${ball(30, 18, 5)}${ball(50, 13, 5)}${ball(70, 18, 5)}${ball(87, 28, 5)}`,
      collar(69, 40),
      foot(62),
    ],
    lines: "M35 62c9-4 21-4 30 0",
    shade: `M68 51l17-18-15 36h-9z${footShade(62)}`,
  },
  king: {
    parts: [
      "M46.5 6h7v7h7.5v7h-7.5v12h-7v-12h-7.5v-7h7.5z",
      "M50 44c-6-7-13-10-20-10-10 0-16 7-16 15 0 9 11 13 17 22h38c6-9 17-13 17-22 0-8-6-15-16-15-7 0-14 3-20 10z",
      "M50 28c-6 0-9 5-9 10 0 8 6 15 9 26 3-11 9-18 9-26 0-5-3-10-9-10z",
      collar(69, 40),
      foot(62),
    ],
    lines: "M23 48c1-4 4-6 9-5M77 48c-1-4-4-6-9-5",
    shade: `M74 34.5c8 2 12 8 12 14.5 0 8-10 13-16 20h-9c6-9 25-16 13-34.5z${footShade(62)}`,
  },
};
