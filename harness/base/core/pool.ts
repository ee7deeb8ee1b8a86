/**
 * Calls `work` on each item in order, `width` at a time. After a failure it starts no more.
 * Which call ends first never shows: results are in the items' order, and the earliest item's error is thrown.
 */
export async function mapInParallel<T, R>(
  items: Iterable<T>,
  width: number,
  work: (item: T) => Promise<R>,
): Promise<R[]> {
  const queue = items[Symbol.iterator]();
  const started: Promise<R>[] = [];
  let hasFailed = false;
  async function drain(): Promise<void> {
    for (let next = queue.next(); !next.done && !hasFailed; next = queue.next()) {
      started.push(work(next.value));
      await started.at(-1)!.catch(() => (hasFailed = true));
    }
  }
  // Waiting for every lane means that no process is still running when the caller sees an error.
  await Promise.all(Array.from({ length: width }, drain));
  const results: R[] = [];
  for (const each of started) results.push(await each);
  return results;
}
