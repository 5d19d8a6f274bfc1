// The buttons and the keys that step through a game's moves.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../core/messages";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";

interface StepsProps {
  readonly toStart: () => void;
  readonly back: () => void;
  readonly forward: () => void;
  readonly toEnd: () => void;
  readonly atStart: boolean;
  readonly atEnd: boolean;
  readonly locked?: boolean;
  readonly endLabel: string;
  /** To the move tried before or after this one, where there are variations. */
  readonly sideways?: (by: -1 | 1) => void;
  /** Between the steps back and the steps forward. */
  readonly children?: ComponentChildren;
}

/** Whether the key is meant for the browser, a text field or a dialog. */
export const isTaken = ({ target, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  altKey ||
  ctrlKey ||
  metaKey ||
  (target instanceof Element && target.closest("input, textarea, select, dialog") !== null);

export function Steps(props: StepsProps): JSX.Element {
  const { toStart, back, forward, toEnd, sideways, atStart, atEnd, locked, endLabel } = props;
  const keys: Readonly<Record<string, (() => void) | undefined>> = {
    Home: toStart,
    ArrowLeft: back,
    ArrowRight: forward,
    End: toEnd,
    ArrowUp: sideways && (() => sideways(-1)),
    ArrowDown: sideways && (() => sideways(1)),
  };
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const step = keys[event.key];
      if (!step || locked || isTaken(event)) return;
      event.preventDefault();
      step();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  return (
    <div class="steps">
      <IconButton
        icon={ICONS.first}
        label={t("Starting position")}
        disabled={locked || atStart}
        onClick={toStart}
      />
      <IconButton
        icon={ICONS.back}
        label={t("Previous move")}
        repeats
        disabled={locked || atStart}
        onClick={back}
      />
      {props.children}
      <IconButton
        icon={ICONS.forward}
        label={t("Next move")}
        repeats
        disabled={locked || atEnd}
        onClick={forward}
      />
      <IconButton icon={ICONS.last} label={endLabel} disabled={locked || atEnd} onClick={toEnd} />
    </div>
  );
}
