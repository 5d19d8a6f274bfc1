// The thread that searches. It looks at its messages between slices, so a newer one ends a search at once.
import { Engine, type Finding, type Question } from "./engine";
import { fetchLibrary } from "./library";

/** A request without a question only stops the search. */
export interface Request {
  readonly id: number;
  readonly wasmUrl: string;
  readonly question?: Question;
}

export type Reply = { readonly id: number } & ({ readonly finding: Finding } | { readonly error: string });

let engine: Promise<Engine> | undefined;
let latest = 0;

// Unlike a timer, a message to oneself is neither delayed nor slowed in a hidden tab.
function letMessagesIn(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

async function answer(id: number, wasmUrl: string, question: Question): Promise<Finding | undefined> {
  engine ??= fetchLibrary(wasmUrl).then(() => new Engine());
  const search: Generator<undefined, Finding | undefined> = (await engine).search(question);
  while (id === latest) {
    const step = search.next();
    if (step.done) return step.value;
    await letMessagesIn();
  }
  return search.return(undefined).value;
}

const reply = (message: Reply): void => self.postMessage(message);

self.onmessage = ({ data: { id, wasmUrl, question } }: MessageEvent<Request>): void => {
  latest = id;
  if (!question) return;
  answer(id, wasmUrl, question).then(
    (finding) => finding && reply({ id, finding }),
    (error: unknown) => reply({ id, error: error instanceof Error ? error.message : String(error) }),
  );
};
