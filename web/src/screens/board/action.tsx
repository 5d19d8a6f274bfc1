import type { JSX } from "preact";
import { Icon } from "../../views/icon";

interface ActionProps {
  readonly icon: string;
  readonly label: string;
  readonly onClick: () => void;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
}

/** A button of the row under a board. It keeps the focus while it is disabled, as Hint is between turns. */
export function Action({ icon, label, onClick, disabled, pressed }: ActionProps): JSX.Element {
  return (
    <button
      type="button"
      class="button quiet"
      aria-disabled={disabled}
      aria-pressed={pressed}
      onClick={disabled ? undefined : onClick}
    >
      <Icon path={icon} />
      {label}
    </button>
  );
}
