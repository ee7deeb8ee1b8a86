// Only the queue is js-sdsl's.
import { PriorityQueue } from "js-sdsl";
import { readGraph } from "../../../problems/lib/graphs/read-graph.ts";
import { readInt } from "../../../problems/lib/reader.ts";
import { print } from "../../../problems/lib/writer.ts";

const { size, starts, targets, weights } = readGraph(readInt(), readInt(), {
  directed: true,
  firstNode: 1,
  weighted: true,
});
const distances = new Float64Array(size).fill(Infinity, 1);
const queue = new PriorityQueue([{ node: 0, distance: 0 }], (a, b) => a.distance - b.distance);
while (!queue.empty()) {
  const { node, distance } = queue.pop()!;
  if (distance > distances[node]) continue;
  for (let arc = starts[node]; arc < starts[node + 1]; arc++) {
    const next = targets[arc];
    if (distance + weights[arc] >= distances[next]) continue;
    distances[next] = distance + weights[arc];
    queue.push({ node: next, distance: distances[next] });
  }
}
for (const distance of distances) print(distance < Infinity ? distance : -1);
