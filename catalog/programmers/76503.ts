import { defineProblem } from "tsjudge";
import { shuffled } from "../shared/choices.ts";
import { sum } from "../shared/lists.ts";
import { edgesUpwards } from "../shared/trees.ts";

function fewestMoves(weights: number[], edges: number[][]): number {
  if (sum(weights) !== 0) return -1;
  const totals = weights.slice();
  let moves = 0;
  for (const [child, parent] of edgesUpwards(weights.length, edges, 0)) {
    moves += Math.abs(totals[child]);
    totals[parent] += totals[child];
  }
  return moves;
}

export default defineProblem({
  title: "모두 0으로 만들기",
  level: 3,
  samples: [
    {
      input: [
        [-5, 0, 2, 1, 2],
        [
          [0, 1],
          [3, 4],
          [2, 3],
          [0, 3],
        ],
      ],
      answer: 9,
    },
    {
      input: [
        [0, 1, 0],
        [
          [0, 1],
          [1, 2],
        ],
      ],
      answer: -1,
    },
  ],
  input(io) {
    const a = io.json(() => io.ints([2, 300_000], -1_000_000, 1_000_000));
    const edges = io.json(() => io.tree(a.length, { fromZero: true }));
    io.require(Number.isSafeInteger(fewestMoves(a, edges)), "a number cannot hold the answer");
    return { a, edges };
  },
  // The whole weight of each subtree must cross the edge above it.
  answer: ({ a, edges }) => fewestMoves(a, edges),
  cases: [
    {
      en: "the weights add up to 0",
      ko: "가중치의 합이 0",
      make(random) {
        const cuts = random.ints(random.size(2, 300_000), 0, 100_000);
        const edges = random.tree(cuts.length).map((edge) => shuffled(random, edge).map((node) => node - 1));
        return [cuts.map((cut, node) => cut - cuts.at(node - 1)!), edges];
      },
    },
  ],
});
