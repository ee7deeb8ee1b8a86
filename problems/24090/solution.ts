// BOJ 24090: the K-th pair that Lomuto's quicksort swaps. Run that quicksort, and count. O(N²), as it is.
import { readInt, readInts } from "../lib/reader.ts";
import { print } from "../lib/writer.ts";

const n = readInt();
let k = readInt();
const values = readInts(n);

function swap(i: number, j: number): void {
  const held = values[i];
  values[i] = values[j];
  values[j] = held;
  if (--k === 0) print(values[i], values[j]);
}

/** Moves the values below the last one, the pivot, to its left, and returns where it ends up. */
function partition(left: number, right: number): number {
  const pivot = values[right];
  let boundary = left;
  // A leading run of small values only swaps with itself, so skip it, unless the K-th swap is near.
  if (k > n) while (values[boundary] < pivot) boundary++;
  k -= boundary - left;
  for (let next = boundary; next < right; next++) if (values[next] < pivot) swap(boundary++, next);
  if (boundary < right) swap(boundary, right);
  return boundary;
}

// Sorted input would recurse N deep, so the ranges wait on a stack.
const ranges = [[0, n - 1]];
while (k > 0 && ranges.length > 0) {
  const [left, right] = ranges.pop()!;
  if (left >= right) continue;
  const pivotAt = partition(left, right);
  ranges.push([pivotAt + 1, right], [left, pivotAt - 1]);
}
if (k > 0) print(-1);
