// The textbook merge sort: sort each half, then merge them. Both ends of a range are included. O(N log N).
import { readInt, readInts } from "../../lib/reader.ts";
import { printInts } from "../../lib/writer.ts";

const values = readInts(readInt());

function store(index: number, value: number): void {
  values[index] = value;
}

function merge(left: number, middle: number, right: number): void {
  const merged: number[] = [];
  for (let i = left, j = middle + 1; i <= middle || j <= right;) {
    const takeLeft = j > right || (i <= middle && values[i] <= values[j]);
    merged.push(takeLeft ? values[i++] : values[j++]);
  }
  for (let k = left; k <= right; k++) store(k, merged[k - left]);
}

function mergeSort(left: number, right: number): void {
  if (left >= right) return;
  const middle = left + Math.floor((right - left) / 2);
  mergeSort(left, middle);
  mergeSort(middle + 1, right);
  merge(left, middle, right);
}

mergeSort(0, values.length - 1);
printInts(values);
