// The question that settles a move, with a button and a key for each answer.

import { levelName } from "orrery-chess/cells";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t, tc } from "../../core/messages";
import type { Answer, MoveInput, Question } from "../../state/board/move-input";
import { announce } from "../../state/notices";
import { roleName } from "../../state/text";
import { PieceIcon } from "../../views/flat/piece-icon";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";
import { PromptText } from "./prompt-text";

const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function lookOf(
  question: Question,
  { level, moves: [move] }: Answer,
): { label: string; face?: ComponentChildren } {
  if (question === "level")
    return {
      label: tc("board in Space", "Level {level}", { level: levelName(level) }),
      face: levelName(level),
    };
  if (question !== "promotion" || !move?.promotion)
    return { label: question === "warning" ? t("Play anyway") : t("Play it") };
  return {
    label: roleName(move.promotion),
    face: <PieceIcon colour={move.piece.colour} role={move.promotion} />,
  };
}

/** True if the key was for the question. In the move box only the arrows are, and only while it is empty. */
function takeKey(
  { key, target, altKey, ctrlKey, metaKey }: KeyboardEvent,
  moveInput: MoveInput,
  buttons: HTMLElement[],
): boolean {
  const field =
    target instanceof Element ? target.closest<HTMLInputElement>("input, textarea, dialog") : null;
  if (altKey || ctrlKey || metaKey || (field && (!field.closest(".move-entry") || field.value))) return false;
  const step = ARROWS[key];
  if (step) {
    const at = target instanceof HTMLElement ? buttons.indexOf(target) : -1;
    buttons.at(at < 0 ? 0 : (at + step) % buttons.length)?.focus();
  } else if (key === "Escape") {
    moveInput.clear();
  } else {
    return !field && moveInput.answer(key);
  }
  return true;
}

export function MoveQuestion({
  moveInput,
  question,
  words,
}: {
  moveInput: MoveInput;
  question: Question;
  words: string;
}): JSX.Element {
  const group = useRef<HTMLFieldSetElement>(null);
  const answers = moveInput.answers.value.map((answer) => ({ ...answer, ...lookOf(question, answer) }));
  useLayoutEffect(() => {
    const buttons = (): HTMLElement[] => [...(group.current?.querySelectorAll("button") ?? [])];
    const press = (event: KeyboardEvent): void => {
      if (!takeKey(event, moveInput, buttons())) return;
      event.preventDefault();
      event.stopPropagation();
    };
    const before = document.activeElement;
    const byKeyboard = before instanceof HTMLElement && before.matches(":focus-visible");
    // Someone who is typing may type the answer too. Anyone else on the keyboard is taken to the buttons, where a
    // second Enter must not overrule a warning.
    const isTyping = byKeyboard && before.closest(".move-entry") && ["level", "promotion"].includes(question);
    if (byKeyboard && !isTyping)
      buttons()
        .at(question === "warning" ? -1 : 0)
        ?.focus();
    else announce(`${words} ${answers.map(({ label }) => label).join(", ")}.`);
    addEventListener("keydown", press, true);
    return () => {
      removeEventListener("keydown", press, true);
      if (byKeyboard) before.focus({ preventScroll: true });
    };
  }, []);
  return (
    <fieldset class="prompt asking" data-question={question} ref={group} aria-label={words}>
      <PromptText>{words}</PromptText>
      {answers.map(({ label, face, moves }) => (
        <button
          type="button"
          key={label}
          class={question === "level" || question === "confirm" ? "button primary" : "button"}
          aria-label={label}
          onClick={() => moveInput.choose(moves)}
        >
          {face ?? label}
        </button>
      ))}
      <IconButton icon={ICONS.close} label={t("Cancel the move")} onClick={() => moveInput.clear()} />
    </fieldset>
  );
}
