// BOJ 24060: the K-th value that merge sort stores. It sorts the left half, then the right, and then stores the
// whole range in ascending order. Counting tells which of the three makes the K-th, so nothing needs sorting. O(N).
import { readInt, readInts } from "../lib/reader.ts";
import { select } from "../lib/select.ts";
import { write } from "../lib/writer.ts";

/** How many stores it takes to sort n values. Only a few sizes come up, so each is remembered. */
const known = [0, 0];
const stores = (n: number): number => (known[n] ??= stores((n + 1) >> 1) + stores(n >> 1) + n);

function kthStore(values: Int32Array, k: number): number {
  const half = (values.length + 1) >> 1;
  for (const part of [values.subarray(0, half), values.subarray(half)]) {
    if (k <= stores(part.length)) return kthStore(part, k);
    k -= stores(part.length);
  }
  return select(values, k - 1);
}

const n = readInt();
const k = readInt();
write(`${k > stores(n) ? -1 : kthStore(readInts(n), k)}\n`);
