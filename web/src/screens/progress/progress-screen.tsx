// How far the player has come in one game, and where to go from there.
import "./progress.css";
import type { RatedGame, RatingStep } from "orrery-chess/rating";
import type { Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { unfinishedRatedGame } from "../../state/game/new-game";
import { courses } from "../../state/learn/courses";
import { endings } from "../../state/learn/endings";
import { noteEarlierResults } from "../../state/progress/earlier-results";
import { RATED_VARIANTS, ratingHistory, ratingText } from "../../state/progress/rating";
import { results, resultsIn } from "../../state/progress/results";
import { recentMisses } from "../../state/progress/reviews";
import { streak } from "../../state/progress/streak";
import { puzzleRatingHistory } from "../../state/puzzles/history";
import { ownPuzzles } from "../../state/puzzles/own-puzzles";
import { loadProgress, solvedCount } from "../../state/puzzles/progress";
import { bestRun } from "../../state/puzzles/run-scores";
import { OWN_MISTAKES, ownThemes } from "../../state/puzzles/themes";
import { linkTo, renameTo } from "../../state/router";
import { DEFAULT_VARIANT } from "../../variants";
import { OpponentRow } from "../home-next";
import { LearnRows } from "../learn/learn-rows";
import { GameChoice } from "../parts/game-choice";
import { ICONS } from "../parts/icons";
import { LinkList, LinkRow } from "../parts/link-list";
import { RatingGraph, type RatingPoint } from "../parts/rating-graph";
import { TabScreen } from "../parts/tabs";
import { Tallies } from "../parts/tallies";
import { LevelRecord } from "./level-record";

interface Props {
  readonly variant: Variant;
}

const pointsOf = (steps: readonly RatingStep<RatedGame>[]): RatingPoint[] =>
  steps.flatMap(({ at, before, after }, index) =>
    (index === 0 ? [before, after] : [after]).map(({ rating }) => ({ at, rating })),
  );

function GameRating({ variant }: Props): JSX.Element {
  const played = resultsIn(variant);
  const steps = ratingHistory(played);
  const rating = steps.at(-1)?.after;
  const beaten = Math.max(0, ...played.map(({ level, score }) => (score === 1 ? level : 0)));
  const notes = [
    t("The scale is Orrery's own."),
    rating?.provisional && t("The question mark goes after about ten games."),
    unfinishedRatedGame(variant) && t("Your unfinished game counts as a loss for now."),
  ];
  return (
    <LinkList title={t("Against the computer")}>
      <Tallies
        figures={[
          [t("Rating"), rating ? ratingText(rating) : "–"],
          [t("Rated games"), steps.length],
          [t("Best level beaten"), beaten || "–"],
        ]}
      />
      <RatingGraph points={pointsOf(steps)} />
      {rating && <p class="soft small">{notes.filter(Boolean).join(" ")}</p>}
      <OpponentRow variant={variant} />
      {!played.at(-1)?.rated && (
        <LinkRow
          icon={ICONS.review}
          title={t("Play rated")}
          note={rating ? undefined : t("One game gives you a first rating.")}
          to={linkTo("rated", variant)}
        />
      )}
    </LinkList>
  );
}

function Misses({ variant }: Props): JSX.Element {
  const { games, faults, timesMissed } = recentMisses(variant);
  const themes = (ownThemes.of(variant) ?? [])
    .filter(({ name }) => timesMissed(name) > 0)
    .sort((a, b) => timesMissed(b.name) - timesMissed(a.name));
  const own = ownPuzzles(variant).length;
  return (
    <LinkList title={t("What you tend to miss")}>
      <p class="soft small">
        {games > 0
          ? t(
              "Your last {games, plural, one {reviewed game} other {# reviewed games}} had {faults, plural, =0 {no mistakes} one {# mistake} other {# mistakes}}.",
              { games, faults },
            )
          : t(
              "Press Review after a game. What you overlooked shows here, and your mistakes become puzzles.",
            )}{" "}
        {faults > 0 && own === 0 && t("A mistake becomes a puzzle if only one move was good.")}
      </p>
      {themes.map(({ name, title }) => (
        <LinkRow
          key={name}
          icon={ICONS.eye}
          title={title}
          note={t("Missed {count, plural, one {once} other {# times}}. Practise it.", {
            count: timesMissed(name),
          })}
          to={linkTo("puzzles", variant, "next", name)}
        />
      ))}
      {own > 0 && (
        <LinkRow
          icon={ICONS.puzzle}
          title={OWN_MISTAKES.title}
          note={t("{count, plural, one {# puzzle} other {# puzzles}}", { count: own })}
          to={linkTo("puzzles", variant, "next", OWN_MISTAKES.name)}
        />
      )}
      <LinkRow icon={ICONS.games} title={t("Your games")} to={linkTo("games")} />
    </LinkList>
  );
}

function Puzzles({ variant }: Props): JSX.Element {
  const steps = puzzleRatingHistory(variant);
  const rating = steps.at(-1)?.after;
  return (
    <LinkList title={t("Puzzles")}>
      <Tallies
        figures={[
          [t("Rating"), rating ? ratingText(rating) : "–"],
          [t("Solved"), solvedCount(variant)],
          [t("Best run"), bestRun(variant)],
          [t("Longest streak"), streak().best],
        ]}
      />
      <RatingGraph points={pointsOf(steps)} />
      <LinkRow icon={ICONS.puzzle} title={t("Solve the next one")} to={linkTo("puzzles", variant, "next")} />
    </LinkList>
  );
}

function ProgressScreen({ named }: { named?: string }): JSX.Element {
  const [variant, setVariant] = useState(() => {
    loadProgress();
    const candidates = [
      named,
      ...results.entries
        .peek()
        .map(({ game }) => game)
        .reverse(),
    ];
    return candidates.find((each) => each && RATED_VARIANTS.includes(each)) ?? DEFAULT_VARIANT;
  });
  useEffect(() => void noteEarlierResults(), []);
  const change = (chosen: Variant): void => {
    setVariant(chosen);
    renameTo("progress", chosen);
  };
  return (
    <TabScreen tab="progress">
      <GameChoice games={RATED_VARIANTS} game={variant} onChange={change} />
      <GameRating variant={variant} />
      <Misses variant={variant} />
      <Puzzles variant={variant} />
      <LinkList title={t("Learn")}>
        <LearnRows variant={variant} />
      </LinkList>
      <LinkList title={t("Your record")}>
        <p class="soft small">{t("Rated and casual games from the usual start.")}</p>
        <LevelRecord variant={variant} />
      </LinkList>
      <LinkRow
        icon={ICONS.download}
        title={t("Backup")}
        note={t("All of this is kept only in this browser.")}
        to={linkTo("backup")}
      />
    </TabScreen>
  );
}

export const prepare = (): Promise<unknown> =>
  Promise.all([courses.fetch(), endings.fetch(), ownThemes.fetch()]);

export const screenAt = ([, named]: readonly string[]): JSX.Element => <ProgressScreen named={named} />;
