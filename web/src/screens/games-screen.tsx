import "./games-screen.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t, tx } from "../core/messages";
import { mapInTasks } from "../state/browser/tasks";
import type { GameRecord } from "../state/game/record";
import {
  deleteGame,
  gameIds,
  isBlank,
  isReadable,
  latestFirst,
  loadGame,
  type Unreadable,
} from "../state/game/saved-games";
import { type Summary, summarise } from "../state/game/summary";
import { dateText } from "../state/locale";
import { hasServer, mayHaveOnlineGames } from "../state/online/has-server";
import { linkTo } from "../state/router";
import { download, downloadAll } from "../state/share/export";
import { titleOf } from "../variants";
import { Icon } from "../views/icon";
import { SavedAnalyses, useAnalyses } from "./analysis/saved-analyses";
import { Picture } from "./board/board-view";
import { OnlineGames } from "./online/my-games";
import { Bar } from "./parts/bar";
import { IconButton } from "./parts/icon-button";
import { ICONS } from "./parts/icons";
import { SavedList } from "./parts/saved-list";
import { useOwnTask } from "./parts/use-own-task";

type SavedGame = GameRecord | Unreadable;

const GAMES_READ_AT_ONCE = 50;

async function playedGames(): Promise<SavedGame[]> {
  return latestFirst(await mapInTasks(gameIds(), GAMES_READ_AT_ONCE, loadGame)).filter(
    (entry) => !isReadable(entry) || !isBlank(entry),
  );
}

function GameRow({ summary, onDelete }: { summary: Summary; onDelete: () => void }): JSX.Element {
  const { id, setup, updated } = summary.record;
  // Replaying a game and drawing its board are each long enough for one task.
  const isPictureDue = useOwnTask(() => true);
  return (
    <li>
      <a href={linkTo("game", id)}>
        {isPictureDue ? <Picture scene={summary.scene} /> : <span class="picture" />}
        <span>
          <strong>{titleOf(setup.variant)}</strong>
          <span>{summary.state}</span>
          <small class="soft">
            {summary.players} · {dateText(updated)}
          </small>
        </span>
      </a>
      <IconButton icon={ICONS.bin} label={t("Delete this game")} onClick={onDelete} />
    </li>
  );
}

function UnreadableRow({ game, onDelete }: { game: Unreadable; onDelete: () => void }): JSX.Element {
  const save = (): void => download(`orrery-${game.id}.json`, "application/json", game.text);
  return (
    <li>
      <p>
        <strong>{t("This game cannot be opened.")}</strong> {game.problem}
      </p>
      <IconButton icon={ICONS.download} label={t("Download what is kept of it")} onClick={save} />
      <IconButton icon={ICONS.bin} label={t("Delete this game")} onClick={onDelete} />
    </li>
  );
}

function Row({ game, onDelete }: { game: SavedGame; onDelete: () => void }): JSX.Element {
  const summary = useOwnTask(() => summarise(game));
  if (!summary) return <li class="games-waiting" />;
  return "record" in summary ? (
    <GameRow summary={summary} onDelete={onDelete} />
  ) : (
    <UnreadableRow game={summary} onDelete={onDelete} />
  );
}

function GamesScreen(): JSX.Element {
  const [games, setGames] = useState<readonly SavedGame[] | null>(null);
  const [downloading, setDownloading] = useState(false);
  useEffect(() => void playedGames().then(setGames), []);
  const [analyses, removeAnalysis] = useAnalyses();
  const hasAny = games !== null && games.length + analyses.length > 0;
  const remove = (deleted: SavedGame): void => {
    deleteGame(deleted.id);
    setGames(games?.filter((game) => game !== deleted) ?? null);
  };
  const saveAll = (): void => {
    setDownloading(true);
    // Another tab may have played on since the list was made.
    void playedGames()
      .then((latest) => downloadAll([...latest, ...analyses]))
      .finally(() => setDownloading(false));
  };
  return (
    <main class="sheet">
      <Bar title={t("Your games")} />
      {hasAny && (
        <div class="games-keep">
          <p class="soft">
            {t(
              "Games are kept in this browser only, and a browser may clear them. Download those you care about.",
            )}
          </p>
          <button type="button" class="button" disabled={downloading} onClick={saveAll}>
            <Icon path={ICONS.download} />
            {t("Download all as PGN")}
          </button>
          <a class="button" href={linkTo("backup")}>
            {t("Back up")}
          </a>
        </div>
      )}
      {games && !hasAny && !(hasServer && mayHaveOnlineGames()) && (
        <p>
          {tx("No games on this device yet. <link>Start one</link>, and it will be kept here.", {
            link: (words) => <a href={linkTo()}>{words}</a>,
          })}
        </p>
      )}
      {games && games.length > 0 && (
        <SavedList
          entries={games}
          question={t("Delete this game?")}
          more={t("Show older games")}
          warning={t("It cannot be brought back.")}
          row={(game, askToDelete) => <Row key={game.id} game={game} onDelete={askToDelete} />}
          onDelete={remove}
        />
      )}
      {games && hasServer && <OnlineGames />}
      {games && <SavedAnalyses entries={analyses} onDelete={removeAnalysis} />}
    </main>
  );
}

export const screenAt = (): JSX.Element => <GamesScreen />;
