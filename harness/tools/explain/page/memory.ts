// What outlives a reload of this page in this tab. A browser may refuse to store it, and the page then starts afresh.

export function remember(name: string, value: string): void {
  try {
    sessionStorage.setItem(`${location.pathname} ${name}`, value);
  } catch {
    // Nothing depends on it.
  }
}

export function recall(name: string): string | undefined {
  try {
    return sessionStorage.getItem(`${location.pathname} ${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}
