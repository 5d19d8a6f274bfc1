// Something asked of the server by a button.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../../state/notices";
import { capitalised } from "../../state/words";
import { ServerWait } from "./connection-badge";

interface Request {
  readonly busy: boolean;
  /** A sentence, or empty. */
  readonly failure: string;
  start(work: (until: AbortSignal) => Promise<void>): void;
}

/** It is given up when the screen is left. */
export function useRequest(): Request {
  const leaving = useMemo(() => new AbortController(), []);
  const [state, setState] = useState({ busy: false, failure: "" });
  useEffect(() => () => leaving.abort(), [leaving]);
  const start: Request["start"] = (work) => {
    setState({ busy: true, failure: "" });
    work(leaving.signal).then(
      () => setState({ busy: false, failure: "" }),
      (error: unknown) => setState({ busy: false, failure: `${capitalised(messageOf(error))}.` }),
    );
  };
  return { ...state, start };
}

export function RequestState({ request: { busy, failure } }: { request: Request }): JSX.Element | null {
  if (busy) return <ServerWait />;
  return failure ? (
    <p role="alert" class="failure">
      {failure}
    </p>
  ) : null;
}
