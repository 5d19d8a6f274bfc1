import type { JSX } from "preact";
import { Icon } from "../../views/icon";

interface Props {
  readonly icon: string;
  readonly label: string;
  readonly onClick: () => void;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** It is meant to be pressed in quick succession. */
  readonly repeats?: boolean;
}

/** It keeps the focus while it is disabled, as "Next move" is at the last. */
export function IconButton({ icon, label, onClick, disabled, pressed, repeats }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      data-repeats={repeats}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon path={icon} />
    </button>
  );
}
