// BOJ 24060: the K-th value that merge sort stores. A merge stores its range in ascending order, and how
// many stores come before it depends on sizes alone, so nothing needs sorting. O(N).
import { readInt, readInts } from "../lib/reader.ts";
import { select } from "../lib/select.ts";
import { write } from "../lib/writer.ts";

/** Each element is stored once per level above it, and the levels differ by at most one. */
function storesToSort(size: number): number {
  const levels = 32 - Math.clz32(size - 1);
  return size * (levels + 1) - 2 ** levels;
}

function kthStore(values: Int32Array, k: number): number {
  const half = Math.ceil(values.length / 2);
  const inLeft = storesToSort(half);
  const inBoth = inLeft + storesToSort(values.length - half);
  if (k <= inLeft) return kthStore(values.subarray(0, half), k);
  if (k <= inBoth) return kthStore(values.subarray(half), k - inLeft);
  return select(values, k - inBoth - 1);
}

const n = readInt();
const k = readInt();
write(`${k > storesToSort(n) ? -1 : kthStore(readInts(n), k)}\n`);
