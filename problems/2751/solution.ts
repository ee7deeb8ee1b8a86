// BOJ 2751: sort up to a million distinct integers within ±1,000,000. Mark each in a table of all possible
// values, and read the table in order. O(N + range); variants/ has merge sort and quicksort.
import { readInt, readInts } from "../lib/reader.ts";
import { printInts } from "../lib/writer.ts";

const LIMIT = 1_000_000;

function marksOf(values: Int32Array): Uint8Array {
  const marks = new Uint8Array(2 * LIMIT + 1);
  for (let index = 0; index < values.length; index++) marks[values[index] + LIMIT] = 1;
  return marks;
}

/** Every candidate is written to the next free place, but only a marked one stays there. */
function listMarked(marks: Uint8Array, sorted: Int32Array): void {
  for (let mark = 0, count = 0; count < sorted.length && mark < marks.length; mark++) {
    sorted[count] = mark - LIMIT;
    count += marks[mark];
  }
}

const values = readInts(readInt());
listMarked(marksOf(values), values);
printInts(values);
