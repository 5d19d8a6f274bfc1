// A three-minute run: its start, the board, and the score.
import "./menu.css";
import type { Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../core/messages";
import type { Puzzle } from "../../state/puzzles/collection";
import { PENALTY_SECONDS, Run } from "../../state/puzzles/run";
import { bestRun } from "../../state/puzzles/run-scores";
import { promptWords } from "../../state/puzzles/text";
import { linkTo } from "../../state/router";
import { titleOf } from "../../variants";
import { Board } from "../board/board";
import { MoveEntry } from "../board/move-entry";
import { MovePrompt } from "../board/move-prompt";
import { ViewSwitch } from "../board/view-switch";
import { GameBar } from "../game/game-bar";
import { MoveList } from "../game/move-list";
import { Clock } from "../game/player";
import { Bar } from "../parts/bar";
import { Task, VerdictMark } from "./puzzle-parts";

/** A component of its own, so that only it is drawn again with each tick. */
const RunClock = ({ run }: { run: Run }): JSX.Element => (
  <Clock ms={run.leftMs.value} colour={run.solver} ticking />
);

function Running({ run }: { run: Run }): JSX.Element {
  const stage = run.stage.value;
  const words =
    stage === "wrong"
      ? t("That is not the move. It costs {seconds} seconds.", { seconds: PENALTY_SECONDS })
      : stage === "solved"
        ? t("Solved!")
        : promptWords(run);
  return (
    <main class="game puzzle" data-stage={stage}>
      <GameBar
        setup={run.puzzle.setup}
        status={<span class="puzzle-name soft">{t("Three-minute run")}</span>}
      />
      <Task attempt={run} note={t("{count} solved", { count: run.score.value })}>
        <RunClock run={run} />
      </Task>
      <Board controller={run}>
        <VerdictMark stage={stage} />
      </Board>
      <MovePrompt moveInput={run.moveInput} words={words} />
      <MoveEntry layout={run.layout} onMove={(text) => run.type(text)} />
      <MoveList history={run} />
      <ViewSwitch controller={run} />
    </main>
  );
}

function Score({ run }: { run: Run }): JSX.Element {
  const score = run.score.value;
  return (
    <p class="run-score" role="status">
      <b>{t("{count} solved", { count: score })}</b>{" "}
      {score > run.bestBefore ? t("That is your best run yet.") : t("Time is up.")}
    </p>
  );
}

function Missed({ puzzles }: { puzzles: readonly Puzzle[] }): JSX.Element {
  return (
    <section class="puzzle-themes">
      <h2>{t("Try the ones that you missed")}</h2>
      {puzzles.map(({ game, id }) => (
        <a key={id} class="button" href={linkTo("puzzles", game, id)}>
          {t("Puzzle {id}", { id })}
        </a>
      ))}
    </section>
  );
}

/** It outlasts the screen, so that Back from a missed puzzle returns to the list. */
let lastEnded: Run | undefined;

export function RunScreen({
  game,
  collection,
}: {
  game: Variant;
  collection: readonly Puzzle[];
}): JSX.Element {
  const [run, setRun] = useState<Run>();
  useEffect(() => () => run?.close(), [run]);
  if (run && !run.hasEnded.value) return <Running run={run} />;
  lastEnded = run ?? lastEnded;
  const ended = lastEnded?.puzzle.game === game ? lastEnded : undefined;
  const best = bestRun(game);
  return (
    <main class="sheet">
      <Bar title={t("Three-minute run")} status={<span class="soft">{titleOf(game)}</span>} />
      {ended && <Score run={ended} />}
      <p>
        {t(
          "Solve as many as you can. They start easy and get harder. A wrong move costs {seconds} seconds, and your rating is not at stake.",
          { seconds: PENALTY_SECONDS },
        )}{" "}
        {best > 0 && <strong>{t("Your best is {count}.", { count: best })}</strong>}
      </p>
      <button type="button" class="button primary" onClick={() => setRun(Run.start(collection))}>
        {ended ? t("Run again") : t("Start the run")}
      </button>
      {ended && ended.missed.value.length > 0 && <Missed puzzles={ended.missed.value} />}
    </main>
  );
}
