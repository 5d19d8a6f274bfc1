// The thread that searches. It looks at its messages between slices, so a newer one ends a search at once.
import { Engine, type Finding, type LinesQuestion, type Played, type Question } from "orrery-chess/engine";
import { fetchLibrary } from "orrery-chess/library";
import { MAX_LEVEL } from "orrery-chess/types";
import { Networks, REVIEW_PATIENCE_MS } from "./networks";

/** At most one of these. A request with none only stops the search. */
export interface Job {
  readonly question?: Question;
  readonly lines?: LinesQuestion;
  readonly review?: Played;
  readonly probe?: Played;
  /** PGN, for the last review to be written into. */
  readonly annotate?: string;
}

export interface Request extends Job {
  readonly id: number;
}

/** The last word on a job: what its method of `Engine` returned. */
export type Reply<Found = Finding> = { readonly id: number } & (
  | { readonly finding: Found }
  | { readonly error: string }
);

export interface Reviewed {
  /** The game's network could not be had, so the hand-made evaluation judged. */
  readonly isRough: boolean;
}

export type Message = Reply<unknown> | { readonly id: number; readonly progress: unknown };

type Work = Generator<(() => unknown) | undefined, unknown>;

const PROGRESS_MS = 200;

const networks = new Networks(NETWORK_URLS);
let engine: Promise<Engine> | undefined;
let latest = 0;

const reply = (message: Message): void => self.postMessage(message);

// Unlike a timer, a message to oneself is neither delayed nor slowed in a hidden tab.
function letMessagesIn(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

function* reviewing(ready: Engine, game: Played): Generator<(() => number) | undefined, Reviewed> {
  yield* ready.review(game);
  return { isRough: networks.lacks(game.setup.variant) };
}

function begin(ready: Engine, { question, lines, review, probe }: Job): Work | undefined {
  if (question) return ready.search(question);
  if (probe) return ready.probe(probe);
  return lines ? ready.lines(lines) : review && reviewing(ready, review);
}

// The lower levels keep the hand-made evaluation.
const networkSearchIn = ({ question, lines, review }: Job): Played | undefined =>
  question?.level === MAX_LEVEL ? question : (lines ?? review);

async function answer({ id, ...job }: Request): Promise<void> {
  engine ??= fetchLibrary(ENGINE_URL).then(() => new Engine());
  const ready = await engine;
  if (job.annotate) return reply({ id, finding: ready.annotate(job.annotate) });
  const variant = networkSearchIn(job)?.setup.variant;
  const network = variant && (await networks.fetch(variant, job.review && REVIEW_PATIENCE_MS));
  if (id !== latest) return;
  if (network) networks.load(ready, variant, network);
  const work = begin(ready, job);
  if (!work) return;
  for (let toldAt = Number.NEGATIVE_INFINITY; id === latest; await letMessagesIn()) {
    const step = work.next();
    if (step.done) return reply({ id, finding: step.value });
    if (step.value && performance.now() - toldAt >= PROGRESS_MS) {
      reply({ id, progress: step.value() });
      toldAt = performance.now();
    }
  }
  work.return(undefined);
}

self.onmessage = ({ data }: MessageEvent<Request>): void => {
  latest = data.id;
  answer(data).catch((error: unknown) =>
    reply({ id: data.id, error: error instanceof Error ? error.message : String(error) }),
  );
};
