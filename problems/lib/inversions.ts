// Counts inversions while merge sorting. O(n log n) time, O(n) extra space.

/** The number of pairs i < j with values[i] > values[j]. Leaves `values` sorted. */
export function countInversions(values: Int32Array): number {
  return sortAndCount(values.slice(), values, 0, values.length);
}

/** Both arrays hold the same values in [from, to); `target` ends up with them sorted. */
function sortAndCount(source: Int32Array, target: Int32Array, from: number, to: number): number {
  if (to - from < 2) return 0;
  const middle = (from + to) >>> 1;
  const inside = sortAndCount(target, source, from, middle) + sortAndCount(target, source, middle, to);
  return inside + mergeAndCount(source, target, from, middle, to);
}

function mergeAndCount(
  source: Int32Array,
  target: Int32Array,
  from: number,
  middle: number,
  to: number,
): number {
  let crossing = 0;
  let left = from;
  let right = middle;
  let at = from;
  while (left < middle && right < to) {
    const a = source[left];
    const b = source[right];
    // All ones when the right value goes first. A branch here would be mispredicted half the time.
    const mask = -+(b < a);
    target[at++] = a ^ ((a ^ b) & mask);
    crossing += (middle - left) & mask;
    left += 1 + mask;
    right -= mask;
  }
  while (left < middle) target[at++] = source[left++];
  while (right < to) target[at++] = source[right++];
  return crossing;
}
