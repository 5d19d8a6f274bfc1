import "./practice.css";
import type { Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { type Ending, endings } from "../../state/learn/endings";
import { mateWords, Practice, type Stage } from "../../state/learn/practice";
import { isMastered } from "../../state/progress/endings";
import { linkTo } from "../../state/router";
import { titleOf } from "../../variants";
import { PieceIcon } from "../../views/flat/piece-icon";
import { Icon } from "../../views/icon";
import { Action } from "../board/action";
import { Bar } from "../parts/bar";
import { ICONS } from "../parts/icons";
import { ExerciseFrame } from "./exercise-frame";

export function EndingsScreen(): JSX.Element {
  return (
    <main class="sheet">
      <Bar title={t("Practise mates")} />
      <p class="endings-note">
        {t(
          "You get a won position against a bare king. These endings are solved, so the defence is perfect, and you are told whenever there was a faster way.",
        )}{" "}
        {t("Mate without a hint or an undo to master one.")}
      </p>
      {endings.variants.map((variant) => (
        <section key={variant} class="endings" aria-label={titleOf(variant)}>
          <h2>{titleOf(variant)}</h2>
          {endings.of(variant)?.list.map((ending) => (
            <a key={ending.id} href={linkTo("practise", variant, ending.id)}>
              <div class="endings-pieces">
                {ending.pieces.map((role, index) => (
                  <PieceIcon key={index} colour="white" role={role} />
                ))}
              </div>
              <span>
                <strong>{ending.title}</strong>{" "}
                <span class="soft">{isMastered(variant, ending) ? t("Mastered.") : ending.summary}</span>
              </span>
              <Icon path={isMastered(variant, ending) ? ICONS.tick : ICONS.forward} />
            </a>
          ))}
          {endings.of(variant)?.note && <p class="endings-note soft small">{endings.of(variant)?.note}</p>}
        </section>
      ))}
    </main>
  );
}

export function PracticeScreen({ variant, ending }: { variant: Variant; ending: Ending }): JSX.Element {
  const [practice] = useState(() => new Practice(variant, ending));
  // Not before the last screen has closed, since that stops whatever the computer is doing.
  useEffect(() => practice.newPosition(), [practice]);
  const stage = practice.stage.value;
  const goals: Readonly<Record<Stage, string>> = {
    preparing: t("Solving the ending. One moment…"),
    playing: mateWords(practice.movesToMate.value),
    mated: t("Checkmate. Well done!"),
    drawn: t("It is a draw now."),
    failed: t("The ending could not be solved."),
  };
  return (
    <ExerciseFrame
      exercise={practice}
      solved={stage === "mated"}
      bar={
        <Bar
          title={ending.title}
          status={<small class="soft">{`${titleOf(variant)} · ${t("Practice")}`}</small>}
        >
          <a
            class="button quiet"
            href={linkTo("practise")}
            aria-label={t("All endings")}
            title={t("All endings")}
          >
            <Icon path={ICONS.list} />
          </a>
        </Bar>
      }
      brief={
        <>
          <p class="brief-text">{ending.advice}</p>
          <p class="brief-goal">
            <Icon path={stage === "mated" ? ICONS.tick : ICONS.target} />
            {goals[stage]}
          </p>
        </>
      }
    >
      <div class="actions practice-actions" data-stage={stage}>
        <Action
          icon={ICONS.undo}
          label={t("Undo")}
          disabled={stage === "preparing" || practice.moves.value.length === 0}
          onClick={() => practice.undo()}
        />
        <Action
          icon={ICONS.hint}
          label={t("Hint")}
          disabled={!practice.mayMove.value}
          onClick={() => practice.showHint()}
        />
        <Action
          icon={ICONS.rematch}
          label={t("Another")}
          disabled={stage === "preparing"}
          onClick={() => practice.newPosition()}
        />
      </div>
    </ExerciseFrame>
  );
}
