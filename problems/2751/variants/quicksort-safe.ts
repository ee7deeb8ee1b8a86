// A quicksort that no order can slow down: lib/quicksort.ts says how. O(N log N).
import { quicksort } from "../../lib/quicksort.ts";
import { readInt, readInts } from "../../lib/reader.ts";
import { printInts } from "../../lib/writer.ts";

printInts(quicksort(readInts(readInt())));
