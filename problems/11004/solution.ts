// BOJ 11004: the K-th smallest of up to five million integers, by quickselect: partition as quicksort does,
// but go on in only the side that holds the K-th. The pivot is random, so it is O(N) on average for any input.
import { swap } from "../lib/order.ts";
import { readInt, readInts } from "../lib/reader.ts";
import { print } from "../lib/writer.ts";

/** The value that sorting would put at index `rank`, which lies in first..last. */
function select(values: Int32Array, first: number, last: number, rank: number): number {
  const pivot = values[first + Math.floor(Math.random() * (last - first + 1))];
  let left = first;
  let right = last;
  while (left <= right) {
    // Both scans stop at a value equal to the pivot, so repeats are split evenly.
    while (values[left] < pivot) left++;
    while (values[right] > pivot) right--;
    if (left <= right) swap(values, left++, right--);
  }
  if (rank <= right) return select(values, first, right, rank);
  if (rank >= left) return select(values, left, last, rank);
  return pivot;
}

const n = readInt();
const k = readInt();
print(select(readInts(n), 0, n - 1, k - 1));
