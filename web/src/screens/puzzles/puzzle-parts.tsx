// What a single puzzle's screen and a run's share.
import "../game/game-screen.css";
import "./puzzle-screen.css";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../core/messages";
import type { Attempt, Stage } from "../../state/puzzles/attempt";
import { taskWords } from "../../state/puzzles/text";
import { PieceIcon } from "../../views/flat/piece-icon";
import { Icon } from "../../views/icon";
import { ICONS } from "../parts/icons";

interface TaskProps {
  readonly attempt: Attempt;
  readonly note: string;
  /** The score. */
  readonly children?: ComponentChildren;
}

export function Task({ attempt: { puzzle, solver }, note, children }: TaskProps): JSX.Element {
  return (
    <section class="player puzzle-task" aria-label={t("Task")}>
      <span class="player-badge">
        <PieceIcon colour={solver} role="king" />
      </span>
      <span class="player-words">
        <strong>{taskWords(puzzle, solver)}</strong>
        <span class="soft">{note}</span>
      </span>
      {children}
    </section>
  );
}

/** The verdict, where the eye is. The prompt says the same in words. */
export function VerdictMark({ stage }: { stage: Stage }): JSX.Element | null {
  if (stage !== "solved" && stage !== "wrong") return null;
  return (
    <span class="puzzle-stamp" aria-hidden="true">
      <Icon path={stage === "solved" ? ICONS.tick : ICONS.close} />
    </span>
  );
}
