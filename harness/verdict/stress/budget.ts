// How much a search may spend, which is all that differs from one verb to another.

export interface Budget {
  seed: number;
  /** How many small inputs are drawn. Infinity goes on until the time is up. */
  small: number;
  /** How many varied inputs are drawn, for as long as they are short. With none, no extreme is tried either. */
  varied: number;
  /** The most CPU time for the small inputs, then the varied ones, and then the shrinking. It bounds a slow program. */
  stageCpuMs?: number;
  /** For the whole, counted from when every program is built. */
  timeMs?: number;
  /** The CPU time that each may take over an input that is not small. */
  patience: { "brute force": number; reference: number };
  /** It goes on after the problem's own cases have failed, in the hope of a smaller failure. */
  persists: boolean;
}

export const USUAL_RUNS = 1000;

/** The seed is fixed, so the same solution always meets the same inputs. */
export const BUNDLE_BUDGET: Budget = {
  seed: 1,
  small: USUAL_RUNS,
  varied: 200,
  stageCpuMs: 4000,
  patience: { "brute force": 1000, reference: 5000 },
  persists: false,
};

export function stressBudget(seed: number, runs: number | undefined, timeMs?: number): Budget {
  const small = runs ?? (timeMs === undefined ? USUAL_RUNS : Infinity);
  const patience = { "brute force": 10_000, reference: 60_000 };
  return { seed, small, varied: Math.min(small, BUNDLE_BUDGET.varied), timeMs, patience, persists: true };
}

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
