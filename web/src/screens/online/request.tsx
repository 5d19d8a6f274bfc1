// Something asked of the server by a button.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ConnectionLost, connection } from "../../state/online/connection";
import { failureWords } from "../../state/online/refusals";
import { ServerWait } from "./connection-badge";

export interface Request {
  readonly busy: boolean;
  /** A sentence, or empty. */
  readonly failure: string;
  start(work: (until: AbortSignal) => Promise<unknown>): void;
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

interface FormProps {
  readonly submit: string;
  readonly disabled?: boolean;
  readonly onSubmit: (until: AbortSignal) => Promise<unknown>;
  readonly children?: ComponentChildren;
}

/** Fields, and the one button that sends them. */
export function RequestForm({ submit, disabled, onSubmit, children }: FormProps): JSX.Element {
  const request = useRequest();
  const send = (event: Event): void => {
    event.preventDefault();
    if (!request.busy && !disabled) request.start(onSubmit);
  };
  return (
    <form class="request-form" onSubmit={send}>
      {children}
      <RequestState request={request} />
      <button type="submit" class="button primary" disabled={disabled || request.busy}>
        {submit}
      </button>
    </form>
  );
}

/** Several may share one request, whose state the caller shows. */
export function RequestButton({
  request,
  primary,
  work,
  children,
}: {
  request: Request;
  primary?: boolean;
  work: (until: AbortSignal) => Promise<unknown>;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      disabled={request.busy}
      onClick={() => request.start(work)}
    >
      {children}
    </button>
  );
}
