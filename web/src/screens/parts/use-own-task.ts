import { useEffect, useState } from "preact/hooks";
import { inOwnTask } from "../../state/browser/tasks";

/** Undefined until `work` has run. The rows of a long list use it, so that they are worked out one by one. */
export function useOwnTask<T>(work: () => T): T | undefined {
  const [outcome, setOutcome] = useState<() => T | undefined>(() => () => undefined);
  useEffect(() => {
    let isWanted = true;
    inOwnTask(() => (isWanted ? work() : undefined)).then(
      (result) => setOutcome(() => () => result),
      // Thrown while drawing, where the screen's error boundary sees it.
      (error: unknown) =>
        setOutcome(() => () => {
          throw error;
        }),
    );
    return () => {
      isWanted = false;
    };
  }, []);
  return outcome();
}
