import "./palette.css";
import { COLOURS } from "orrery-chess/decode";
import { ROLES } from "orrery-chess/placement";
import type { JSX } from "preact";
import { t, tc } from "../../core/messages";
import type { Editor, Tool } from "../../state/editor/editor";
import { PieceIcon } from "../../views/flat/piece-icon";
import { Icon } from "../../views/icon";
import { EDITOR_ICONS } from "./icons";

const TOOLS: readonly Tool[] = COLOURS.flatMap((colour): Tool[] => [
  colour === "white" ? "move" : "remove",
  ...ROLES.map((role) => ({ colour, role })),
]);

const labelOf = (tool: Tool): string =>
  tool === "move"
    ? tc("editor tool", "Move")
    : tool === "remove"
      ? t("Remove")
      : t("{colour, select, white {White} other {Black}} {role}", tool);

export function Palette({ editor }: { editor: Editor }): JSX.Element {
  return (
    <fieldset class="palette" aria-label={t("Pieces and tools")}>
      {TOOLS.map((tool) => (
        <button
          type="button"
          key={labelOf(tool)}
          class={typeof tool === "string" ? "palette-tool" : "palette-piece"}
          aria-label={labelOf(tool)}
          title={labelOf(tool)}
          aria-pressed={editor.isChosen(tool)}
          onClick={() => editor.chooseTool(tool)}
        >
          {typeof tool === "string" ? (
            <>
              <Icon path={EDITOR_ICONS[tool]} />
              {labelOf(tool)}
            </>
          ) : (
            <PieceIcon {...tool} />
          )}
        </button>
      ))}
    </fieldset>
  );
}
