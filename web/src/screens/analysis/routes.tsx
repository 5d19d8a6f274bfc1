import { readStudy } from "orrery-chess/pgn";
import { studyOf } from "orrery-chess/study";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../core/messages";
import { Analysis } from "../../state/analysis/analysis";
import { asksForReview } from "../../state/analysis/autosave";
import { asksForExplorer } from "../../state/analysis/explorer";
import { isReadable, loadAnalysis } from "../../state/analysis/saved-analyses";
import { chosenSetup } from "../../state/game/new-game";
import { messageOf } from "../../state/notices";
import { unpackStudy, viewpointIn } from "../../state/share/link";
import { DEFAULT_VARIANT, isVariant } from "../../variants";
import { ErrorScreen } from "../parts/error-screen";
import { AnalysisScreen } from "./analysis-screen";

function openSaved(id: string): Analysis {
  const saved = loadAnalysis(id);
  if (isReadable(saved)) return new Analysis(readStudy(saved.pgn), saved, saved);
  throw new Error(
    saved?.problem ??
      t("It is not kept in this browser. To open an analysis on another device, use its Share button."),
  );
}

/** The analysis, or why it cannot be opened. */
function open(steps: readonly string[]): Analysis | string {
  const [name, subject = "", ...rest] = steps;
  try {
    if (name === "analysis") return openSaved(subject);
    const variant = subject || DEFAULT_VARIANT;
    if (!isVariant(variant)) return new Analysis(unpackStudy(subject), viewpointIn(rest));
    // Openings are known only for the usual options.
    return new Analysis(
      studyOf(asksForExplorer(steps) ? { variant } : chosenSetup(variant)),
      viewpointIn(rest),
    );
  } catch (error) {
    return messageOf(error);
  }
}

// Saving changes the address unseen, so a visit to the first one again has the same steps in a new array.
function OpenedAnalysis({ steps }: { steps: readonly string[] }): JSX.Element {
  const analysis = useMemo(() => open(steps), [steps]);
  const reviewing = asksForReview(steps);
  useEffect(() => {
    if (typeof analysis === "string") return;
    if (reviewing) analysis.findTurningPoint();
    return () => analysis.close();
  }, [analysis]);
  if (typeof analysis === "string") return <ErrorScreen title={t("No analysis to open")} detail={analysis} />;
  return <AnalysisScreen key={analysis} analysis={analysis} firstTab={reviewing ? "review" : "moves"} />;
}

export const screenAt = (steps: readonly string[]): JSX.Element => <OpenedAnalysis steps={steps} />;
