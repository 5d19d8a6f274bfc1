import type { Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { messageOf, notify } from "../../state/notices";
import { dayOf, now } from "../../state/progress/calendar";
import {
  fetchCollection,
  fetchedCollection,
  fetchWithdrawn,
  type Puzzle,
  puzzleOfTheDay,
} from "../../state/puzzles/collection";
import { nextPuzzle } from "../../state/puzzles/next-puzzle";
import { ownPuzzles } from "../../state/puzzles/own-puzzles";
import { choose, loadProgress, progress } from "../../state/puzzles/progress";
import { ownThemes } from "../../state/puzzles/themes";
import { linkTo, renameTo, replaceWith } from "../../state/router";
import { Bar } from "../parts/bar";
import { GameChoice } from "../parts/game-choice";
import { TabScreen } from "../parts/tabs";
import { PuzzleMenu } from "./menu";
import { PuzzleScreen } from "./puzzle-screen";
import { RunScreen } from "./run-screen";

function Fetching({ fetch }: { fetch: () => Promise<unknown> }): JSX.Element {
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(() => {
    if (failure === null) fetch().catch((error) => setFailure(messageOf(error)));
  }, [failure]);
  if (failure === null) return <p role="status">{t("Fetching the puzzles…")}</p>;
  return (
    <div role="alert">
      <p>{failure}</p>
      <button type="button" class="button primary" onClick={() => setFailure(null)}>
        {t("Try again")}
      </button>
    </div>
  );
}

const Waiting = ({ fetch }: { fetch: () => Promise<unknown> }): JSX.Element => (
  <main class="sheet">
    <Bar title={t("Puzzles")} />
    <Fetching fetch={fetch} />
  </main>
);

function Missing(): JSX.Element {
  return (
    <main class="sheet">
      <Bar title={t("No puzzle to open")} />
      <p>
        {t("No puzzle has this address. It may have been cut short, or come from another version of Orrery.")}
      </p>
      <div class="buttons">
        <a class="button" href={linkTo("puzzles")}>
          {t("All puzzles")}
        </a>
      </div>
    </main>
  );
}

interface Props {
  readonly game: Variant;
  readonly collection: readonly Puzzle[];
}

/** Goes on to a puzzle of the theme, at the player's rating. */
function Next({ game, collection, theme }: Props & { theme?: string }): null {
  useEffect(() => {
    choose({ theme: theme ?? null, difficulty: null });
    const puzzle = nextPuzzle(game, collection);
    if (!puzzle) notify(t("There is no other unsolved puzzle of this theme and difficulty."), "next-screen");
    replaceWith("puzzles", game, ...(puzzle ? [puzzle.id] : []));
  }, []);
  return null;
}

function OnePuzzle({ game, collection, id }: Props & { id: string }): JSX.Element {
  const opened = useMemo(now, []);
  const ofTheDay = puzzleOfTheDay(collection, dayOf(opened));
  const [withdrawn, setWithdrawn] = useState<readonly Puzzle[]>();
  const puzzle = useMemo(() => {
    if (id === "daily") return ofTheDay;
    return [...collection, ...(withdrawn ?? []), ...ownPuzzles(game)].find((each) => each.id === id);
  }, [withdrawn]);
  if (!puzzle)
    return withdrawn ? <Missing /> : <Waiting fetch={() => fetchWithdrawn(game).then(setWithdrawn)} />;
  return (
    <PuzzleScreen collection={collection} puzzle={puzzle} daily={puzzle === ofTheDay ? opened : undefined} />
  );
}

function Puzzles({ steps: [, named, id, theme] }: { steps: readonly string[] }): JSX.Element {
  const [, setFetches] = useState(0);
  // An address that names a game also chooses it for the list.
  const addressed = useMemo(() => {
    const game = ownThemes.variants.find((name) => name === named);
    if (!game) loadProgress();
    // The day's puzzle leads on to the mix, since an earlier day's theme may have run out.
    else choose(id === "daily" ? { game, theme: null } : { game });
    return game;
  }, []);
  const game = named && (id || !addressed) ? addressed : progress.value.game;
  if (!game) return <Missing />;
  const collection = fetchedCollection(game);
  const fetch = (): Promise<void> => fetchCollection(game).then(() => setFetches((count) => count + 1));
  const changeGame = (chosen: Variant): void => {
    choose({ game: chosen });
    renameTo("puzzles");
  };
  if (!id)
    return (
      <TabScreen tab="puzzles">
        <GameChoice games={ownThemes.variants} game={game} onChange={changeGame} />
        {collection ? (
          <PuzzleMenu game={game} collection={collection} />
        ) : (
          <Fetching key={game} fetch={fetch} />
        )}
      </TabScreen>
    );
  if (!collection) return <Waiting fetch={fetch} />;
  if (id === "run") return <RunScreen game={game} collection={collection} />;
  if (id === "next") return <Next game={game} collection={collection} theme={theme} />;
  return <OnePuzzle game={game} collection={collection} id={id} />;
}

export const prepare = (): Promise<void> => ownThemes.fetch();

export const screenAt = (steps: readonly string[]): JSX.Element => <Puzzles steps={steps} />;
