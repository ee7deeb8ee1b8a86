// "0 from to x" adds x to every value of a range, and "1 from to" prints the sum of one.
import { LazySegmentTree } from "../../../problems/lib/ranges/lazy-segment-tree.ts";
import { readInt, readInts } from "../../../problems/lib/reader.ts";
import { print } from "../../../problems/lib/writer.ts";

const tree = new LazySegmentTree(readInts(readInt()), {
  combine: (left, right) => left + right,
  identity: 0,
  apply: (sum, added: number, length) => sum + added * length,
  compose: (earlier, later) => earlier + later,
});
for (let count = readInt(); count > 0; count--) {
  if (readInt() === 0) tree.update(readInt(), readInt(), readInt());
  else print(tree.query(readInt(), readInt()));
}
