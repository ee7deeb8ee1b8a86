// The count is kept in 32 bits, as it is after any bitwise operator, but it can reach 1.2e11.
// verdict: WA on random, reversed
import { countInversions } from "../../lib/inversions.ts";
import { readInt, readInts } from "../../lib/reader.ts";

console.log(countInversions(readInts(readInt())) >>> 0);
