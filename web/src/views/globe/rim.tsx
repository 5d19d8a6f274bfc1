// What surrounds the globe: its brass bezel, and the markers for things on the far side.

import { squareName } from "orrery-chess/cells";
import type { Cell } from "orrery-chess/types";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import { PieceIcon } from "../flat/piece-icon";
import { PALETTE } from "../palette";
import type { Disc } from "./camera";
import type { Marker, MarkerKind } from "./rim-markers";
import { REACH } from "./sphere";

const DOT = "M5 1.5a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7z";
const RING = "M5 0a5 5 0 1 0 0 10a5 5 0 0 0 0-10zM5 2a3 3 0 1 1 0 6a3 3 0 0 1 0-6z";
const SPARK = "M5 0l1.4 3.6L10 5 6.4 6.4 5 10 3.6 6.4 0 5l3.6-1.4z";

/** Each glyph is drawn on a 10 × 10 grid, and a target's repeats its mark on the board. */
const LOOKS: Record<MarkerKind, { label: string; colour: string; glyph: string }> = {
  target: { label: t("Move"), colour: PALETTE.target, glyph: DOT },
  capture: { label: t("Capture"), colour: PALETTE.target, glyph: RING },
  loose: { label: t("Loose piece"), colour: PALETTE.danger, glyph: RING },
  threat: { label: t("Threat"), colour: PALETTE.danger, glyph: RING },
  enemy: { label: t("Possible move"), colour: PALETTE.enemyTarget, glyph: "M5 0l5 5-5 5-5-5z" },
  check: { label: t("Check"), colour: PALETTE.route.check, glyph: "M4 0h2v4h4v2H6v4H4V6H0V4h4z" },
  fault: { label: t("Obstacle"), colour: PALETTE.route.fault, glyph: "M4 0h2v6.5H4zM4 8h2v2H4z" },
  hint: { label: t("Hint"), colour: PALETTE.route.hint, glyph: SPARK },
  best: { label: t("Best move"), colour: PALETTE.route.best, glyph: SPARK },
  last: { label: t("Last move"), colour: PALETTE.route.last, glyph: "M0 4h5V1l5 4-5 4V6H0z" },
};

export function Bezel({ disc }: { disc: Disc }): JSX.Element {
  const size = 2 * disc.radius * (REACH - 0.04);
  const place = { left: `${disc.x}px`, top: `${disc.y}px`, width: `${size}px`, height: `${size}px` };
  return (
    <svg class="globe-bezel" viewBox="-100 -100 200 200" style={place} aria-hidden="true">
      <g fill="none" stroke={PALETTE.brass}>
        <circle r="99.7" stroke-width="0.45" />
        <circle r="98.7" stroke-width="1.6" pathLength="960" stroke-dasharray="0.5 9.5" />
        <circle r="97.7" stroke-width="3.6" pathLength="960" stroke-dasharray="0.9 119.1" />
      </g>
    </svg>
  );
}

export function RimMarker({
  marker,
  onPick,
}: {
  marker: Marker;
  onPick: (cells: readonly Cell[]) => void;
}): JSX.Element {
  const { label, colour, glyph } = LOOKS[marker.kind];
  const names = marker.cells.map(squareName);
  const { piece } = marker;
  const squares = names.join(", ");
  // Translators: the label is a heading, such as "Capture" or "Last move".
  const description = piece
    ? t("{label} out of sight: {colour} {piece} on {squares}", {
        label,
        colour: piece.colour,
        piece: piece.role,
        squares,
      })
    : t("{label} out of sight: {squares}", { label, squares });
  return (
    <button
      type="button"
      class="globe-marker"
      style={{
        left: `${marker.x}px`,
        top: `${marker.y}px`,
        "--marker": colour,
        "--bearing": `${marker.bearing}rad`,
      }}
      aria-label={description}
      title={description}
      onClick={() => onPick(marker.cells)}
    >
      {piece ? (
        <PieceIcon {...piece} />
      ) : (
        <svg viewBox="0 0 10 10" aria-hidden="true">
          <path d={glyph} fill={colour} />
        </svg>
      )}
      <span>{names.length > 1 ? `×${names.length}` : names[0]}</span>
    </button>
  );
}
