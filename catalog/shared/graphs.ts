import { dijkstra } from "../../problems/lib/graphs/dijkstra.ts";
import { graphOf } from "../../problems/lib/graphs/graph.ts";
import { listOf } from "./lists.ts";

// Lists are indexed by node, 0..lastNode, so nodes may count from 0 or from 1.

/** Each edge is [from, to], or [from, to, weight]. */
export type Edges = readonly (readonly number[])[];

export function neighboursOf(lastNode: number, edges: Edges, { directed = false } = {}): number[][] {
  const neighbours = listOf(lastNode + 1, (): number[] => []);
  for (const [from, to] of edges) {
    neighbours[from].push(to);
    if (!directed) neighbours[to].push(from);
  }
  return neighbours;
}

/** The fewest edges from `start` to each node, or Infinity. */
export function hopsFrom(neighbours: Edges, start: number): number[] {
  const hops = neighbours.map(() => Infinity);
  hops[start] = 0;
  const queue = [start];
  for (const node of queue)
    for (const next of neighbours[node])
      if (hops[next] === Infinity) {
        hops[next] = hops[node] + 1;
        queue.push(next);
      }
  return hops;
}

/** The least total weight from `start` to each node, or Infinity. */
export function costsFrom(
  lastNode: number,
  edges: Edges,
  start: number,
  { directed = false } = {},
): number[] {
  return Array.from(dijkstra(graphOf(lastNode + 1, edges, { directed, firstNode: 0 }), start).distances);
}
