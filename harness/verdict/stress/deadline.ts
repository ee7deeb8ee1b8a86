/** Gives `use` a signal that follows `outer`, and also fires after `timeMs`. */
export async function withDeadline<T>(
  outer: AbortSignal | undefined,
  timeMs: number | undefined,
  use: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  // AbortSignal.timeout, inside AbortSignal.any, can be collected before it fires.
  const deadline = new AbortController();
  const timer = timeMs === undefined ? undefined : setTimeout(() => deadline.abort(), timeMs);
  try {
    return await use(outer ? AbortSignal.any([outer, deadline.signal]) : deadline.signal);
  } finally {
    clearTimeout(timer);
  }
}

/** Nothing if `signal` ended the work. */
export function untilStopped<T>(signal: AbortSignal | undefined, work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => {
    if (signal?.aborted) return undefined;
    throw error;
  });
}
