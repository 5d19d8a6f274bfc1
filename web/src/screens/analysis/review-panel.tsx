import "./review-panel.css";
import type { Colour } from "orrery-chess/types";
import { VERDICTS, type Verdict } from "orrery-chess/walker";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import type { Analysis } from "../../state/analysis/analysis";
import { nameOf } from "../../state/analysis/players";
import type { Fault } from "../../state/analysis/review";
import { briefVerdictWords, verdictName } from "../../state/analysis/verdicts";
import { shownMove } from "../../state/notation";
import { reviews } from "../../state/progress/reviews";
import { linkTo } from "../../state/router";
import { colourName } from "../../state/text";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";
import { Graph } from "./graph";

const COUNTS: Readonly<Record<Verdict, (count: number) => string>> = {
  inaccuracy: (count) => t("{count, plural, one {# inaccuracy} other {# inaccuracies}}", { count }),
  mistake: (count) => t("{count, plural, one {# mistake} other {# mistakes}}", { count }),
  blunder: (count) => t("{count, plural, one {# blunder} other {# blunders}}", { count }),
};

function FaultRow({
  analysis: { treeCursor, answers, retry },
  fault,
}: {
  analysis: Analysis;
  fault: Fault;
}): JSX.Element {
  const move = `${treeCursor.numberOf(fault.ply)} ${shownMove(fault.step.move.san)}`;
  const isHidden = answers.hidden.value.has(fault.step);
  return (
    <li>
      <button type="button" class="fault" onClick={() => treeCursor.show(fault.step)}>
        <strong data-verdict={fault.verdict}>{move}</strong>{" "}
        {isHidden ? verdictName(fault) : briefVerdictWords(fault)}
      </button>
      {isHidden && (
        <IconButton
          icon={ICONS.rematch}
          label={t("Try {move} again", { move })}
          onClick={() => retry.begin(fault)}
        />
      )}
    </li>
  );
}

function PlayerReport({ analysis, colour }: { analysis: Analysis; colour: Colour }): JSX.Element {
  const name = nameOf(analysis.treeCursor.tree.study, colour);
  const faults =
    analysis.review.findings.value?.faults.filter(({ step }) => step.move.piece.colour === colour) ?? [];
  const [first] = faults;
  return (
    <div class="report" data-colour={colour}>
      <details>
        <summary>
          <span class="report-name">
            <span class="side-dot" data-colour={colour} role="img" aria-label={colourName(colour)} />
            <strong>{name}</strong>
          </span>
          <span class="report-counts">
            {VERDICTS.map((verdict) => {
              const count = faults.filter((fault) => fault.verdict === verdict).length;
              return (
                <span key={verdict} data-verdict={count > 0 ? verdict : undefined}>
                  {COUNTS[verdict](count)}{" "}
                </span>
              );
            })}
          </span>
        </summary>
        <ul>
          {faults.map((fault) => (
            <FaultRow key={fault.ply} analysis={analysis} fault={fault} />
          ))}
          {!first && <li class="soft">{t("Nothing to find fault with.")}</li>}
        </ul>
      </details>
      {first && (
        <button
          type="button"
          class="button"
          aria-label={t("Retry {colour, select, white {White's} other {Black's}} mistakes", { colour })}
          onClick={() => analysis.retry.begin(first)}
        >
          {t("Retry")}
        </button>
      )}
    </div>
  );
}

function Running({ analysis: { review } }: { analysis: Analysis }): JSX.Element {
  const share = review.progress.value ?? 0;
  return (
    <div class="review-offer">
      <label>
        {t("Reviewing the game… {percent}%", { percent: Math.floor(100 * share) })}
        <progress value={share} />
      </label>
      <button type="button" class="button" onClick={() => review.cancel()}>
        {t("Cancel")}
      </button>
    </div>
  );
}

function AnswersButton({ analysis: { answers } }: { analysis: Analysis }): JSX.Element | null {
  const anyHidden = answers.hidden.value.size > 0;
  if (!anyHidden && !answers.anyShown.value) return null;
  return (
    <button type="button" class="button" onClick={() => (anyHidden ? answers.showAll() : answers.hideAll())}>
      {anyHidden ? t("Show all the better moves") : t("Hide the better moves")}
    </button>
  );
}

function OwnPuzzlesLink({ analysis: { review } }: { analysis: Analysis }): JSX.Element | null {
  const found = review.ownGame && reviews.find(review.ownGame.id);
  if (!found || found.puzzles.length === 0) return null;
  return (
    <a class="button review-puzzles" href={linkTo("puzzles", found.game, "next", "own")}>
      {t("{count, plural, one {# new puzzle} other {# new puzzles}} from this game", {
        count: found.puzzles.length,
      })}
    </a>
  );
}

function Offer({ analysis }: { analysis: Analysis }): JSX.Element {
  const { review, treeCursor } = analysis;
  const empty = treeCursor.tree.watched.root.children.length === 0;
  const findings = review.findings.value;
  const invitation = empty
    ? t("Play or import a game, and the engine will find where it went wrong.")
    : findings
      ? t("The main line has moves that the review has not seen.")
      : t("The engine finds each player's inaccuracies, mistakes and blunders.");
  const failure = review.failure.value;
  const words = failure ? `${t("The review has stopped.")} ${failure}` : !findings?.complete && invitation;
  return (
    <div class="review-offer">
      <AnswersButton analysis={analysis} />
      {words && <p>{words}</p>}
      <button
        type="button"
        class={`button ${words ? "primary" : ""}`}
        disabled={empty}
        onClick={() => (findings ? review.start() : analysis.findTurningPoint())}
      >
        {findings ? t("Review again") : t("Review the game")}
      </button>
    </div>
  );
}

export function ReviewPanel({ analysis }: { analysis: Analysis }): JSX.Element {
  const { treeCursor, review } = analysis;
  const findings = review.findings.value;
  return (
    <section class="review" aria-label={t("Review of the game")}>
      {review.running.value ? (
        <Running analysis={analysis} />
      ) : (
        <>
          <OwnPuzzlesLink analysis={analysis} />
          {findings && (
            <>
              <Graph treeCursor={treeCursor} findings={findings} />
              <PlayerReport analysis={analysis} colour="white" />
              <PlayerReport analysis={analysis} colour="black" />
            </>
          )}
          <Offer analysis={analysis} />
        </>
      )}
    </section>
  );
}
