import "./openings-panel.css";
import { isUnusual } from "orrery-chess/unusual-options";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import type { Analysis } from "../../state/analysis/analysis";
import { fetchedOpenings, fetchOpenings } from "../../state/analysis/openings";
import { messageOf } from "../../state/notices";
import { ScoredLine } from "./scored-line";

function Lines({ analysis }: { analysis: Analysis }): JSX.Element {
  const { variant } = analysis.layout;
  const { fen } = analysis.treeCursor.shown.value;
  const [tree, setTree] = useState(fetchedOpenings(variant));
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(() => {
    if (!tree && !failure) fetchOpenings(variant).then(setTree, (error) => setFailure(messageOf(error)));
  }, [failure]);
  const lines = useMemo(() => tree?.linesFrom(fen), [tree, fen]);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.scrollTo(0, 0);
  }, [fen]);
  if (failure)
    return (
      <p role="alert">
        {failure}{" "}
        <button type="button" class="button" onClick={() => setFailure(null)}>
          {t("Try again")}
        </button>
      </p>
    );
  if (!lines) return <p class="soft">{t("Loading…")}</p>;
  if (lines.length === 0)
    return (
      <p class="soft">{t("The known openings do not reach this position. Go back, or ask the engine.")}</p>
    );
  return (
    <div class="opening-lines" ref={list}>
      {lines.map((line, rank) => (
        <ScoredLine key={rank} analysis={analysis} line={line} />
      ))}
    </div>
  );
}

export function OpeningsPanel({ analysis }: { analysis: Analysis }): JSX.Element {
  const hasOwnOptions = useMemo(() => isUnusual(analysis.treeCursor.tree.study.setup), [analysis]);
  return (
    <section class="openings" aria-label={t("Openings")}>
      <h2>{t("Openings: an engine’s opinion")}</h2>
      {hasOwnOptions ? (
        <p class="soft">{t("Openings are known only for the usual rules.")}</p>
      ) : (
        <Lines analysis={analysis} />
      )}
    </section>
  );
}
