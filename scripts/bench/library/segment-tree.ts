// "0 i x" sets a value, and "1 from to" prints the minimum of a range.
import { readInt, readInts } from "../../../problems/lib/reader.ts";
import { SegmentTree } from "../../../problems/lib/segment-tree.ts";
import { print } from "../../../problems/lib/writer.ts";

const tree = new SegmentTree(readInts(readInt()), Math.min, Infinity);
for (let count = readInt(); count > 0; count--) {
  if (readInt() === 0) tree.set(readInt(), readInt());
  else print(tree.query(readInt(), readInt()));
}
