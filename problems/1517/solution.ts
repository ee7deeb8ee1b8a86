// BOJ 1517: each swap of bubble sort undoes one inversion, so count the inversions while merge sorting. O(N log N).
import { readInt, readInts } from "../lib/reader.ts";
import { print } from "../lib/writer.ts";

// A typed cell, because a variable that outgrows 32 bits makes V8 compile the loop again.
const swaps = new Float64Array(1);

/** Both arrays start with the same values in [from, to). The halves are sorted in `spare`, and merged into `sorted`. */
function mergeSort(sorted: Int32Array, spare: Int32Array, from: number, to: number): void {
  const middle = (from + to) >> 1;
  if (middle - from > 1) mergeSort(spare, sorted, from, middle);
  if (to - middle > 1) mergeSort(spare, sorted, middle, to);
  let left = from;
  let right = middle;
  let at = from;
  let count = swaps[0];
  while (left < middle && right < to) {
    const a = spare[left];
    const b = spare[right];
    // 1 or 0. Multiplying by it is twice as fast as an `if`, which the processor cannot predict here.
    const takeRight = +(b < a);
    sorted[at++] = a + Math.imul(takeRight, b - a);
    count += Math.imul(takeRight, middle - left); // It passes all that still wait on the left.
    left += 1 - takeRight;
    right += takeRight;
  }
  for (let rest = left < middle ? left : right; at < to;) sorted[at++] = spare[rest++];
  swaps[0] = count;
}

const values = readInts(readInt());
mergeSort(values, values.slice(), 0, values.length);
print(swaps[0]);
