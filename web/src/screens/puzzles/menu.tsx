// Choosing what to solve.
import "./menu.css";
import { Game, withGame } from "orrery-chess/game";
import type { Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../core/messages";
import { plainScene, type Scene } from "../../state/board/scene";
import { dayText } from "../../state/locale";
import { today } from "../../state/progress/calendar";
import { ratingText } from "../../state/progress/rating";
import { streak } from "../../state/progress/streak";
import { matching, type Puzzle, puzzleOfTheDay } from "../../state/puzzles/collection";
import { puzzleRatingHistory } from "../../state/puzzles/history";
import { duePuzzles, nextPuzzle } from "../../state/puzzles/next-puzzle";
import { ownPuzzles } from "../../state/puzzles/own-puzzles";
import { choose, isSolved, progress, solvedCount, unsolved } from "../../state/puzzles/progress";
import { bestRun } from "../../state/puzzles/run-scores";
import { taskWords } from "../../state/puzzles/text";
import {
  COMMON_THEMES,
  DIFFICULTIES,
  DIFFICULTY_NAMES,
  OWN_MISTAKES,
  ownThemes,
  type Theme,
} from "../../state/puzzles/themes";
import { goTo, linkTo } from "../../state/router";
import { streakWords } from "../../state/text";
import { titleOf } from "../../variants";
import { Icon } from "../../views/icon";
import { Picture } from "../board/board-view";
import { Choice } from "../parts/choice";
import { ICONS } from "../parts/icons";
import { Tallies } from "../parts/tallies";

function sceneToSolve({ setup, plies }: Puzzle): Scene {
  return withGame(new Game(setup), (game) => {
    game.play(plies[0]?.[0] ?? "");
    const position = game.positionAt();
    return { ...plainScene(game.layout, position), orientation: position.turn };
  });
}

function Daily({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const scene = useMemo(() => sceneToSolve(puzzle), [puzzle]);
  const { days, isSafe } = streak();
  // It may have come up on an earlier day, and the streak still needs it today.
  const solved = isSafe && isSolved(puzzle, progress.value);
  return (
    <a class="puzzle-daily" data-game={puzzle.game} href={linkTo("puzzles", puzzle.game, "daily")}>
      <Picture scene={scene} />
      <span class="puzzle-daily-words">
        <h2>{t("Puzzle of the day")}</h2>
        <span class="soft">{dayText(Date.now())}</span>
        {solved ? t("Solved. Come back tomorrow.") : taskWords(puzzle, scene.orientation)}
        {days > 0 && <strong>{streakWords(days)}</strong>}
      </span>
      <Icon path={solved ? ICONS.tick : ICONS.forward} />
    </a>
  );
}

interface Props {
  readonly game: Variant;
  readonly collection: readonly Puzzle[];
}

interface ThemeProps extends Props {
  /** Without a name, it is a mix of all. */
  readonly theme: Omit<Theme, "name"> & { readonly name: string | null };
  /** Those that the button leads to. */
  readonly puzzles: readonly Puzzle[];
}

function ThemeButton({ game, collection, theme: { name, title, about }, puzzles }: ThemeProps): JSX.Element {
  const left = unsolved(puzzles, progress.value).length;
  const due = duePuzzles(puzzles).length;
  const start = (): void => {
    choose({ theme: name });
    const puzzle = nextPuzzle(game, collection);
    if (puzzle) goTo("puzzles", game, puzzle.id);
  };
  const solved = puzzles.length - left;
  return (
    <button
      type="button"
      class="puzzle-theme"
      data-mixed={name === null}
      disabled={left + due === 0}
      onClick={start}
    >
      <strong>{title}</strong> <span>{about}</span>{" "}
      <small>
        {t("{solved} of {total} solved", { solved, total: puzzles.length })}
        {due > 0 && ` · ${t("{count} to try again", { count: due })}`}
      </small>
      <span class="puzzle-meter" aria-hidden="true">
        <span style={{ width: `${(100 * solved) / puzzles.length}%` }} />
      </span>
    </button>
  );
}

function RunLink({ game }: { game: Variant }): JSX.Element {
  const best = bestRun(game);
  return (
    <a class="puzzle-theme" href={linkTo("puzzles", game, "run")}>
      <strong>{t("Three-minute run")}</strong> <span>{t("As many as you can.")}</span>{" "}
      {best > 0 && <small>{t("Your best is {count}.", { count: best })}</small>}
    </a>
  );
}

export function PuzzleMenu(props: Props): JSX.Element {
  const { game, collection } = props;
  const { difficulty, streak: inARow, bestStreak } = progress.value;
  const daily = puzzleOfTheDay(collection, today());
  const own = ownPuzzles(game);
  const rating = puzzleRatingHistory(game).at(-1)?.after;
  const mix = { name: null, title: t("Start solving"), about: t("A mix of every theme.") };
  // Nothing is offered that has no puzzles.
  const button = (theme: ThemeProps["theme"], puzzles: readonly Puzzle[]): JSX.Element | false =>
    puzzles.length > 0 && <ThemeButton key={theme.name} {...props} theme={theme} puzzles={puzzles} />;
  const difficulties = DIFFICULTIES.filter(
    (each) => matching(collection, { theme: null, difficulty: each }).length > 0,
  );
  const groups = [
    [t("Only in {game}", { game: titleOf(game) }), ownThemes.of(game) ?? []],
    [t("As in any chess"), COMMON_THEMES],
  ] as const;
  return (
    <>
      {daily && <Daily key={daily} puzzle={daily} />}
      {button(mix, [...matching(collection, { theme: null, difficulty }), ...own])}
      <Tallies
        figures={[
          [t("Rating"), rating ? ratingText(rating) : "–"],
          [t("Solved"), solvedCount(game)],
          [t("In a row"), inARow],
          [t("Most in a row"), bestStreak],
        ]}
      />
      <div class="puzzle-themes">
        <RunLink game={game} />
        {button(OWN_MISTAKES, own)}
      </div>
      <Choice
        label={t("Difficulty")}
        options={[
          [null, t("For me")],
          ...difficulties.map((name) => [name, DIFFICULTY_NAMES[name]] as const),
        ]}
        value={difficulty}
        note={
          difficulty
            ? t("An engine's estimate: the lowest of the computer's levels that finds the whole solution.")
            : t("Your rating picks each puzzle.")
        }
        onChange={(chosen) => choose({ difficulty: chosen })}
      />
      {groups.map(([heading, themes]) => {
        const buttons = themes.map((theme) =>
          button(theme, matching(collection, { theme: theme.name, difficulty })),
        );
        return (
          buttons.some(Boolean) && (
            <section class="puzzle-themes" key={heading} aria-label={heading}>
              <h2>{heading}</h2>
              {buttons}
            </section>
          )
        );
      })}
    </>
  );
}
