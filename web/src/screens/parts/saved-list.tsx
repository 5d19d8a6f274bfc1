// A list of things that the browser keeps, shown a page at a time. It asks before one is deleted.
import "../games-screen.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { Confirm } from "./dialog";

const PAGE_SIZE = 20;

interface Props<T> {
  readonly entries: readonly T[];
  /** The button that shows the next page. */
  readonly more: string;
  /** Asked before one is deleted. */
  readonly question: string;
  /** What deleting one loses. */
  readonly warning: string;
  readonly row: (entry: T, askToDelete: () => void) => JSX.Element;
  readonly onDelete: (entry: T) => void;
}

export function SavedList<T>({ entries, more, question, warning, row, onDelete }: Props<T>): JSX.Element {
  const [count, setCount] = useState(PAGE_SIZE);
  const [doomed, setDoomed] = useState<T | null>(null);
  return (
    <>
      <ul class="games">{entries.slice(0, count).map((entry) => row(entry, () => setDoomed(entry)))}</ul>
      {entries.length > count && (
        <button type="button" class="button" onClick={() => setCount(count + PAGE_SIZE)}>
          {more}
        </button>
      )}
      {doomed !== null && (
        <Confirm
          title={question}
          detail={warning}
          yes={t("Delete")}
          no={t("Keep it")}
          onYes={() => onDelete(doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </>
  );
}
