import { defineProblem, type Random } from "tsjudge";
import { popcount } from "../../problems/lib/numbers/integers.ts";
import { shuffled } from "../shared/choices.ts";
import { hopsFrom, neighboursOf } from "../shared/graphs.ts";
import { largest, sum, tally } from "../shared/lists.ts";

function isBinaryTree(nodes: number, edges: number[][]): boolean {
  return (
    edges.length === nodes - 1 &&
    edges.every((edge) => edge.length === 2 && edge.every((node) => node >= 0 && node < nodes)) &&
    largest([...tally(edges.map(([parent]) => parent)).values()]) <= 2 &&
    largest(hopsFrom(neighboursOf(nodes - 1, edges, { directed: true }), 0)) < Infinity
  );
}

function makeBinaryTree(random: Random, nodes: number): number[][] {
  const freePlaces = [0, 0];
  const edges = random.permutation(nodes - 1).map((child) => {
    const [parent] = freePlaces.splice(random.int(0, freePlaces.length - 1), 1);
    freePlaces.push(child, child);
    return [parent, child];
  });
  return shuffled(random, edges);
}

function sheepOf(info: number[]): number {
  return sum(info.map((isWolf, node) => (isWolf ? 0 : 1 << node)));
}

/** The sets of nodes that can be visited safely, as bit masks, and in how many orders. */
function safeSets(info: number[], edges: number[][]): Map<number, number> {
  const sheep = sheepOf(info);
  const safe = new Map([[1, 1]]);
  for (const [visited, orders] of safe)
    for (const [parent, child] of edges) {
      const next = visited | (1 << child);
      if (next !== visited && visited & (1 << parent) && popcount(next & sheep) > popcount(next & ~sheep))
        safe.set(next, (safe.get(next) ?? 0) + orders);
    }
  return safe;
}

export default defineProblem({
  title: "양과 늑대",
  level: 3,
  samples: [
    {
      input: [
        [0, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1, 1],
        [
          [0, 1],
          [1, 2],
          [1, 4],
          [0, 8],
          [8, 7],
          [9, 10],
          [9, 11],
          [4, 3],
          [6, 5],
          [4, 6],
          [8, 9],
        ],
      ],
      answer: 5,
    },
    {
      input: [
        [0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0],
        [
          [0, 1],
          [0, 2],
          [1, 3],
          [1, 4],
          [2, 5],
          [2, 6],
          [3, 7],
          [4, 8],
          [6, 9],
          [9, 10],
        ],
      ],
      answer: 5,
    },
  ],
  input(io) {
    const info = io.json(() => io.rows([2, 17], (node) => io.int(0, node === 0 ? 0 : 1)));
    const edges = io.json(() =>
      io.built(
        (random) => makeBinaryTree(random, info.length),
        (tree) => isBinaryTree(info.length, tree),
      ),
    );
    // Most accepted solutions try every order of visits, so the judge's tests have no tree with very many.
    io.require(sum([...safeSets(info, edges).values()]) <= 200_000, "there are too many orders of visits");
    return { info, edges };
  },
  answer: ({ info, edges }) =>
    largest([...safeSets(info, edges).keys()].map((visited) => popcount(visited & sheepOf(info)))),
});
