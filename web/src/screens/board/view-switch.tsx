import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import type { BoardController } from "../../state/board/controller";
import { chooseView, viewFor } from "../../state/board/view-choice";
import { descriptorOf } from "../../variants";
import type { ViewName } from "../../variants/descriptor";
import { Icon } from "../../views/icon";
import { VIEW_ICONS } from "../../views/view-icons";
import { Dialog } from "../parts/dialog";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";

const WORDS: Readonly<Record<ViewName, readonly [label: string, detail: string]>> = {
  both: [t("Both"), t("The globe and its map, in step")],
  globe: [t("Globe"), t("As large as it will go")],
  map: [t("Map"), t("Every square, as on a chessboard")],
  discs: [t("Discs"), t("Seen from above each pole")],
  tower: [t("Tower"), t("The three levels in 3D")],
  levels: [t("Flat"), t("Three boards, seen from above")],
  board: [t("Board"), ""],
};
export const viewLabel = (view: ViewName): string => WORDS[view][0];
export const FLIP = t("See it from the other side");

/** A row of buttons where the style sheet finds room for one, and otherwise a button that brings them up. */
export function ViewSwitch({ controller }: { controller: BoardController }): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const { variant } = controller.layout;
  const { views } = descriptorOf(variant);
  const current = viewFor(variant);
  const flip = (): void => {
    setChoosing(false);
    controller.flipped.value = !controller.flipped.peek();
  };
  const flipButton = <IconButton icon={ICONS.flip} label={FLIP} onClick={flip} />;
  if (views.length === 1) return <div class="view-switch">{flipButton}</div>;
  const buttons = views.map((view) => (
    <button
      type="button"
      key={view}
      class="button quiet"
      aria-label={WORDS[view][0]}
      aria-pressed={view === current}
      onClick={() => {
        setChoosing(false);
        controller.moveInput.clear();
        chooseView(variant, view);
      }}
    >
      <Icon path={VIEW_ICONS[view]} />
      {WORDS[view][0]}
      {choosing && <small class="soft">{WORDS[view][1]}</small>}
    </button>
  ));
  return (
    <div class="view-switch">
      <button
        type="button"
        class="button quiet view-opener"
        aria-haspopup="dialog"
        onClick={() => setChoosing(true)}
      >
        <Icon path={VIEW_ICONS[current]} />
        {t("View")}
      </button>
      {choosing ? (
        <Dialog title={t("View")} onClose={() => setChoosing(false)}>
          <div class="view-list">
            {buttons}
            <button type="button" class="button quiet" onClick={flip}>
              <Icon path={ICONS.flip} />
              {FLIP}
            </button>
          </div>
        </Dialog>
      ) : (
        <fieldset class="view-row" aria-label={t("Views")}>
          {buttons}
          {flipButton}
        </fieldset>
      )}
    </div>
  );
}
