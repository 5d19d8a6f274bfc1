// Long work, cut into short tasks so that the page can answer a tap between them.
let queue: Promise<unknown> = Promise.resolve();

/** Runs `work` in a task of its own, after all that was asked for earlier. */
export function inOwnTask<T>(work: () => T): Promise<T> {
  const done = queue.then(() => new Promise((resolve) => setTimeout(resolve))).then(work);
  queue = done.catch(() => undefined);
  return done;
}

export async function mapInTasks<T, U>(
  items: readonly T[],
  atOnce: number,
  convert: (item: T) => U,
): Promise<U[]> {
  const converted: U[] = [];
  for (let start = 0; start < items.length; start += atOnce)
    converted.push(...(await inOwnTask(() => items.slice(start, start + atOnce).map(convert))));
  return converted;
}
