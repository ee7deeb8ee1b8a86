// BOJ 1517: each swap of bubble sort undoes one inversion, so count the inversions. O(N log N).
import { countInversions } from "../lib/inversions.ts";
import { readInt, readInts } from "../lib/reader.ts";
import { print } from "../lib/writer.ts";

print(countInversions(readInts(readInt())));
