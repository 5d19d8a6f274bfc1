import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { COURSES, TAUGHT, type Taught } from "../../state/learn/courses";
import type { Step } from "../../state/learn/lesson";
import { isDone, stepsLeft } from "../../state/learn/progress";
import { startFirstGame, Tutor } from "../../state/learn/tutor";
import { linkTo, path } from "../../state/router";
import { TITLES } from "../../state/text";
import { Icon } from "../../views/icon";
import { Bar } from "../parts/bar";
import { Dialog } from "../parts/dialog";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";
import { ExerciseFrame } from "./exercise-frame";

function StepList({ tutor, onPick }: { tutor: Tutor; onPick: (step: Step) => void }): JSX.Element {
  return (
    <ol class="step-list">
      {tutor.course.map((step, index) => (
        <li key={step.id}>
          <button
            type="button"
            class="button quiet"
            aria-current={step === tutor.step.value}
            onClick={() => onPick(step)}
          >
            <span class="soft">{index + 1}</span>
            {step.title}
            {isDone(tutor.variant, step) && (
              <>
                <Icon path={ICONS.tick} />
                <span class="unseen">
                  {/* Translators: read aloud after the title of a step. */ t(", done")}
                </span>
              </>
            )}
          </button>
        </li>
      ))}
    </ol>
  );
}

function Brief({ tutor }: { tutor: Tutor }): JSX.Element {
  const [step, solved] = [tutor.step.value, tutor.solved.value];
  return (
    <>
      <div class="pips" aria-hidden="true">
        {tutor.course.map((each) => (
          <span key={each.id} data-done={isDone(tutor.variant, each)} data-current={each === step} />
        ))}
      </div>
      <p class="brief-text">{solved ? step.moral : step.text}</p>
      <p class="brief-goal">
        <Icon path={solved ? ICONS.tick : ICONS.target} />
        {solved ? t("Well done!") : tutor.task.value.ask}
      </p>
      <StepList tutor={tutor} onPick={(picked) => tutor.begin(picked)} />
    </>
  );
}

function Farewell({ variant, onPick }: { variant: Taught; onPick: (step: Step) => void }): JSX.Element {
  const left = stepsLeft(variant);
  const [skipped] = left;
  const total = COURSES[variant].length;
  return (
    <>
      <p>
        {skipped
          ? t("You have done {done} of the {total} steps.", { done: total - left.length, total })
          : t("You know every rule of {game}.", { game: TITLES[variant] })}{" "}
        {t("Level 1 is a gentle opponent, and you can ask for a hint or take a move back.")}
      </p>
      <div class="next-things">
        <button type="button" class="button primary" onClick={() => startFirstGame(variant)}>
          {t("Play level 1")}
        </button>
        {skipped && (
          <button type="button" class="button" onClick={() => onPick(skipped)}>
            {t("Back to “{step}”", { step: skipped.title })}
          </button>
        )}
        <a class="button" href={linkTo("practise")}>
          {t("Practise mates")}
        </a>
        {TAUGHT.filter((other) => other !== variant).map((other) => (
          <a key={other} class="button" href={linkTo("learn", other)}>
            {t("Learn {game}", { game: TITLES[other] })}
          </a>
        ))}
      </div>
    </>
  );
}

/** Without a step, the course goes on from the first that is not done. */
export function LessonScreen({ variant, step: asked }: { variant: Taught; step?: Step }): JSX.Element {
  const first = (): Step => asked ?? stepsLeft(variant)[0] ?? COURSES[variant][0];
  const [tutor] = useState(() => new Tutor(variant, first()));
  const [dialog, setDialog] = useState<"steps" | "farewell" | null>(null);
  const begin = (step: Step): void => {
    setDialog(null);
    tutor.begin(step);
  };
  // Steps rename the address unseen by the router, which keeps this screen if its first address is entered again.
  useLayoutEffect(() => {
    if (first() !== tutor.step.peek()) begin(first());
  }, [path.value]);

  const [step, solved, next] = [tutor.step.value, tutor.solved.value, tutor.next.value];
  const place = t("Step {number} of {total}", {
    number: tutor.course.indexOf(step) + 1,
    total: tutor.course.length,
  });
  const close = (): void => setDialog(null);
  return (
    <ExerciseFrame
      exercise={tutor}
      solved={solved}
      bar={
        <Bar title={step.title} status={<small class="soft">{`${TITLES[variant]} · ${place}`}</small>}>
          <IconButton icon={ICONS.list} label={t("All steps")} onClick={() => setDialog("steps")} />
        </Bar>
      }
      brief={<Brief tutor={tutor} />}
    >
      <button
        type="button"
        class="button quiet"
        disabled={!solved && !tutor.mayMove.value}
        onClick={() => (solved ? begin(step) : tutor.showMe())}
      >
        <Icon path={solved ? ICONS.undo : ICONS.hint} />
        {solved ? t("Again") : t("Show me")}
      </button>
      <button
        type="button"
        class={solved ? "button primary" : "button"}
        onClick={() => (next ? begin(next) : setDialog("farewell"))}
      >
        {solved ? (next ? t("Next") : t("Finish")) : t("Skip")}
      </button>
      {dialog === "steps" && (
        <Dialog title={t("Learn {game}", { game: TITLES[variant] })} onClose={close}>
          <StepList tutor={tutor} onPick={begin} />
          <div class="buttons">
            <button type="button" class="button" onClick={() => startFirstGame(variant)}>
              {t("Play level 1")}
            </button>
            <a class="button" href={linkTo("rules", variant)}>
              {t("Read the rules")}
            </a>
          </div>
        </Dialog>
      )}
      {dialog === "farewell" && (
        <Dialog title={t("Ready for a game?")} onClose={close}>
          <Farewell variant={variant} onPick={begin} />
        </Dialog>
      )}
    </ExerciseFrame>
  );
}
