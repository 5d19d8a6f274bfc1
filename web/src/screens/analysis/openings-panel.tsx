import "./openings-panel.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../core/messages";
import type { Analysis } from "../../state/analysis/analysis";
import { ScoredLine } from "./scored-line";

interface Props {
  readonly analysis: Analysis;
  readonly onAskEngine: () => void;
}

function Lines({ analysis, onAskEngine }: Props): JSX.Element {
  const { explorer } = analysis;
  const lines = explorer.lines.value;
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.scrollTo(0, 0);
  }, [lines]);
  if (explorer.failure.value)
    return (
      <p role="alert">
        {explorer.failure.value}{" "}
        <button type="button" class="button" onClick={() => explorer.open()}>
          {t("Try again")}
        </button>
      </p>
    );
  if (explorer.hasOwnOptions || lines?.length === 0)
    return (
      <p class="soft">
        {explorer.hasOwnOptions
          ? t("Openings are known only for the usual rules.")
          : t("The known openings do not reach this position.")}{" "}
        <button type="button" class="button" onClick={onAskEngine}>
          {t("Ask the engine")}
        </button>
      </p>
    );
  if (!lines) return <p class="soft">{t("Loading…")}</p>;
  return (
    <div class="opening-lines" ref={list}>
      {lines.map((line, rank) => (
        <ScoredLine key={rank} analysis={analysis} line={line} onPlay={(uci) => explorer.play(uci)} />
      ))}
    </div>
  );
}

export function OpeningsPanel(props: Props): JSX.Element {
  return (
    <section class="openings" aria-label={t("Openings")}>
      <header>
        <h2>{t("Openings: an engine’s opinion")}</h2>
        <small>{t("+ favours White")}</small>
      </header>
      <Lines {...props} />
    </section>
  );
}
