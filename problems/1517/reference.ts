// A Fenwick tree over ranks counts, for each value, the larger ones before it.
import { allNumbers } from "../_shared/input.ts";

const values = allNumbers().slice(1);
const rankFromTop = new Map(
  [...new Set(values)].toSorted((a, b) => b - a).map((value, index) => [value, index + 1]),
);
const tree = new Int32Array(rankFromTop.size + 1);
let inversions = 0;
for (const value of values) {
  const rank = rankFromTop.get(value)!;
  for (let node = rank - 1; node > 0; node -= node & -node) inversions += tree[node];
  for (let node = rank; node < tree.length; node += node & -node) tree[node]++;
}
console.log(inversions);
