// A minimum spanning tree, by Kruskal's method, with directions ignored. O(edges × log edges).
// The weight is exact up to ±2^53.
import { mergeSort } from "../merge-sort.ts";
import { UnionFind } from "../union-find.ts";
import type { Graph } from "./graph.ts";

/** `edgeIds` are the chosen edges, lightest first. A graph that is not connected gets a tree for each part. */
export function spanningTree({ size, edges }: Graph): {
  weight: number;
  edgeIds: number[];
  connected: boolean;
} {
  const { from, to, weights } = edges;
  const lightestFirst = mergeSort(
    from.map((_, edge) => edge),
    (a, b) => weights[a] - weights[b],
  );
  const parts = new UnionFind(size);
  const edgeIds: number[] = [];
  let weight = 0;
  for (const edge of lightestFirst) {
    if (!parts.union(from[edge], to[edge])) continue;
    edgeIds.push(edge);
    weight += weights[edge];
  }
  return { weight, edgeIds, connected: parts.count <= 1 };
}
