// The strip under a film's board: who plays, and the move.
import { COLOURS } from "orrery-chess/decode";
import type { Study } from "orrery-chess/study";
import { hasPlayers, nameOf } from "../../state/analysis/players";
import { descriptorOf } from "../../variants";
import { PALETTE } from "../palette";

export const CAPTION_HEIGHT = 52;
const MARGIN = 14;
const LINE = 20;
/** Kept for the move and the result, so that the names never change their length. */
const MOVE_WIDTH = 190;
/** More letters than fit, so that a huge tag is not measured again and again. */
const LONGEST_NAME = 100;

function shortened(context: CanvasRenderingContext2D, text: string, width: number): string {
  const letters = [...text].slice(0, LONGEST_NAME);
  let shown = letters.join("");
  while (context.measureText(shown).width > width && letters.pop()) shown = `${letters.join("")}…`;
  return shown;
}

/** Along the bottom of the canvas. A game whose players have no names is named by its variant. */
export function paintCaption(context: CanvasRenderingContext2D, study: Study, move: string): void {
  const { width, height } = context.canvas;
  const middle = height - CAPTION_HEIGHT / 2;
  const family = getComputedStyle(document.documentElement).getPropertyValue("--font");
  const write = (text: string, x: number, y: number): void => {
    context.fillStyle = PALETTE.whitePiece;
    context.fillText(shortened(context, text, width - MOVE_WIDTH - x), x, y);
  };
  context.save();
  context.fillStyle = PALETTE.ink;
  context.fillRect(0, height - CAPTION_HEIGHT, width, CAPTION_HEIGHT);
  context.textBaseline = "middle";
  context.font = `15px ${family}`;
  context.strokeStyle = PALETTE.steel;
  if (hasPlayers(study)) {
    for (const [row, colour] of COLOURS.entries()) {
      const y = middle + (row - 0.5) * LINE;
      context.beginPath();
      context.arc(MARGIN + 5, y - 1, 5, 0, 2 * Math.PI);
      context.fillStyle = PALETTE[`${colour}Piece`];
      context.fill();
      context.stroke();
      write(nameOf(study, colour), MARGIN + 18, y);
    }
  } else {
    write(descriptorOf(study.setup.variant).title, MARGIN, middle);
  }
  context.font = `600 18px ${family}`;
  context.textAlign = "right";
  context.fillText(move, width - MARGIN, middle, MOVE_WIDTH - 2 * MARGIN);
  context.restore();
}
