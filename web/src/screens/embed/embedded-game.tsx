import type { Study } from "orrery-chess/study";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../core/messages";
import type { Viewpoint } from "../../state/analysis/analysis";
import { proseOf } from "../../state/analysis/notes";
import { Viewer } from "../../state/embed/viewer";
import { linkTo } from "../../state/router";
import { viewpointSteps } from "../../state/share/link";
import { titleOf } from "../../variants";
import { Players } from "../analysis/players";
import { TreeList } from "../analysis/tree-list";
import { TreeSteps } from "../analysis/tree-steps";
import { Board } from "../board/board";
import { UnusualRules } from "../parts/unusual-rules";
import { Controls } from "./controls";

interface Props {
  readonly study: Study;
  /** The study, as a link has it. */
  readonly packed: string;
  readonly start: Viewpoint;
}

/** A click is how a frame gets the keyboard. The arrow keys should then step, and not move the board's cursor. */
function leaveKeysToSteps(): void {
  document.querySelector<HTMLElement>(".game-board:focus")?.blur();
}

/** No piece can be dragged here, so a finger on a flat board scrolls the page. The board would prevent that. */
function letPageScroll(event: TouchEvent): void {
  if (event.target instanceof Element && event.target.closest(".flat-drawing")) event.stopPropagation();
}

/** A game, or a position if the study has no moves. */
export function EmbeddedGame({ study, packed, start }: Props): JSX.Element {
  const viewer = useMemo(() => new Viewer(study, start), []);
  useEffect(() => () => viewer.close(), []);
  const { treeCursor, moveInput } = viewer;
  const { turn } = treeCursor.shown.value;
  const hasMoves = study.root.children.length > 0;
  const hasText = hasMoves || proseOf(study.root.comments) !== "";
  return (
    <main
      class="embed embed-game"
      data-text={hasText}
      onPointerUp={leaveKeysToSteps}
      onTouchMoveCapture={letPageScroll}
    >
      <header>
        <h1 class="unseen">{titleOf(study.setup.variant)}</h1>
        <Players treeCursor={treeCursor} />
        <UnusualRules setup={study.setup} />
      </header>
      <Board controller={viewer} />
      {hasText && (
        <section class="tree" aria-label={t("Moves")}>
          <TreeList treeCursor={treeCursor} />
        </section>
      )}
      <Controls
        controller={viewer}
        address={linkTo("analyse", packed, ...viewpointSteps(viewer.viewpoint.value))}
      >
        {hasMoves ? (
          <TreeSteps treeCursor={treeCursor} busy={moveInput.selected.value !== null} />
        ) : (
          <p>
            {!treeCursor.ending.value &&
              t("{colour, select, white {White} other {Black}} to move.", { colour: turn })}
          </p>
        )}
      </Controls>
    </main>
  );
}
