import type { JSX } from "preact";
import type { Desk } from "../../state/desk";
import { chooseView, VIEWS, type ViewName, viewFor } from "../../state/view-choice";
import { Icon } from "../../views/icon";
import { IconButton } from "./icon-button";
import { ICONS } from "./icons";

const LOOKS: Readonly<Record<ViewName, readonly [label: string, icon: string]>> = {
  globe: ["Globe", ICONS.globe],
  map: ["Map", ICONS.map],
  discs: ["Discs", ICONS.discs],
  tower: ["Tower", ICONS.tower],
  levels: ["Flat", ICONS.levels],
  board: ["Board", ICONS.map],
};

/** A `fixed` board cannot be seen from the other side. */
export function ViewSwitch({ desk, fixed }: { desk: Desk; fixed?: boolean }): JSX.Element {
  const { variant } = desk.layout;
  const views = VIEWS[variant].length > 1 ? VIEWS[variant] : [];
  const flip = (): void => {
    desk.flipped.value = !desk.flipped.peek();
  };
  return (
    <fieldset class="view-switch" aria-label="View">
      {views.map((view) => (
        <button
          type="button"
          key={view}
          class="button quiet"
          aria-label={LOOKS[view][0]}
          aria-pressed={view === viewFor(variant)}
          onClick={() => chooseView(view)}
        >
          <Icon path={LOOKS[view][1]} />
          <span>{LOOKS[view][0]}</span>
        </button>
      ))}
      <IconButton icon={ICONS.flip} label="See it from the other side" disabled={fixed} onClick={flip} />
    </fieldset>
  );
}
