import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../core/messages";
import type { Retry } from "../../state/analysis/retry";

/** Stands in for the other panels, which would give the answer away. */
export function RetryPanel({ retry }: { retry: Retry }): JSX.Element | null {
  const heading = useRef<HTMLHeadingElement>(null);
  const attempt = retry.attempt.value;
  // The button that had the focus may have gone.
  useEffect(() => {
    if (!document.activeElement?.closest(".game-board, .move-entry"))
      heading.current?.focus({ preventScroll: true });
  }, [attempt?.stage]);
  if (!attempt) return null;
  const { stage, fault } = attempt;
  const settled = !retry.unsolved.value;
  const next = retry.next.value;
  const button = (label: string, onClick: () => void, primary = false): JSX.Element => (
    <button type="button" class={primary ? "button primary" : "button"} onClick={onClick}>
      {label}
    </button>
  );
  const headings = {
    asking: t("Try it again"),
    checking: t("Try it again"),
    wrong: t("Not that one"),
    solved: t("That is better"),
    revealed: t("The answer"),
  };
  return (
    <section class="retry" aria-label={t("Try it again")} data-stage={stage}>
      <h2 ref={heading} tabIndex={-1}>
        {headings[stage]}
      </h2>
      <div class="buttons">
        {stage === "wrong" && button(t("Try another"), () => retry.begin(fault), true)}
        {!settled && button(t("Show the answer"), () => retry.reveal())}
        {next && button(t("Next mistake"), () => retry.begin(next), settled)}
        {button(t("Finish"), () => retry.end(), settled && !next)}
      </div>
    </section>
  );
}
