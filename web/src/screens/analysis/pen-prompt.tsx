import "./pen-prompt.css";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import type { DrawnShapes } from "../../state/analysis/drawing";
import { PENS, type Pen } from "../../state/board/scene";
import { tapOrClick } from "../../state/board/view-input";
import { PALETTE } from "../../views/palette";
import { PromptText } from "../board/prompt-text";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";

const PEN_NAMES: Readonly<Record<Pen, string>> = {
  green: t("Green"),
  red: t("Red"),
  blue: t("Blue"),
  yellow: t("Yellow"),
};

/** Takes the prompt's place while a pen is chosen. */
export function PenPrompt({ drawing }: { drawing: DrawnShapes }): JSX.Element {
  return (
    <div class="prompt pens">
      <PromptText>
        {tapOrClick(t("Drag for an arrow, tap for a circle."), t("Drag for an arrow, click for a circle."))}
      </PromptText>
      {PENS.map((pen) => (
        <button
          key={pen}
          type="button"
          class="pen"
          style={{ color: PALETTE.route[pen] }}
          aria-label={PEN_NAMES[pen]}
          aria-pressed={pen === drawing.pen.value}
          onClick={() => drawing.takePen(pen)}
        />
      ))}
      <IconButton
        icon={ICONS.bin}
        label={t("Erase the drawings")}
        disabled={drawing.saved.value.length === 0}
        onClick={() => drawing.clear()}
      />
    </div>
  );
}
