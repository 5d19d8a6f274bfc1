// The page's end of the worker. One question is open at a time: its promise resolves to null if the search is
// stopped, or another takes its place.

import type { Solution } from "orrery-chess/ending-tables";
import type { BestLine, Finding, LinesQuestion, Played, Question } from "orrery-chess/engine";
import type { Setup } from "orrery-chess/types";
import { lookedUp, t } from "./messages";
import type { Job, Message, Request, Reviewed } from "./worker";

interface Waiting {
  readonly id: number;
  readonly asker: object;
  progress?(progress: unknown): void;
  resolve(result: unknown): void;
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
  started.onerror = (): void => fail(t("It could not be loaded. Check your connection, or reload the page."));
  started.onmessage = ({ data }: MessageEvent<Message>): void => {
    if (data.id !== waiting?.id) return;
    if ("error" in data) fail(lookedUp(data.error));
    else if ("progress" in data) waiting.progress?.(data.progress);
    else waiting.resolve(data.finding);
  };
  return started;
}

function send(job: Job = {}): void {
  waiting?.resolve(null);
  waiting = undefined;
  const request: Request = { id: ++lastId, ...job };
  worker?.postMessage(request);
}

function ask<Result, Progress>(
  asker: object,
  job: Job,
  progress?: (progress: Progress) => void,
): Promise<Result | null> {
  return new Promise((resolve, reject) => {
    worker ??= startWorker();
    send(job);
    waiting = { id: lastId, asker, progress, resolve, reject };
  });
}

export const think = (asker: object, question: Question): Promise<Finding | null> => ask(asker, { question });

export const findLines = (
  asker: object,
  question: LinesQuestion,
  onProgress?: (lines: BestLine[]) => void,
): Promise<BestLine[] | null> => ask(asker, { lines: question }, onProgress);

export const reviewGame = (
  asker: object,
  question: Played,
  onProgress: (share: number) => void,
): Promise<Reviewed | null> => ask(asker, { review: question }, onProgress);

/**
 * Looks an ending up, and first builds its table if that takes only seconds: any of three pieces does, any on
 * the sphere, and orthodox ones without pawns. Also null for a position that no such table holds.
 */
export const probe = (asker: object, setup: Setup, moves: readonly string[]): Promise<Solution | null> =>
  ask(asker, { probe: { setup, moves } });

/** Writes the last review into a game's PGN. */
export const annotateGame = (asker: object, pgn: string): Promise<string | null> =>
  ask(asker, { annotate: pgn });

/** Leaves another's search alone: the next screen may have asked for one before the last is closed. */
export function stopThinking(asker: object): void {
  if (waiting?.asker === asker) send();
}
