import "./key-list.css";
import type { JSX } from "preact";
import { t, tc } from "../../core/messages";

const KEYS = [
  [tc("key", "Tab"), t("Go to the board, or to the box for typing a move")],
  [tc("key", "Arrows"), t("On the board, move the cursor. Elsewhere, step through the moves")],
  [tc("key", "Space"), t("In analysis, play through the moves or pause")],
  [t("Page Up, Page Down"), t("Move the cursor to another level")],
  [tc("key", "Enter"), t("Choose the square under the cursor")],
  ["A, B, C", t("Say on which level a move ends")],
  ["Q, R, B, N", t("Say what a pawn becomes")],
  [tc("key", "Escape"), t("Put the piece down")],
  ["P", t("Read the position to a screen reader")],
] as const;

export function KeyList(): JSX.Element {
  return (
    <details class="key-list">
      <summary>{t("Keys")}</summary>
      <dl>{KEYS.flatMap(([keys, does]) => [<dt key={keys}>{keys}</dt>, <dd key={does}>{does}</dd>])}</dl>
    </details>
  );
}
