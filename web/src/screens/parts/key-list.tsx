import "./key-list.css";
import type { JSX } from "preact";

const KEYS = [
  ["Tab", "Go to the board, or to the box for typing a move"],
  ["Arrows", "On the board, move the cursor. Elsewhere, step through the moves"],
  ["Page Up, Page Down", "Move the cursor to another level"],
  ["Enter", "Choose the square under the cursor"],
  ["A, B, C", "Say on which level a move ends"],
  ["Q, R, B, N", "Say what a pawn becomes"],
  ["Escape", "Put the piece down"],
  ["P", "Read the position to a screen reader"],
] as const;

export function KeyList(): JSX.Element {
  return (
    <details class="key-list">
      <summary>Keys</summary>
      <dl>{KEYS.flatMap(([keys, does]) => [<dt key={keys}>{keys}</dt>, <dd key={does}>{does}</dd>])}</dl>
    </details>
  );
}
