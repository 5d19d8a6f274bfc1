import type { JSX } from "preact";
import { Icon } from "../../views/icon";

interface ActionProps {
  readonly icon: string;
  readonly label: string;
  readonly onClick: () => void;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
}

/** A button of the row under a board. */
export function Action({ icon, label, onClick, disabled, pressed }: ActionProps): JSX.Element {
  return (
    <button type="button" class="button quiet" disabled={disabled} aria-pressed={pressed} onClick={onClick}>
      <Icon path={icon} />
      {label}
    </button>
  );
}
