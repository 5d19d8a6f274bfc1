import type { Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { courseOf, courses } from "../../state/learn/courses";
import type { Step } from "../../state/learn/lesson";
import { LessonController, startFirstGame } from "../../state/learn/lesson-controller";
import { isDone, stepsLeft } from "../../state/learn/progress";
import { linkTo, path } from "../../state/router";
import { titleOf } from "../../variants";
import { Icon } from "../../views/icon";
import { Bar } from "../parts/bar";
import { Dialog } from "../parts/dialog";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";
import { ExerciseFrame } from "./exercise-frame";

function StepList({
  lesson,
  onPick,
}: {
  lesson: LessonController;
  onPick: (step: Step) => void;
}): JSX.Element {
  return (
    <ol class="step-list">
      {lesson.course.map((step, index) => (
        <li key={step.id}>
          <button
            type="button"
            class="button quiet"
            aria-current={step === lesson.step.value}
            onClick={() => onPick(step)}
          >
            <span class="soft">{index + 1}</span>
            {step.title}
            {isDone(lesson.variant, step) && (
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

function Instructions({ lesson }: { lesson: LessonController }): JSX.Element {
  const [step, solved] = [lesson.step.value, lesson.solved.value];
  return (
    <>
      <div class="pips" aria-hidden="true">
        {lesson.course.map((each) => (
          <span key={each.id} data-done={isDone(lesson.variant, each)} data-current={each === step} />
        ))}
      </div>
      <p class="brief-text">{solved ? step.summary : step.text}</p>
      <p class="brief-goal">
        <Icon path={solved ? ICONS.tick : ICONS.target} />
        {solved ? t("Well done!") : lesson.task.value.ask}
      </p>
      <StepList lesson={lesson} onPick={(picked) => lesson.begin(picked)} />
    </>
  );
}

function CourseEnd({ variant, onPick }: { variant: Variant; onPick: (step: Step) => void }): JSX.Element {
  const left = stepsLeft(variant);
  const [skipped] = left;
  const total = courseOf(variant).length;
  return (
    <>
      <p>
        {skipped
          ? t("You have done {done} of the {total} steps.", { done: total - left.length, total })
          : t("You know every rule of {game}.", { game: titleOf(variant) })}{" "}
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
        {courses.variants
          .filter((other) => other !== variant)
          .map((other) => (
            <a key={other} class="button" href={linkTo("learn", other)}>
              {t("Learn {game}", { game: titleOf(other) })}
            </a>
          ))}
      </div>
    </>
  );
}

/** Without a step, the course goes on from the first that is not done. */
export function LessonScreen({ variant, step: asked }: { variant: Variant; step?: Step }): JSX.Element {
  const first = (): Step => asked ?? stepsLeft(variant)[0] ?? courseOf(variant)[0];
  const [lesson] = useState(() => new LessonController(variant, first()));
  const [dialog, setDialog] = useState<"steps" | "end" | null>(null);
  const begin = (step: Step): void => {
    setDialog(null);
    lesson.begin(step);
  };
  // Steps rename the address unseen by the router, which keeps this screen if its first address is entered again.
  useLayoutEffect(() => {
    if (first() !== lesson.step.peek()) begin(first());
  }, [path.value]);

  const [step, solved, next] = [lesson.step.value, lesson.solved.value, lesson.next.value];
  const place = t("Step {number} of {total}", {
    number: lesson.course.indexOf(step) + 1,
    total: lesson.course.length,
  });
  const close = (): void => setDialog(null);
  return (
    <ExerciseFrame
      exercise={lesson}
      solved={solved}
      bar={
        <Bar title={step.title} status={<small class="soft">{`${titleOf(variant)} · ${place}`}</small>}>
          <IconButton icon={ICONS.list} label={t("All steps")} onClick={() => setDialog("steps")} />
        </Bar>
      }
      brief={<Instructions lesson={lesson} />}
    >
      <button
        type="button"
        class="button quiet"
        disabled={!solved && !lesson.mayMove.value}
        onClick={() => (solved ? begin(step) : lesson.showMe())}
      >
        <Icon path={solved ? ICONS.undo : ICONS.hint} />
        {solved ? t("Again") : t("Show me")}
      </button>
      <button
        type="button"
        class={solved ? "button primary" : "button"}
        onClick={() => (next ? begin(next) : setDialog("end"))}
      >
        {solved ? (next ? t("Next") : t("Finish")) : t("Skip")}
      </button>
      {dialog === "steps" && (
        <Dialog title={t("Learn {game}", { game: titleOf(variant) })} onClose={close}>
          <StepList lesson={lesson} onPick={begin} />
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
      {dialog === "end" && (
        <Dialog title={t("Ready for a game?")} onClose={close}>
          <CourseEnd variant={variant} onPick={begin} />
        </Dialog>
      )}
    </ExerciseFrame>
  );
}
