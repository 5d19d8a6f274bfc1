import { useComputed, useSignalEffect } from "@preact/signals";
import { firstRating } from "orrery-chess/rating";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t, tc } from "../../core/messages";
import { openAnalysis } from "../../state/analysis/open";
import { shownMove } from "../../state/notation";
import { notify } from "../../state/notices";
import { type Moment, today } from "../../state/progress/calendar";
import { changeText, ratingText } from "../../state/progress/rating";
import { noteDailySolved, streak } from "../../state/progress/streak";
import { Attempt, MOST_HINTS } from "../../state/puzzles/attempt";
import { keyOf, type Puzzle } from "../../state/puzzles/collection";
import { dueDays, firstPuzzleRating, puzzleRatingHistory } from "../../state/puzzles/history";
import { duePuzzles, nextPuzzle } from "../../state/puzzles/next-puzzle";
import { isSolved, noteTried, progress } from "../../state/puzzles/progress";
import { promptWords } from "../../state/puzzles/text";
import { difficultyOf } from "../../state/puzzles/themes";
import { goTo } from "../../state/router";
import { fullLink } from "../../state/share/link";
import { streakWords } from "../../state/text";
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
import { PuzzleEmbedCode } from "../share/embed-code";
import { Task, VerdictMark } from "./puzzle-parts";

/** The themes would give the answer away, so they wait until the end. */
function noteOn({ puzzle, isOver }: Attempt): string {
  if (puzzle.played) return t("In your game you played {move}.", { move: shownMove(puzzle.played) });
  if (puzzle.origin === "withdrawn") return t("A deeper search found its old answer unsound.");
  // The task already says that it is a mate, or wins material.
  const told = ["mate-1", "mate-2", "long-mate", "material"];
  const themes = puzzle.themes.filter(({ name }) => !told.includes(name)).map(({ title }) => title);
  return isOver.value && themes.length > 0
    ? themes.join(" · ")
    : t("{difficulty, select, easy {Easy} medium {Medium} other {Hard}}, by the engine's estimate", {
        difficulty: difficultyOf(puzzle.level),
      });
}

function PuzzleRating({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const last = useComputed(() => puzzleRatingHistory(puzzle.game).at(-1)).value;
  const wasRated = useMemo(() => last?.id === keyOf(puzzle), []);
  return (
    <span class="puzzle-score">
      <span class="soft">{t("Rating")}</span>{" "}
      <b>{ratingText(last?.after ?? firstRating(firstPuzzleRating(puzzle.game)))}</b>{" "}
      {last?.id === keyOf(puzzle) && !wasRated && changeText(last)}
    </span>
  );
}

interface ActionsProps {
  readonly attempt: Attempt;
  readonly maySkip: boolean;
  readonly onNext: () => void;
}

function Actions({ attempt, maySkip, onNext }: ActionsProps): JSX.Element {
  const { game, id, origin } = attempt.puzzle;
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
      {origin !== "own" && <Action icon={ICONS.share} label={t("Share")} onClick={() => setSharing(true)} />}
      <Action icon={ICONS.forward} label={t("Skip")} disabled={!maySkip} onClick={onNext} />
      {sharing && (
        <Dialog title={t("Share this puzzle")} onClose={() => setSharing(false)}>
          <LinkField label={t("Link to the puzzle")} text={fullLink("puzzles", game, id)} />
          <PuzzleEmbedCode game={game} id={id} />
        </Dialog>
      )}
    </div>
  );
}

function nameOf({ id, origin }: Puzzle, daily: boolean, solvedBefore: boolean, wasDue: boolean): string {
  if (origin === "own") return t("From your own game");
  if (origin === "withdrawn") return t("Puzzle {id}, withdrawn", { id });
  if (daily) return solvedBefore ? t("Puzzle of the day, solved before") : t("Puzzle of the day");
  if (wasDue) return t("Puzzle {id}, missed before", { id });
  return solvedBefore ? t("Puzzle {id}, solved before", { id }) : t("Puzzle {id}", { id });
}

const awaitsReplay = ({ stage }: Attempt, daily: boolean): boolean =>
  daily && stage.value === "shown" && !streak().isSafe;

/** Once it is over: what it did for the streak, or when it comes back. */
function afterWords(attempt: Attempt, daily: boolean): string {
  const { puzzle, stage } = attempt;
  if (awaitsReplay(attempt, daily)) return t("Play it yourself, and today counts for your streak.");
  if (daily) return `${streakWords(streak().days)}.`;
  const days = (dueDays().get(keyOf(puzzle)) ?? 0) - today();
  if (days <= 0 || (stage.value === "solved" && !isSolved(puzzle, progress.value))) return "";
  return t("It comes back {days, plural, one {tomorrow} other {in # days}}.", { days });
}

interface Props {
  readonly collection: readonly Puzzle[];
  readonly puzzle: Puzzle;
  /** When it was opened, if it was then the puzzle of the day. */
  readonly daily?: Moment;
}

export function PuzzleScreen({ collection, puzzle, daily }: Props): JSX.Element {
  const attempt = useMemo(() => new Attempt(puzzle), []);
  const solvedBefore = useMemo(() => isSolved(puzzle, progress.peek()), []);
  const wasDue = useMemo(() => duePuzzles([puzzle]).length > 0, []);
  useEffect(() => () => attempt.close(), []);
  // Any solution keeps the streak, even a copied one: it is for coming back, and a hard day should not end it.
  useSignalEffect(() => {
    if (daily && attempt.stage.value === "solved") noteDailySolved(puzzle.game, daily);
  });
  const goOn = (): void => {
    noteTried(puzzle, { endsStreak: false });
    const next = nextPuzzle(puzzle.game, collection, { puzzle, wasDue });
    if (next) goTo("puzzles", next.game, next.id);
    else {
      notify(t("There is no other unsolved puzzle of this theme and difficulty."), "next-screen");
      goTo("puzzles");
    }
  };
  const name = nameOf(puzzle, daily !== undefined, solvedBefore, wasDue);
  const mustReplay = awaitsReplay(attempt, daily !== undefined);
  const after = attempt.isOver.value && attempt.isLive.value ? afterWords(attempt, daily !== undefined) : "";
  return (
    <main class="game puzzle" data-stage={attempt.stage.value}>
      <GameBar setup={puzzle.setup} status={<span class="puzzle-name soft">{name}</span>} />
      <Task attempt={attempt} note={noteOn(attempt)}>
        {puzzle.origin === "collection" && <PuzzleRating puzzle={puzzle} />}
      </Task>
      <Board controller={attempt}>
        <VerdictMark stage={attempt.stage.value} />
      </Board>
      <MovePrompt moveInput={attempt.moveInput} words={promptWords(attempt, after)}>
        {mustReplay && (
          <button type="button" class="button primary" onClick={() => attempt.begin()}>
            {tc("a puzzle", "Play it")}
          </button>
        )}
        {attempt.isOver.value && !mustReplay && (
          <button type="button" class="button primary" aria-label={t("Next puzzle")} onClick={goOn}>
            {t("Next")}
          </button>
        )}
      </MovePrompt>
      <MoveEntry layout={attempt.layout} onMove={(text) => attempt.type(text)} />
      <MoveList history={attempt} />
      <ViewSwitch controller={attempt} />
      <Actions attempt={attempt} maySkip={!attempt.isOver.value || mustReplay} onNext={goOn} />
    </main>
  );
}
