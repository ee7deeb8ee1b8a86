import { type Edges, neighboursOf } from "./graphs.ts";

/** Every edge of a tree as [child, parent], each after all the edges below it. */
export function edgesUpwards(
  lastNode: number,
  edges: Edges,
  root: number,
): [child: number, parent: number][] {
  const neighbours = neighboursOf(lastNode, edges);
  const downwards: [number, number][] = [[root, -1]];
  for (const [node, parent] of downwards)
    for (const child of neighbours[node]) if (child !== parent) downwards.push([child, node]);
  return downwards.slice(1).toReversed();
}
