// BOJ 11004: the K-th smallest of up to five million integers, without sorting them. O(N).
import { readInt, readInts } from "../lib/reader.ts";
import { select } from "../lib/select.ts";
import { print } from "../lib/writer.ts";

const n = readInt();
const k = readInt();
print(select(readInts(n), k - 1));
