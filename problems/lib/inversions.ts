// Counts inversions while merge sorting. O(n log n) time, O(n) extra space.

/** The number of pairs i < j with values[i] > values[j]. Leaves `values` sorted. */
export function countInversions(values: Int32Array): number {
  // Kept as a double from the start: a sum that outgrows an integer would make V8 compile everything again.
  const total = new Float64Array(1);
  sortAndCount(values.slice(), values, 0, values.length, total);
  return total[0];
}

/** Both arrays hold the same values in [from, to); `target` ends up with them sorted. */
function sortAndCount(
  source: Int32Array,
  target: Int32Array,
  from: number,
  to: number,
  total: Float64Array,
): void {
  if (to - from < 2) return;
  const middle = (from + to) >> 1;
  if (to - from > 2) {
    sortAndCount(target, source, from, middle, total);
    sortAndCount(target, source, middle, to, total);
  }
  // The halves differ in length by at most one, so merging from both ends at once can exhaust neither,
  // and the two ends do not wait for each other. Masks stand in for branches, which would be mispredicted.
  let low = from;
  let left = from;
  let right = middle;
  let high = to - 1;
  let leftEnd = middle - 1;
  let rightEnd = to - 1;
  let crossing = total[0];
  while (low < high) {
    const a = source[left];
    const b = source[right];
    const c = source[leftEnd];
    const d = source[rightEnd];
    const rightFirst = -+(b < a) | 0;
    const leftLast = -+(d < c) | 0;
    target[low] = a ^ ((a ^ b) & rightFirst);
    target[high] = d ^ ((c ^ d) & leftLast);
    // A value of the right half passes as many of the left half as the places that it moves.
    crossing += (((right - low) & rightFirst) + ((rightEnd - high) & ~leftLast)) | 0;
    left = (left + 1 + rightFirst) | 0;
    right = (right - rightFirst) | 0;
    leftEnd = (leftEnd + leftLast) | 0;
    rightEnd = (rightEnd + ~leftLast) | 0;
    low = (low + 1) | 0;
    high = (high - 1) | 0;
  }
  if (low === high) {
    target[low] = source[left <= leftEnd ? left : right];
    if (left > leftEnd) crossing += right - low;
  }
  total[0] = crossing;
}
