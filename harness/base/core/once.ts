const known = new WeakMap<object, Map<string, Promise<unknown>>>();

/** Does `work` once for each owner and key. A failure is forgotten, since it may only have been cancelled. */
export function once<T>(owner: object, key: string, work: () => Promise<T>): Promise<T> {
  const results = known.get(owner) ?? new Map<string, Promise<unknown>>();
  known.set(owner, results);
  if (!results.has(key)) {
    const result = work();
    results.set(key, result);
    result.catch(() => results.delete(key));
  }
  return results.get(key) as Promise<T>;
}
