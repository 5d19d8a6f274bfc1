import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { Attempt, MOST_HINTS } from "../../state/puzzles/attempt";
import type { Puzzle } from "../../state/puzzles/collection";
import { promptWords } from "../../state/puzzles/text";
import { linkTo } from "../../state/router";
import { titleOf } from "../../variants";
import { Action } from "../board/action";
import { Board } from "../board/board";
import { MovePrompt } from "../board/move-prompt";
import { ICONS } from "../parts/icons";
import { Task, VerdictMark } from "../puzzles/puzzle-parts";
import { Controls } from "./controls";

function Actions({ attempt, onRetry }: { attempt: Attempt; onRetry: () => void }): JSX.Element {
  const busy = attempt.stage.value !== "solving";
  return (
    <div class="actions">
      <Action
        icon={ICONS.hint}
        label={t("Hint")}
        disabled={busy || attempt.hints.value === MOST_HINTS}
        onClick={() => attempt.giveHint()}
      />
      {attempt.isOver.value ? (
        <Action icon={ICONS.undo} label={t("Retry")} onClick={onRetry} />
      ) : (
        <Action
          icon={ICONS.eye}
          label={t("Solution")}
          disabled={busy}
          onClick={() => attempt.showSolution()}
        />
      )}
    </div>
  );
}

export function EmbeddedPuzzle({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  // Nothing counts here, so a retry is a new attempt, which does not know that the solution was seen.
  const [retries, setRetries] = useState(0);
  const attempt = useMemo(() => new Attempt(puzzle), [retries]);
  useEffect(() => () => attempt.close(), [attempt]);
  return (
    <main class="embed puzzle" data-stage={attempt.stage.value}>
      <header>
        <h1 class="unseen">{t("Puzzle {id}", { id: puzzle.id })}</h1>
        <Task attempt={attempt} note={titleOf(puzzle.game)} />
      </header>
      <Board key={retries} controller={attempt}>
        <VerdictMark stage={attempt.stage.value} />
      </Board>
      <MovePrompt moveInput={attempt.moveInput} words={promptWords(attempt)} />
      <Controls controller={attempt} address={linkTo("puzzles", puzzle.game, puzzle.id)}>
        <Actions attempt={attempt} onRetry={() => setRetries(retries + 1)} />
      </Controls>
    </main>
  );
}
