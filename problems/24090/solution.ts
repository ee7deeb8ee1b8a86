// BOJ 24090: the K-th pair that Lomuto's quicksort swaps. O(N²), as that quicksort is.
import { swap } from "../lib/order.ts";
import { readInt, readInts } from "../lib/reader.ts";
import { print } from "../lib/writer.ts";

function kthSwap(values: Int32Array, k: number): number[] {
  // Sorted input would recurse N deep, so the ranges wait in an array.
  const ranges = [[0, values.length - 1]];
  while (ranges.length > 0) {
    const [left, right] = ranges.pop()!;
    const pivot = values[right];
    // A leading run that is at most the pivot only swaps with itself: count it and move on.
    let boundary = left;
    while (boundary < right && values[boundary] <= pivot) boundary++;
    if (k <= boundary - left) return [values[left + k - 1], values[left + k - 1]];
    k -= boundary - left;
    if (boundary < right) {
      for (let j = boundary + 1; j <= right; j++) {
        if (values[j] > pivot) continue;
        if (--k === 0) return [values[j], values[boundary]];
        swap(values, boundary, j);
        if (j < right) boundary++;
      }
    }
    if (boundary + 1 < right) ranges.push([boundary + 1, right]);
    if (left < boundary - 1) ranges.push([left, boundary - 1]);
  }
  return [-1];
}

const n = readInt();
const k = readInt();
print(...kthSwap(readInts(n), k));
