import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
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
  const settled = stage === "solved" || stage === "revealed";
  const next = retry.next.value;
  const button = (label: string, onClick: () => void, primary = false): JSX.Element => (
    <button type="button" class={primary ? "button primary" : "button"} onClick={onClick}>
      {label}
    </button>
  );
  const headings = {
    asking: "Try it again",
    checking: "Try it again",
    wrong: "Not that one",
    solved: "That is better",
    revealed: "The answer",
  };
  return (
    <section class="retry" aria-label="Try it again" data-stage={stage}>
      <h2 ref={heading} tabIndex={-1}>
        {headings[stage]}
      </h2>
      <div class="buttons">
        {stage === "wrong" && button("Try another", () => retry.begin(fault), true)}
        {!settled && button("Show the answer", () => retry.reveal())}
        {next && button("Next mistake", () => retry.begin(next), settled)}
        {button("Finish", () => retry.end(), settled && !next)}
      </div>
    </section>
  );
}
