// What the first screen offers someone who has been here before: a game to go on with or the next opponent, and
// today's puzzle.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../core/messages";
import { gameToContinue } from "../state/game/continue";
import { startAgainst, unfinishedRatedGame } from "../state/game/new-game";
import { courses } from "../state/learn/courses";
import { hasStarted } from "../state/learn/progress";
import { nextOpponent, RATED_VARIANTS } from "../state/progress/rating";
import { results, resultsIn } from "../state/progress/results";
import { solvedDays, streak } from "../state/progress/streak";
import { linkTo } from "../state/router";
import { readStored } from "../state/storage/storage";
import { streakWords } from "../state/text";
import { DEFAULT_VARIANT, descriptorOf, titleOf } from "../variants";
import { ICONS } from "./parts/icons";
import { LinkRow } from "./parts/link-list";

function DailyRow({ variant }: { variant: string }): JSX.Element {
  const { days, isSafe } = streak();
  return (
    <LinkRow
      icon={ICONS.flame}
      title={t("Today's puzzle")}
      note={days > 0 ? streakWords(days) : t("Start a streak")}
      isDone={isSafe}
      to={isSafe ? linkTo("puzzles", variant) : linkTo("puzzles", variant, "daily")}
    />
  );
}

/** `continued` is the game that is offered already. */
export function OpponentRow({
  variant,
  continued,
}: {
  variant: string;
  continued?: string;
}): JSX.Element | null {
  const next = nextOpponent(resultsIn(variant));
  const unfinished = unfinishedRatedGame(variant);
  if (!next || (unfinished && unfinished === continued)) return null;
  const game = descriptorOf(variant).shortTitle;
  if (unfinished)
    return (
      <LinkRow
        icon={ICONS.target}
        title={t("Finish your rated game")}
        note={game}
        to={linkTo("game", unfinished)}
      />
    );
  return (
    <LinkRow
      icon={ICONS.target}
      title={t("Play level {level}", { level: next.level })}
      note={next.rated ? `${game} · ${t("rated")}` : game}
      to={() => startAgainst(variant, next)}
    />
  );
}

export function WhatNext(): JSX.Element | null {
  const latest = useMemo(gameToContinue, []);
  const lastOf = (entries: readonly { game: string }[]): string | undefined =>
    entries.filter(({ game }) => RATED_VARIANTS.includes(game)).at(-1)?.game;
  const played = lastOf(results.entries.value);
  const puzzled = lastOf(solvedDays.entries.value);
  const learnt = courses.variants.find(hasStarted);
  if (!latest && !played && !puzzled && !learnt && readStored("orrery.puzzles") === null) return null;
  const begun = lastOf(latest ? [{ game: latest.record.setup.variant }] : []);
  return (
    <section class="what-next" aria-label={t("What next")}>
      {latest && (
        <div class="resume">
          <LinkRow
            icon={ICONS.play}
            title={t("Continue {game}", { game: titleOf(latest.record.setup.variant) })}
            note={latest.record.rated ? t("Rated: a loss until you finish it") : latest.state}
            to={linkTo("game", latest.record.id)}
          />
        </div>
      )}
      <DailyRow variant={puzzled ?? played ?? begun ?? learnt ?? DEFAULT_VARIANT} />
      {played && <OpponentRow variant={played} continued={latest?.record.id} />}
    </section>
  );
}
