// Runs before the program named in its argument, and uses that program's structure on other types with other
// functions. V8 then cannot compile the structure's code for the one type that the program has.
import { Heap, PriorityQueue } from "../../../problems/lib/heap.ts";
import { SegmentTree } from "../../../problems/lib/segment-tree.ts";
import { SortedList } from "../../../problems/lib/sorted-list.ts";

const rows = Array.from({ length: 200 }, (_, index) => ({ key: (index * 77) % 200 }));

const USES: Record<string, () => void> = {
  dijkstra() {
    const queue = new PriorityQueue<object>();
    for (const row of rows) queue.push(row, row.key);
    while (queue.size > 0) queue.pop();
  },
  heap() {
    const heap = new Heap<{ key: number }>((a, b) => a.key - b.key);
    for (const row of rows) heap.push(row);
    while (heap.size > 0) heap.pop();
  },
  "sorted-list"() {
    const list = new SortedList<{ key: number }>((a, b) => a.key - b.key);
    for (const row of rows) list.add(row);
    for (const row of rows) list.delete(list.ceiling(row)!);
  },
  "segment-tree"() {
    const tree = new SegmentTree(rows, (a, b) => (a.key > b.key ? a : b), { key: -1 });
    for (const { key } of rows) tree.set(key, tree.query(key >> 1, key));
  },
};

USES[process.argv[2]]();
