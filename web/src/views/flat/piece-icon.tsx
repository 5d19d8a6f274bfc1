import type { Colour, Role } from "orrery-chess/types";
import type { JSX } from "preact";
import { INKS, PIECE_ART } from "./piece-art";
import "./piece-icon.css";

interface PieceProps {
  colour: Colour;
  role: Role;
}

/** A piece on its 100 × 100 grid, for use inside an SVG. A tiny one needs a `bold` outline to keep its shape. */
export function PieceShape({ colour, role, bold }: PieceProps & { bold?: boolean }): JSX.Element {
  const art = PIECE_ART[role];
  const ink = INKS[colour];
  return (
    <g
      fill={ink.fill}
      stroke={ink.outline}
      stroke-width={bold ? 4.8 : 3.2}
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {art.parts.map((part) => (
        <path key={part} d={part} />
      ))}
      <path d={art.shade} fill={ink.shade} stroke="none" />
      <path d={art.parts.at(-1)} fill="none" />
      {art.lines && <path d={art.lines} fill="none" stroke={ink.lines} stroke-width="3.2" />}
    </g>
  );
}

/** A piece by itself, one em square unless CSS says otherwise. */
export function PieceIcon({ colour, role }: PieceProps): JSX.Element {
  return (
    <svg class="piece-icon" viewBox="0 0 100 100" aria-hidden="true">
      {colour === "black" && <path class="piece-icon-halo" d={PIECE_ART[role].parts.join("")} />}
      <PieceShape colour={colour} role={role} />
    </svg>
  );
}
