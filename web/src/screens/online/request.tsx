// Something asked of the server by a button.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ConnectionLost, connection } from "../../state/online/connection";
import { failureWords } from "../../state/online/text";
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
  const [{ busy, error }, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const isConnected = connection.value === "connected";
  useEffect(() => () => leaving.abort(), [leaving]);
  useEffect(() => {
    if (isConnected && error instanceof ConnectionLost) setState({ busy });
  }, [isConnected]);
  const start: Request["start"] = (work) => {
    setState({ busy: true });
    work(leaving.signal).then(
      () => setState({ busy: false }),
      (failure: unknown) => setState({ busy: false, error: failure }),
    );
  };
  return { busy, failure: error ? failureWords(error) : "", start };
}

export function RequestState({ request: { busy, failure } }: { request: Request }): JSX.Element | null {
  if (busy) return <ServerWait />;
  return failure ? (
    <p role="alert" class="failure">
      {failure}
    </p>
  ) : null;
}
