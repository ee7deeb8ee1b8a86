// BOJ 1517: each swap of bubble sort undoes one inversion, so count the inversions while merge sorting.
// O(N log N).
import { readInt, readInts } from "../lib/reader.ts";
import { print } from "../lib/writer.ts";

// In a plain variable, a count that outgrows 32 bits would make V8 compile the sort a second time.
const total = new Float64Array(1);

function merge(source: Int32Array, target: Int32Array, from: number, middle: number, to: number): void {
  let inversions = total[0];
  let at = from;
  let left = from;
  let right = middle;
  while (left < middle && right < to) {
    const a = source[left];
    const b = source[right];
    const takesRight = +(b < a); // 1 or 0. An `if` would be mispredicted half of the time.
    target[at++] = a + Math.imul(takesRight, b - a);
    // A value from the right half passes all that still wait on the left.
    inversions += Math.imul(takesRight, middle - left);
    right += takesRight;
    left += 1 - takesRight;
  }
  while (left < middle) target[at++] = source[left++];
  while (right < to) target[at++] = source[right++];
  total[0] = inversions;
}

/** Sorts [from, to) into `target`. The two arrays start alike, and trade roles at each level. */
function mergeSort(source: Int32Array, target: Int32Array, from: number, to: number): void {
  if (to - from < 2) return;
  const middle = (from + to) >> 1;
  mergeSort(target, source, from, middle);
  mergeSort(target, source, middle, to);
  merge(source, target, from, middle, to);
}

const values = readInts(readInt());
mergeSort(values.slice(), values, 0, values.length);
print(total[0]);
