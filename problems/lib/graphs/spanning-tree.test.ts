import fc from "fast-check";
import { expect, test } from "vitest";
import { graphs, range } from "../../../scripts/testing/graphs.ts";
import { spanningTree } from "./spanning-tree.ts";

function countParts(size, edges) {
  let labels = range(size);
  for (const [a, b] of edges) labels = labels.map((label) => (label === labels[a] ? labels[b] : label));
  return new Set(labels).size;
}
const weightOf = (edges) => edges.reduce((sum, edge) => sum + edge[2], 0);

test("is as light as the lightest of all spanning forests", () => {
  fc.assert(
    fc.property(graphs({ min: -3, most: 5, edges: 7 }), ({ size, list, graph }) => {
      const parts = countParts(size, list);
      const isForest = (edges) => edges.length === size - parts && countParts(size, edges) === parts;
      const subsets = range(2 ** list.length).map((bits) => list.filter((_, edge) => (bits >> edge) & 1));
      const least = Math.min(...subsets.filter(isForest).map(weightOf));
      const { weight, edgeIds, connected } = spanningTree(graph);
      const chosen = edgeIds.map((edge) => list[edge]);
      expect([weight, weightOf(chosen), isForest(chosen), connected]).toEqual([
        least,
        least,
        true,
        parts === 1,
      ]);
    }),
  );
});
