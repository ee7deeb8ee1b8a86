// BOJ 2751: sort up to a million distinct integers within ±1,000,000. Mark each in a table of all possible
// values, and read the table in order. O(N + range); variants/ has merge sort and quicksort.
import { readInt, readInts } from "../lib/reader.ts";
import { printInts } from "../lib/writer.ts";

const LIMIT = 1_000_000;

function mark(values: Int32Array): Uint8Array {
  const isPresent = new Uint8Array(2 * LIMIT + 1);
  for (let index = 0; index < values.length; index++) isPresent[values[index] + LIMIT] = 1;
  return isPresent;
}

function collect(isPresent: Uint8Array, sorted: Int32Array): Int32Array {
  for (let value = -LIMIT, count = 0; count < sorted.length; value++) {
    // A value that is absent is overwritten by the next.
    sorted[count] = value;
    count += isPresent[value + LIMIT];
  }
  return sorted;
}

const values = readInts(readInt());
printInts(collect(mark(values), values));
