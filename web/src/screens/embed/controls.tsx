// The row of buttons of an embedded board. It opens no dialog, which would add to the history of the page round it.
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../core/messages";
import type { BoardController } from "../../state/board/controller";
import { chooseView, viewFor } from "../../state/board/view-choice";
import { descriptorOf } from "../../variants";
import { Icon } from "../../views/icon";
import { VIEW_ICONS } from "../../views/view-icons";
import { FLIP, viewLabel } from "../board/view-switch";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";

const NEW_TAB_ICON = "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6";

/** `address` is one of the app's, as `linkTo` makes it. */
export function OpenLink({ address, label }: { address: string; label: string }): JSX.Element {
  return (
    <a
      class="button quiet embed-open"
      href={`./${address}`}
      target="_blank"
      rel="noopener"
      title={label}
      aria-label={label}
    >
      <span>{label}</span>
      <Icon path={NEW_TAB_ICON} />
    </a>
  );
}

function ViewMenu({
  controller: { layout, moveInput },
}: {
  controller: BoardController;
}): JSX.Element | null {
  const { views } = descriptorOf(layout.variant);
  const current = viewFor(layout.variant);
  if (views.length === 1) return null;
  const choose = (index: number): void => {
    moveInput.clear();
    chooseView(layout.variant, views[index] ?? current);
  };
  return (
    <span class="button quiet embed-views">
      <Icon path={VIEW_ICONS[current]} />
      <select
        aria-label={t("View")}
        title={t("View")}
        value={current}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {views.map((view) => (
          <option key={view} value={view}>
            {viewLabel(view)}
          </option>
        ))}
      </select>
    </span>
  );
}

interface Props {
  readonly controller: BoardController;
  /** Where the app has what is shown. */
  readonly address: string;
  readonly children: ComponentChildren;
}

export function Controls({ controller, address, children }: Props): JSX.Element {
  const flip = (): void => {
    controller.flipped.value = !controller.flipped.peek();
  };
  return (
    <div class="embed-controls">
      <ViewMenu controller={controller} />
      <IconButton icon={ICONS.flip} label={FLIP} onClick={flip} />
      {children}
      <OpenLink address={address} label={t("Open in Orrery")} />
    </div>
  );
}
