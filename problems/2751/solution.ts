// BOJ 2751: sort up to a million integers. O(N) by radix sort; variants/ has merge sort and quicksort.
import { radixSort } from "../lib/radix-sort.ts";
import { readInt, readInts } from "../lib/reader.ts";
import { printInts } from "../lib/writer.ts";

printInts(radixSort(readInts(readInt())));
