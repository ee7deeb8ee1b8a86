import { defineProblem, type Random } from "tsjudge";
import { UnionFind } from "../../problems/lib/union-find.ts";
import { shuffled } from "../shared/choices.ts";
import { listOf } from "../shared/lists.ts";

/** Joins some of the nodes, each to an earlier one. */
function makeForest(random: Random, nodes: number[]): number[][] {
  const edges = random.tree(nodes.length).filter((_, index) => index === 0 || random.int(0, 3) > 0);
  return edges.map((edge) => shuffled(random, edge).map((place) => nodes[place - 1]));
}

function isForest(nodes: number[], edges: number[][]): boolean {
  const places = new Map(nodes.map((node, place) => [node, place]));
  const trees = new UnionFind(nodes.length);
  return (
    edges.length > 0 &&
    edges.every(([a, b]) => places.has(a) && places.has(b) && trees.union(places.get(a)!, places.get(b)!))
  );
}

export default defineProblem({
  title: "홀짝트리",
  level: 3,
  samples: [
    {
      input: [
        [11, 9, 3, 2, 4, 6],
        [
          [9, 11],
          [2, 3],
          [6, 3],
          [3, 4],
        ],
      ],
      answer: [1, 0],
    },
    {
      input: [
        [9, 15, 14, 7, 6, 1, 2, 4, 5, 11, 8, 10],
        [
          [5, 14],
          [1, 4],
          [9, 11],
          [2, 15],
          [2, 5],
          [9, 7],
          [8, 1],
          [6, 4],
        ],
      ],
      answer: [2, 1],
    },
  ],
  input(io) {
    const nodes = io.json(() => io.distinct([2, 400_000], 1, 1_000_000));
    return {
      nodes,
      edges: io.json(() =>
        io.built(
          (random) => makeForest(random, nodes),
          (edges) => isForest(nodes, edges),
        ),
      ),
    };
  },
  // Only the root has as many children as edges. So just one node may match its degree's parity, or just one differ.
  answer({ nodes, edges }) {
    const places = new Map(nodes.map((node, place) => [node, place]));
    const trees = new UnionFind(nodes.length);
    const degrees = nodes.map(() => 0);
    for (const [a, b] of edges.map((edge) => edge.map((node) => places.get(node)!))) {
      trees.union(a, b);
      degrees[a]++;
      degrees[b]++;
    }
    const counts = listOf(2, () => nodes.map(() => 0));
    for (const [place, node] of nodes.entries()) counts[(node + degrees[place]) % 2][trees.find(place)]++;
    return counts.map((byTree) => byTree.filter((count) => count === 1).length);
  },
});
