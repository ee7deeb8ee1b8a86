// Radix sort, which unlike the solution's bit set also takes repeats and any 32-bit range. O(N).
import { radixSort } from "../../lib/radix-sort.ts";
import { readInt, readInts } from "../../lib/reader.ts";
import { printInts } from "../../lib/writer.ts";

printInts(radixSort(readInts(readInt())));
