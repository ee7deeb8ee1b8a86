// "0 x" and "1 x" push x. "2 x" prints and pops the greatest, or prints -1.
import { Heap } from "../../../problems/lib/heap.ts";
import { readInt } from "../../../problems/lib/reader.ts";
import { print } from "../../../problems/lib/writer.ts";

const heap = new Heap<number>((a, b) => b - a);
for (let count = readInt(); count > 0; count--) {
  const kind = readInt();
  const value = readInt();
  if (kind < 2) heap.push(value);
  else print(heap.pop() ?? -1);
}
