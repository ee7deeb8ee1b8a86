// The textbook quicksort, with the last element as pivot. On sorted input every split is N - 1 and 0,
// so it takes O(N²). quicksort-safe.ts does not.
// verdict: TLE on sorted, reversed, organ-pipe, against-middle-pivot, against-median-of-three
import { readInt, readInts } from "../../lib/reader.ts";
import { printInts } from "../../lib/writer.ts";

const values = readInts(readInt());

function swap(i: number, j: number): void {
  const held = values[i];
  values[i] = values[j];
  values[j] = held;
}

function partition(left: number, right: number): number {
  let boundary = left;
  for (let j = left; j < right; j++) {
    if (values[j] <= values[right]) swap(boundary++, j);
  }
  swap(boundary, right);
  return boundary;
}

function quicksort(left: number, right: number): void {
  if (left >= right) return;
  const pivotAt = partition(left, right);
  quicksort(left, pivotAt - 1);
  quicksort(pivotAt + 1, right);
}

quicksort(0, values.length - 1);
printInts(values);
