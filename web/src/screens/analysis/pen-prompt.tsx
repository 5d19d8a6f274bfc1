import "./pen-prompt.css";
import type { JSX } from "preact";
import type { DrawnShapes } from "../../state/analysis/drawing";
import { PENS } from "../../state/board/scene";
import { tapOrClick } from "../../state/board/view-input";
import { capitalised } from "../../state/text";
import { PALETTE } from "../../views/palette";
import { PromptText } from "../board/prompt-text";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";

/** Takes the prompt's place while a pen is in hand. */
export function PenPrompt({ drawing }: { drawing: DrawnShapes }): JSX.Element {
  return (
    <div class="prompt pens">
      <PromptText>
        {tapOrClick("Drag for an arrow, tap for a circle.", "Drag for an arrow, click for a circle.")}
      </PromptText>
      {PENS.map((pen) => (
        <button
          key={pen}
          type="button"
          class="pen"
          style={{ color: PALETTE.route[pen] }}
          aria-label={capitalised(pen)}
          aria-pressed={pen === drawing.pen.value}
          onClick={() => drawing.takePen(pen)}
        />
      ))}
      <IconButton
        icon={ICONS.bin}
        label="Erase the drawings"
        disabled={drawing.saved.value.length === 0}
        onClick={() => drawing.clear()}
      />
    </div>
  );
}
