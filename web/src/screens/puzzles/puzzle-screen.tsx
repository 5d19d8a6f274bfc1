import "../game/game-screen.css";
import "./puzzle-screen.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { openAnalysis } from "../../state/analysis/open";
import { notify } from "../../state/notices";
import { Attempt, MOST_HINTS, type Stage } from "../../state/puzzles/attempt";
import type { Puzzle } from "../../state/puzzles/collection";
import { isSolved, nextPuzzle, noteTried, progress } from "../../state/puzzles/progress";
import { promptWords, taskWords } from "../../state/puzzles/text";
import { difficultyOf } from "../../state/puzzles/themes";
import { goTo } from "../../state/router";
import { fullLink } from "../../state/share/link";
import { PieceIcon } from "../../views/flat/piece-icon";
import { Icon } from "../../views/icon";
import { Action } from "../board/action";
import { Board } from "../board/board";
import { MoveEntry } from "../board/move-entry";
import { MovePrompt } from "../board/move-prompt";
import { ViewSwitch } from "../board/view-switch";
import { GameBar } from "../game/game-bar";
import { MoveList } from "../game/move-list";
import { LinkField } from "../parts/copy-field";
import { Dialog } from "../parts/dialog";
import { ICONS } from "../parts/icons";

const FLAME =
  "M12 21a6.5 6.5 0 0 0 6.5-6.5C18.5 9 13 8 12 3c-2.5 2-3.5 5-2.5 8-1-.3-1.8-1-2.2-2C6 10.5 5.5 12.5 5.5 14.5A6.5 6.5 0 0 0 12 21z";

/** The themes would give the answer away, so they wait until the end. */
function Task({ attempt }: { attempt: Attempt }): JSX.Element {
  const { puzzle, solver } = attempt;
  const { streak, bestStreak } = progress.value;
  // The task already says that it is a mate, or wins material.
  const told = ["mate-1", "mate-2", "long-mate", "material"];
  const themes = puzzle.themes
    .filter(({ name }) => !told.includes(name))
    .map(({ title }) => title)
    .join(" · ");
  return (
    <section class="player puzzle-task" aria-label={t("Task")}>
      <span class="player-badge">
        <PieceIcon colour={solver} role="king" />
      </span>
      <span class="player-words">
        <strong>{taskWords(puzzle, solver)}</strong>
        <span class="soft">
          {attempt.isOver.value && themes
            ? themes
            : t("{difficulty, select, easy {Easy} medium {Medium} other {Hard}}, by the engine's estimate", {
                difficulty: difficultyOf(puzzle.level),
              })}
        </span>
      </span>
      <span class="puzzle-streak">
        <b>
          <Icon path={FLAME} />
          <span class="unseen">{t("Streak")} </span>
          {streak}
        </b>{" "}
        <span class="soft">
          {/* Translators: the longest streak so far. */ t("best {count}", { count: bestStreak })}
        </span>
      </span>
    </section>
  );
}

/** The verdict, where the eye is. The prompt says the same in words. */
function VerdictMark({ stage }: { stage: Stage }): JSX.Element | null {
  if (stage !== "solved" && stage !== "wrong") return null;
  return (
    <span class="puzzle-stamp" aria-hidden="true">
      <Icon path={stage === "solved" ? ICONS.tick : ICONS.close} />
    </span>
  );
}

function Actions({ attempt, onNext }: { attempt: Attempt; onNext: () => void }): JSX.Element {
  const { game, id } = attempt.puzzle;
  const [sharing, setSharing] = useState(false);
  const busy = attempt.stage.value !== "solving";
  const hints = attempt.hints.value;
  const analyse = (): void => openAnalysis(attempt.study(), { orientation: attempt.solver });
  const [first, second] = attempt.isOver.value
    ? [
        { icon: ICONS.undo, label: t("Retry"), onClick: () => attempt.begin() },
        { icon: ICONS.review, label: t("Analyse"), onClick: analyse },
      ]
    : [
        {
          icon: ICONS.hint,
          label: hints > 0 ? t("Hint {number}", { number: Math.min(MOST_HINTS, hints + 1) }) : t("Hint"),
          disabled: busy || hints === MOST_HINTS,
          onClick: () => attempt.giveHint(),
        },
        { icon: ICONS.eye, label: t("Solution"), disabled: busy, onClick: () => attempt.showSolution() },
      ];
  return (
    <div class="actions">
      <Action icon={ICONS.list} label={t("Puzzles")} onClick={() => goTo("puzzles")} />
      <Action {...first} />
      <Action {...second} />
      <Action icon={ICONS.share} label={t("Share")} onClick={() => setSharing(true)} />
      <Action icon={ICONS.forward} label={t("Skip")} disabled={attempt.isOver.value} onClick={onNext} />
      {sharing && (
        <Dialog title={t("Share this puzzle")} onClose={() => setSharing(false)}>
          <LinkField label={t("Link to the puzzle")} text={fullLink("puzzles", game, id)} />
        </Dialog>
      )}
    </div>
  );
}

function nameOf({ id }: Puzzle, daily: boolean, solvedBefore: boolean): string {
  if (daily) return solvedBefore ? t("Puzzle of the day, solved before") : t("Puzzle of the day");
  return solvedBefore ? t("Puzzle {id}, solved before", { id }) : t("Puzzle {id}", { id });
}

interface Props {
  readonly puzzles: readonly Puzzle[];
  readonly puzzle: Puzzle;
  readonly daily: boolean;
}

export function PuzzleScreen({ puzzles, puzzle, daily }: Props): JSX.Element {
  const attempt = useMemo(() => new Attempt(puzzle), [puzzle]);
  const solvedBefore = useMemo(() => isSolved(puzzle, progress.peek()), [puzzle]);
  useEffect(() => () => attempt.close(), [attempt]);
  const goOn = (): void => {
    noteTried(puzzle, { endsStreak: false });
    const next = nextPuzzle(puzzles, puzzle);
    if (next) goTo("puzzles", next.game, next.id);
    else {
      notify(t("There is no other unsolved puzzle of this theme and difficulty."), "next-screen");
      goTo("puzzles");
    }
  };
  const name = nameOf(puzzle, daily, solvedBefore);
  return (
    <main class="game puzzle" data-stage={attempt.stage.value}>
      <GameBar setup={{ variant: puzzle.game }} status={<span class="puzzle-name soft">{name}</span>} />
      <Task attempt={attempt} />
      <Board controller={attempt}>
        <VerdictMark stage={attempt.stage.value} />
      </Board>
      <MovePrompt moveInput={attempt.moveInput} words={promptWords(attempt)}>
        {attempt.isOver.value && (
          <button type="button" class="button primary" aria-label={t("Next puzzle")} onClick={goOn}>
            {t("Next")}
          </button>
        )}
      </MovePrompt>
      <MoveEntry layout={attempt.layout} onMove={(text) => attempt.type(text)} />
      <MoveList history={attempt} />
      <ViewSwitch controller={attempt} />
      <Actions attempt={attempt} onNext={goOn} />
    </main>
  );
}
