// The page's end of the worker. One question is open at a time.
import type { Finding, Question } from "./engine";
import type { Reply, Request } from "./worker";

interface Waiting {
  readonly id: number;
  resolve(finding: Finding | null): void;
  reject(error: Error): void;
}

let worker: Worker | undefined;
let waiting: Waiting | undefined;
let lastId = 0;

// The next question then gets a fresh worker.
function fail(reason: string): void {
  worker?.terminate();
  worker = undefined;
  waiting?.reject(new Error(reason));
  waiting = undefined;
}

function startWorker(): Worker {
  const started = new Worker(WORKER_URL, { type: "module" });
  started.onerror = (): void => fail("It could not be loaded.");
  started.onmessage = ({ data }: MessageEvent<Reply>): void => {
    if (data.id !== waiting?.id) return;
    if ("error" in data) fail(data.error);
    else waiting.resolve(data.finding);
  };
  return started;
}

function send(question?: Question): void {
  waiting?.resolve(null);
  waiting = undefined;
  const request: Request = { id: ++lastId, wasmUrl: new URL(WASM_URL, document.baseURI).href, question };
  worker?.postMessage(request);
}

/** Resolves to null if the search is stopped, or another takes its place. */
export function think(question: Question): Promise<Finding | null> {
  return new Promise((resolve, reject) => {
    worker ??= startWorker();
    send(question);
    waiting = { id: lastId, resolve, reject };
  });
}

export const stopThinking = (): void => send();
