import { PriorityQueue } from "js-sdsl";
import { readInt } from "../../../problems/lib/reader.ts";
import { print } from "../../../problems/lib/writer.ts";

const heap = new PriorityQueue<number>([], (a, b) => b - a);
for (let count = readInt(); count > 0; count--) {
  const kind = readInt();
  const value = readInt();
  if (kind < 2) heap.push(value);
  else print(heap.pop() ?? -1);
}
