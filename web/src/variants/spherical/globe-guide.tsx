// How to name the squares of a physical globe, which has no coordinates printed on it.
import "./globe-guide.css";
import { cellAt, fileName, isDark } from "orrery-chess/cells";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t, tx } from "../../core/messages";
import { Dialog } from "../../screens/parts/dialog";
import { ICONS } from "../../screens/parts/icons";
import { EIGHT } from "../../views/flat/geometry";
import { PieceShape } from "../../views/flat/piece-icon";
import { Icon } from "../../views/icon";
import { PALETTE } from "../../views/palette";

const BOLD = { strong: (words: string) => <strong>{words}</strong> };
const FILE_E = 4;
const fillOf = (file: number, rank: number): string =>
  isDark(cellAt(file, rank)) ? PALETTE.darkSquare : PALETTE.lightSquare;

/** A square of a globe of radius 64, seen from the side. The rings are drawn equally tall. */
function sideSquare(strip: number, rank: number): string {
  const edge = (meridian: number): string[] =>
    [0, 0.1, 0.3, 0.5, 0.7, 0.9, 1].map((share) => {
      const y = 64 - 16 * (rank + share);
      return `${-Math.cos((meridian * Math.PI) / 4) * Math.sqrt(64 * 64 - y * y)},${y}`;
    });
  return [...edge(strip), ...edge(strip + 1).reverse()].join(" ");
}

function Rings(): JSX.Element {
  return (
    <svg viewBox="-90 -98 190 196" aria-hidden="true">
      {EIGHT.map((rank) => (
        <g key={rank}>
          {[0, 1, 2, 3].map((strip) => (
            <polygon key={strip} points={sideSquare(strip, rank)} fill={fillOf(strip, rank)} />
          ))}
          <path
            d={`M0 ${56 - 16 * rank}H72`}
            stroke="currentColor"
            stroke-width="0.6"
            stroke-dasharray="1 2"
          />
          <text x="82" y={56 - 16 * rank}>
            {rank + 1}
          </text>
        </g>
      ))}
      <circle r="64" fill="none" stroke={PALETTE.brass} stroke-width="2" />
      <text y="-80">{t("Black's pole")}</text>
      <text y="80">{t("White's pole")}</text>
    </svg>
  );
}

/** Seen from above Black's pole, with the e-file at the bottom. */
function around(file: number, radius: number): { x: number; y: number } {
  const angle = ((file - FILE_E) * Math.PI) / 4;
  return { x: radius * Math.sin(angle), y: radius * Math.cos(angle) };
}

function Triangles(): JSX.Element {
  const at = (file: number, radius: number): string => Object.values(around(file, radius)).join(" ");
  return (
    <svg viewBox="-95 -98 190 196" aria-hidden="true">
      {EIGHT.map((file) => (
        <g key={file}>
          <path d={`M0 0L${at(file - 0.5, 64)}A64 64 0 0 0 ${at(file + 0.5, 64)}z`} fill={fillOf(file, 7)} />
          <text {...around(file, 76)}>{fileName(file)}</text>
        </g>
      ))}
      <circle r="64" fill="none" stroke={PALETTE.brass} stroke-width="2" />
      <g transform="translate(-17 26) scale(0.34)">
        <PieceShape colour="black" role="king" />
      </g>
      <path
        d={`M${at(4.2, 90)}A90 90 0 0 0 ${at(5.8, 90)}M${at(5.7, 85)}L${at(5.8, 90)}L${at(5.7, 95)}`}
        fill="none"
        stroke="currentColor"
        stroke-width="2"
      />
    </svg>
  );
}

function GlobeGuide(): JSX.Element {
  return (
    <ol class="globe-guide">
      <li>
        <Rings />
        <p>
          {tx(
            "<strong>Count the rings.</strong> The triangles where White's army began are rank 1, and Black's are rank 8. White's pawns move towards rank 8.",
            BOLD,
          )}
        </p>
      </li>
      <li>
        <Triangles />
        <p>
          {tx(
            "<strong>Letter the files.</strong> Look down on Black's pole. The light triangle where Black's king began is e8. Go on anticlockwise: f, g, h, then a, b, c, d. Each file runs down to White's pole.",
            BOLD,
          )}
        </p>
      </li>
      <li>
        <p>
          {tx(
            "<strong>Forgotten where the kings began?</strong> A king that has not moved is on the e-file. If both have moved, call any light triangle at Black's pole e8. The answers will be the same.",
            BOLD,
          )}
        </p>
      </li>
    </ol>
  );
}

export function GlobeGuideButton({ label = t("Real globe") }: { label?: string }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button quiet guide-button"
        title={t("Name the squares of a real globe")}
        onClick={() => setOpen(true)}
      >
        <Icon path={ICONS.rules} />
        {label}
      </button>
      {open && (
        <Dialog title={t("Naming a globe's squares")} onClose={() => setOpen(false)} wide>
          <GlobeGuide />
        </Dialog>
      )}
    </>
  );
}
