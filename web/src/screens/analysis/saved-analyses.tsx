import "./saved-analyses.css";
import { readStudy } from "orrery-chess/pgn";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { hasPlayers, nameOf } from "../../state/analysis/players";
import {
  deleteAnalysis,
  isReadable,
  listedAnalyses,
  type SavedAnalysis,
  watchAnalyses,
} from "../../state/analysis/saved-analyses";
import { TreeCursor } from "../../state/analysis/tree-cursor";
import { plainScene, type Scene } from "../../state/board/scene";
import type { Unreadable } from "../../state/game/saved-games";
import { dateText } from "../../state/locale";
import { shownMove } from "../../state/notation";
import { messageOf } from "../../state/notices";
import { linkTo } from "../../state/router";
import { download, fileName, PGN_TYPE } from "../../state/share/export";
import { titleOf } from "../../variants";
import { Picture } from "../board/board-view";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";
import { SavedList } from "../parts/saved-list";
import { useOwnTask } from "../parts/use-own-task";

const OPENING_PLIES = 4;

interface Preview {
  readonly scene: Scene;
  readonly title: string;
  readonly detail: string;
}

/** What the list shows of an analysis, or why it cannot be opened. */
function preview({ pgn, shown }: SavedAnalysis): Preview | string {
  try {
    const study = readStudy(pgn);
    const treeCursor = new TreeCursor(study);
    const entries = treeCursor.tree.entries.peek();
    treeCursor.jump(entries[shown - 1]?.step ?? study.root);
    const scene = plainScene(treeCursor.layout, treeCursor.shown.peek());
    treeCursor.close();
    const opening = entries.filter(({ depth }) => depth === 0).slice(0, OPENING_PLIES);
    const detail = hasPlayers(study)
      ? t("{white} against {black}", { white: nameOf(study, "white"), black: nameOf(study, "black") })
      : opening.map(({ step }) => shownMove(step.move.san)).join(" ") || t("A position");
    return { scene, title: titleOf(study.setup.variant), detail };
  } catch (error) {
    return messageOf(error);
  }
}

function Row({ entry, onDelete }: { entry: SavedAnalysis | Unreadable; onDelete: () => void }): JSX.Element {
  const seen = useOwnTask(() => (isReadable(entry) ? preview(entry) : entry.problem));
  if (seen === undefined) return <li class="games-waiting" />;
  const name = typeof seen === "string" ? "analysis" : seen.scene.layout.variant;
  const save = (): void =>
    isReadable(entry)
      ? download(fileName(name, "pgn"), PGN_TYPE, entry.pgn)
      : download(fileName(name, "json"), "application/json", entry.text);
  return (
    <li>
      {isReadable(entry) && typeof seen !== "string" ? (
        <a href={linkTo("analysis", entry.id)}>
          <Picture scene={seen.scene} />
          <span>
            <strong>{seen.title}</strong>
            <span>{seen.detail}</span>
            <small class="soft">{dateText(entry.updated)}</small>
          </span>
        </a>
      ) : (
        <p>
          <strong>{t("This analysis cannot be opened.")}</strong> {String(seen)}
        </p>
      )}
      <IconButton icon={ICONS.download} label={t("Download this analysis")} onClick={save} />
      <IconButton icon={ICONS.bin} label={t("Delete this analysis")} onClick={onDelete} />
    </li>
  );
}

type Entry = SavedAnalysis | Unreadable;

/** The listed analyses, which follow other tabs, and a way to delete one. */
export function useAnalyses(): [readonly Entry[], (entry: Entry) => void] {
  const [entries, setEntries] = useState(listedAnalyses);
  useEffect(() => {
    const watching = new AbortController();
    watchAnalyses(() => setEntries(listedAnalyses()), watching.signal);
    return () => watching.abort();
  }, []);
  const remove = ({ id }: Entry): void => {
    deleteAnalysis(id);
    setEntries(listedAnalyses());
  };
  return [entries, remove];
}

/** A row is worked out once, so another version needs another row. */
const keyOf = (entry: Entry): string => `${entry.id} ${isReadable(entry) && entry.updated}`;

/** Nothing at all while there are none. */
export function SavedAnalyses({
  entries,
  onDelete,
}: {
  entries: readonly Entry[];
  onDelete: (entry: Entry) => void;
}): JSX.Element | null {
  if (entries.length === 0) return null;
  return (
    <section class="saved-analyses" aria-label={t("Your analyses")}>
      <h2>{t("Your analyses")}</h2>
      <SavedList
        entries={entries}
        question={t("Delete this analysis?")}
        more={t("Show older analyses")}
        warning={t("Its variations and comments cannot be brought back.")}
        row={(entry, askToDelete) => <Row key={keyOf(entry)} entry={entry} onDelete={askToDelete} />}
        onDelete={onDelete}
      />
    </section>
  );
}
