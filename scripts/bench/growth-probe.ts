// Reads integers, sorts them with the sort named in its argument and prints them.
// Standard error gets the CPU ms of the three stages.
import { mergeSort } from "../../problems/lib/merge-sort.ts";
import { quicksort } from "../../problems/lib/quicksort.ts";
import { radixSort } from "../../problems/lib/radix-sort.ts";
import { readInt, readInts } from "../../problems/lib/reader.ts";
import { printInts } from "../../problems/lib/writer.ts";

const SORTS: Record<string, (values: Int32Array) => Int32Array> = { mergeSort, quicksort, radixSort };
const times: number[] = [];

function stage<T>(work: () => T): T {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  times.push((user + system) / 1000);
  return result;
}

const values = stage(() => readInts(readInt()));
stage(() => SORTS[process.argv[2]](values));
stage(() => printInts(values));
console.error(JSON.stringify(times));
