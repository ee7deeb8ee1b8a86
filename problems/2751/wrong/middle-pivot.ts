// A middle pivot survives sorted input, but not an order that is aimed at it.
// verdict: TLE on against-middle-pivot
import { swap } from "../../lib/order.ts";
import { readInt, readInts } from "../../lib/reader.ts";
import { printInts } from "../../lib/writer.ts";

function sort(values: Int32Array, left: number, right: number): Int32Array {
  const pivot = values[(left + right) >> 1];
  let [i, j] = [left, right];
  while (i <= j) {
    while (values[i] < pivot) i++;
    while (values[j] > pivot) j--;
    if (i <= j) swap(values, i++, j--);
  }
  if (left < j) sort(values, left, j);
  return i < right ? sort(values, i, right) : values;
}

const n = readInt();
printInts(sort(readInts(n), 0, n - 1));
