/** Calls `work` on each item in order, `width` at a time. After a failure it starts no more. */
export async function forEachInParallel<T>(
  items: Iterable<T>,
  width: number,
  work: (item: T) => Promise<void>,
): Promise<void> {
  const queue = items[Symbol.iterator]();
  const errors: unknown[] = [];
  async function drain(): Promise<void> {
    for (let next = queue.next(); !next.done && errors.length === 0; next = queue.next()) {
      await work(next.value).catch((error: unknown) => errors.push(error));
    }
  }
  // Waiting for every lane means that no process is still running when the caller sees an error.
  await Promise.all(Array.from({ length: width }, drain));
  if (errors.length > 0) throw errors[0];
}
