// The buttons and the keys that step through a study, or play through it.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../core/messages";
import { Autoplay } from "../../state/analysis/autoplay";
import type { TreeCursor } from "../../state/analysis/tree-cursor";
import { isTaken, Steps } from "../board/steps";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";
import { ANALYSIS_ICONS } from "./icons";

interface Props {
  readonly treeCursor: TreeCursor;
  readonly locked?: boolean;
  /** The player has begun something with the position shown, which pauses the play. */
  readonly busy: boolean;
}

/** Space presses the control that has the focus. A move in the list that has it is shown already. */
const isForControl = ({ target }: Event): boolean =>
  target instanceof Element && target.closest("button:not(.tree-move), summary") !== null;

export function TreeSteps({ treeCursor, locked = false, busy }: Props): JSX.Element {
  const autoplay = useMemo(() => new Autoplay(treeCursor), [treeCursor]);
  const mayPlay = !locked && treeCursor.tree.entries.value.length > 0;
  const playing = autoplay.playing.value;
  useLayoutEffect(() => () => autoplay.close(), [autoplay]);
  useLayoutEffect(() => {
    if (locked || busy) autoplay.pause();
  }, [locked, busy]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const press = (event: KeyboardEvent): void => {
      if (event.key !== " " || !mayPlay || isTaken(event) || isForControl(event)) return;
      event.preventDefault();
      autoplay.toggle();
    };
    // A note or a move that is being typed belongs to the position shown.
    const pauseForTyping = ({ target }: Event): void => {
      if (target instanceof Element && target.matches("textarea, .move-entry input")) autoplay.pause();
    };
    addEventListener("keydown", press, { signal: listening.signal });
    addEventListener("focusin", pauseForTyping, { signal: listening.signal });
    return () => listening.abort();
  }, [autoplay, mayPlay]);
  return (
    <Steps
      toStart={() => treeCursor.toStart()}
      back={() => treeCursor.back()}
      forward={() => treeCursor.forward()}
      toEnd={() => treeCursor.toEnd()}
      sideways={(by) => treeCursor.sideways(by)}
      atStart={!treeCursor.step.value}
      atEnd={treeCursor.watched.children.length === 0}
      locked={locked}
      endLabel={t("End of the line")}
    >
      <IconButton
        icon={playing ? ANALYSIS_ICONS.pause : ICONS.play}
        label={playing ? t("Pause") : t("Play through the moves")}
        disabled={!mayPlay}
        onClick={() => autoplay.toggle()}
      />
    </Steps>
  );
}
