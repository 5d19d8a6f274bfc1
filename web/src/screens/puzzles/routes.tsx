import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../core/messages";
import type { Variant } from "../../core/types";
import { messageOf } from "../../state/notices";
import {
  fetchCollection,
  fetchedCollection,
  type Puzzle,
  puzzleOfTheDay,
} from "../../state/puzzles/collection";
import { choose, loadProgress, progress } from "../../state/puzzles/progress";
import { ownThemes } from "../../state/puzzles/themes";
import { today } from "../../state/puzzles/today";
import { linkTo } from "../../state/router";
import { Bar } from "../parts/bar";
import { GameChoice, PuzzleMenu } from "./menu";
import { PuzzleScreen } from "./puzzle-screen";

interface FetchProps {
  readonly game: Variant;
  readonly onFetched: () => void;
}

function Fetching({ game, onFetched }: FetchProps): JSX.Element {
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(() => {
    if (failure === null) fetchCollection(game).then(onFetched, (error) => setFailure(messageOf(error)));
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

const find = (puzzles: readonly Puzzle[], id: string): Puzzle | undefined =>
  id === "daily" ? puzzleOfTheDay(puzzles, today()) : puzzles.find((puzzle) => puzzle.id === id);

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

function Puzzles({ steps: [, named, id] }: { steps: readonly string[] }): JSX.Element {
  const [, setFetches] = useState(0);
  // An address that names a game also chooses it for the list.
  const addressed = useMemo(() => {
    const game = ownThemes.variants.find((name) => name === named);
    if (game) choose({ game });
    else loadProgress();
    return game;
  }, []);
  const game = named && (id || !addressed) ? addressed : progress.value.game;
  const puzzles = game && fetchedCollection(game);
  const puzzle = useMemo(() => (puzzles && id ? find(puzzles, id) : undefined), [puzzles]);
  if (!game || (puzzles && id && !puzzle)) return <Missing />;
  if (puzzles && puzzle) {
    // Midnight does not take a puzzle away from its solver, but it is then no longer the day's.
    const daily = id === "daily" && puzzle === find(puzzles, id);
    return <PuzzleScreen puzzles={puzzles} puzzle={puzzle} daily={daily} />;
  }
  return (
    <main class="sheet">
      <Bar title={t("Puzzles")} />
      {!id && <GameChoice game={game} />}
      {puzzles ? (
        <PuzzleMenu game={game} puzzles={puzzles} />
      ) : (
        <Fetching key={game} game={game} onFetched={() => setFetches((count) => count + 1)} />
      )}
    </main>
  );
}

export const prepare = (): Promise<void> => ownThemes.fetch();

export const screenAt = (steps: readonly string[]): JSX.Element => <Puzzles steps={steps} />;
