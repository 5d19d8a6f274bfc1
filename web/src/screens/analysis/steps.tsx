import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Explorer } from "../../state/analysis/explorer";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";

const KEYS: Readonly<Record<string, (explorer: Explorer) => void>> = {
  ArrowLeft: (explorer) => explorer.back(),
  ArrowRight: (explorer) => explorer.forward(),
  ArrowUp: (explorer) => explorer.sideways(-1),
  ArrowDown: (explorer) => explorer.sideways(1),
  Home: (explorer) => explorer.toStart(),
  End: (explorer) => explorer.toEnd(),
};

const isTaken = ({ target, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  altKey ||
  ctrlKey ||
  metaKey ||
  (target instanceof Element && target.closest("input, textarea, dialog") !== null);

/** The buttons and the keys that step through the moves. */
export function Steps({ explorer, locked }: { explorer: Explorer; locked: boolean }): JSX.Element {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const step = KEYS[event.key];
      if (!step || locked || isTaken(event)) return;
      event.preventDefault();
      step(explorer);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [explorer, locked]);
  const atStart = locked || !explorer.step.value;
  const atEnd = locked || explorer.watched.children.length === 0;
  return (
    <div class="steps">
      <IconButton
        icon={ICONS.first}
        label="Starting position"
        disabled={atStart}
        onClick={() => explorer.toStart()}
      />
      <IconButton
        icon={ICONS.back}
        label="Previous move"
        disabled={atStart}
        onClick={() => explorer.back()}
      />
      <IconButton
        icon={ICONS.forward}
        label="Next move"
        disabled={atEnd}
        onClick={() => explorer.forward()}
      />
      <IconButton
        icon={ICONS.last}
        label="End of the line"
        disabled={atEnd}
        onClick={() => explorer.toEnd()}
      />
    </div>
  );
}
