// Orders of 0..n-1 that make particular quicksorts quadratic.

export function rising(n: number): number[] {
  return Array<number>(n)
    .fill(0)
    .map((_, index) => index);
}

export function falling(n: number): number[] {
  return rising(n).toReversed();
}

/** Up and then down, so that the middle element is always the largest. */
export function organPipe(n: number): number[] {
  return rising(n).map((index) => (2 * index < n ? 2 * index : 2 * (n - index) - 1));
}

/** Plays an in-place partition around the middle element, and each time makes that element the smallest left. */
export function againstMiddlePivot(n: number): number[] {
  const origin = rising(n);
  const values = rising(n);
  for (let left = 0; left < n; left++) {
    const middle = (left + n - 1) >> 1;
    values[origin[middle]] = left;
    origin[middle] = origin[left];
  }
  return values;
}

/** The same against the median of first, middle and last: the first and middle are the two smallest left. */
export function againstMedianOfThree(n: number): number[] {
  const origin = rising(n);
  const values = rising(n);
  for (let left = 0; left < n; left += 2) {
    const middle = Math.max(left + 1, (left + n - 1) >> 1);
    values[origin[left]] = left;
    if (middle === n) break;
    values[origin[middle]] = left + 1;
    origin[middle] = origin[left + 1];
  }
  return values;
}
