// Choosing what to solve.
import "./menu.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Game, withGame } from "../../core/game";
import { t } from "../../core/messages";
import type { Variant } from "../../core/types";
import { plainScene, type Scene } from "../../state/board/scene";
import { matching, type Puzzle, puzzleOfTheDay } from "../../state/puzzles/collection";
import { choose, isSolved, nextPuzzle, progress, unsolved } from "../../state/puzzles/progress";
import { taskWords } from "../../state/puzzles/text";
import {
  COMMON_THEMES,
  DIFFICULTIES,
  DIFFICULTY_NAMES,
  ownThemes,
  type Theme,
} from "../../state/puzzles/themes";
import { today } from "../../state/puzzles/today";
import { goTo, linkTo, renameTo } from "../../state/router";
import { titleOf } from "../../variants";
import { Icon } from "../../views/icon";
import { Picture } from "../board/board-view";
import { Choice } from "../parts/choice";
import { ICONS } from "../parts/icons";

// Translators: the BCP 47 tag of the language in which dates are written.
const DATE_LOCALE = t("en-GB");

export function GameChoice({ game }: { game: Variant }): JSX.Element {
  const change = (chosen: Variant): void => {
    choose({ game: chosen });
    renameTo("puzzles");
  };
  return (
    <Choice
      label={t("Game")}
      options={ownThemes.variants.map((name) => [name, titleOf(name)])}
      value={game}
      onChange={change}
    />
  );
}

function sceneToSolve({ game: variant, fen, plies }: Puzzle): Scene {
  return withGame(new Game({ variant, fen }), (game) => {
    game.play(plies[0]?.[0] ?? "");
    const position = game.positionAt();
    return { ...plainScene(game.layout, position), orientation: position.turn };
  });
}

function Daily({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const scene = useMemo(() => sceneToSolve(puzzle), [puzzle]);
  const solved = isSolved(puzzle, progress.value);
  return (
    <a class="puzzle-daily" data-game={puzzle.game} href={linkTo("puzzles", puzzle.game, "daily")}>
      <Picture scene={scene} />
      <span class="puzzle-daily-words">
        <h2>{t("Puzzle of the day")}</h2>
        <span class="soft">{today().toLocaleDateString(DATE_LOCALE, { day: "numeric", month: "long" })}</span>
        {solved ? t("Solved. Come back tomorrow.") : taskWords(puzzle, scene.orientation)}
      </span>
      <Icon path={solved ? ICONS.tick : ICONS.forward} />
    </a>
  );
}

interface ThemeProps {
  readonly puzzles: readonly Puzzle[];
  readonly name: string | null;
  readonly title: string;
  readonly about: string;
}

function ThemeButton({ puzzles, name, title, about }: ThemeProps): JSX.Element {
  const all = matching(puzzles, { theme: name, difficulty: progress.value.difficulty });
  const left = unsolved(all, progress.value).length;
  const start = (): void => {
    choose({ theme: name });
    const puzzle = nextPuzzle(puzzles);
    if (puzzle) goTo("puzzles", puzzle.game, puzzle.id);
  };
  const count =
    all.length === 0
      ? t("None at this difficulty")
      : t("{solved} of {total} solved", { solved: all.length - left, total: all.length });
  return (
    <button
      type="button"
      class="puzzle-theme"
      data-mixed={name === null}
      disabled={left === 0}
      onClick={start}
    >
      <strong>{title}</strong> <span>{about}</span> <small>{count}</small>
      <span class="puzzle-meter" aria-hidden="true">
        <span style={{ width: `${(100 * (all.length - left)) / Math.max(1, all.length)}%` }} />
      </span>
    </button>
  );
}

export function PuzzleMenu({ game, puzzles }: { game: Variant; puzzles: readonly Puzzle[] }): JSX.Element {
  const now = progress.value;
  const daily = puzzleOfTheDay(puzzles, today());
  const occurs = (theme: Theme): boolean => puzzles.some(({ themes }) => themes.includes(theme));
  const groups = [
    [t("Only in {game}", { game: titleOf(game) }), (ownThemes.of(game) ?? []).filter(occurs)],
    [t("As in any chess"), COMMON_THEMES.filter(occurs)],
  ] as const;
  const tallies = [
    [t("Streak"), now.streak],
    [t("Best streak"), now.bestStreak],
    [t("Solved"), puzzles.length - unsolved(puzzles, now).length],
  ] as const;
  return (
    <>
      {daily && <Daily key={daily} puzzle={daily} />}
      <ThemeButton
        puzzles={puzzles}
        name={null}
        title={t("Start solving")}
        about={t("A mix of every theme.")}
      />
      <dl class="puzzle-tallies">
        {tallies.map(([name, count]) => (
          <div key={name}>
            <dt class="soft small">{name}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      <Choice
        label={t("Difficulty")}
        options={[[null, t("Any")], ...DIFFICULTIES.map((name) => [name, DIFFICULTY_NAMES[name]] as const)]}
        value={now.difficulty}
        note={t("An engine's estimate: the lowest of the computer's levels that finds the whole solution.")}
        onChange={(difficulty) => choose({ difficulty })}
      />
      {groups.map(([heading, themes]) => (
        <section class="puzzle-themes" key={heading} aria-label={heading}>
          <h2>{heading}</h2>
          {themes.map(({ name, title, about }) => (
            <ThemeButton key={name} puzzles={puzzles} name={name} title={title} about={about} />
          ))}
        </section>
      ))}
    </>
  );
}
