// Lowest common ancestors and distances in a tree. Building takes O(n), and each call O(log n).
// Distances are sums of weights, exact up to ±2^53.
import { checkIndex } from "../bounds.ts";
import { bfs } from "./bfs.ts";
import type { Graph } from "./graph.ts";

export class RootedTree {
  /** -1 for the root. */
  readonly parents: Int32Array;
  /** In edges from the root. */
  readonly depths: Int32Array;
  /** Each node comes after its parent. Go through it backwards to work up from the leaves. */
  readonly order: number[];
  /** An ancestor 2^k - 1 levels up, with k chosen so that any climb takes O(log n) jumps and steps. */
  private readonly jumps: Int32Array;
  private readonly fromRoot: Float64Array;

  /** The graph is undirected, or its edges point away from the root. */
  constructor(graph: Graph, root: number) {
    const { size, starts, targets, weights, edges } = graph;
    const { parents, distances, order } = bfs(graph, root);
    if (order.length < size || edges.from.length !== size - 1) {
      throw new Error(
        `Not a tree: ${size} nodes, ${edges.from.length} edges, and the root reaches ${order.length}`,
      );
    }
    this.parents = parents;
    this.order = order;
    const depths = (this.depths = new Int32Array(distances));
    const jumps = (this.jumps = new Int32Array(size).fill(root));
    const fromRoot = (this.fromRoot = new Float64Array(size));
    for (const node of order) {
      const jump = jumps[node];
      const areEqualJumps = depths[node] - depths[jump] === depths[jump] - depths[jumps[jump]];
      for (let arc = starts[node]; arc < starts[node + 1]; arc++) {
        if (targets[arc] === parents[node]) continue;
        jumps[targets[arc]] = areEqualJumps ? jumps[jump] : node;
        fromRoot[targets[arc]] = fromRoot[node] + weights[arc];
      }
    }
  }

  /** The node `steps` levels above `node`. Above the root it gives undefined. */
  ancestor(node: number, steps: number): number | undefined {
    const { parents, depths, jumps } = this;
    checkIndex(node, parents.length, "node");
    const depth = depths[node] - steps;
    if (depth < 0) return undefined;
    checkIndex(steps, depths[node] + 1, "number of steps");
    while (depths[node] > depth) node = depths[jumps[node]] >= depth ? jumps[node] : parents[node];
    return node;
  }

  lowestCommonAncestor(a: number, b: number): number {
    const { parents, depths, jumps } = this;
    checkIndex(b, parents.length, "node");
    a = this.ancestor(a, Math.max(0, depths[a] - depths[b]))!;
    b = this.ancestor(b, depths[b] - depths[a])!;
    while (a !== b) {
      const up = jumps[a] === jumps[b] ? parents : jumps;
      a = up[a];
      b = up[b];
    }
    return a;
  }

  distance(a: number, b: number): number {
    const shared = this.fromRoot[this.lowestCommonAncestor(a, b)];
    return this.fromRoot[a] - shared + (this.fromRoot[b] - shared);
  }
}
