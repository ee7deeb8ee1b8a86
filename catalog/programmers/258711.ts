import { defineProblem } from "tsjudge";
import { shuffled } from "../shared/choices.ts";
import { largest, listOf } from "../shared/lists.ts";

/** The added vertex, and how many doughnuts, bars and eights there are. Degrees tell them apart. */
function census(edges: number[][]): number[] {
  const last = largest(edges.map(([from, to]) => Math.max(from, to)));
  const [ins, outs] = [new Int32Array(last + 1), new Int32Array(last + 1)];
  for (const [from, to] of edges) {
    outs[from]++;
    ins[to]++;
  }
  const added = outs.findIndex((out, vertex) => out >= 2 && ins[vertex] === 0);
  const bars = outs.filter((out, vertex) => out === 0 && ins[vertex] > 0).length;
  const eights = outs.filter((out, vertex) => out === 2 && vertex !== added).length;
  return [added, outs[added] - bars - eights, bars, eights];
}

/** Each shape is one walk over its own vertices, from `first` on. */
function walkOf(shape: string, first: number, size: number): number[] {
  const path = listOf(size, (index) => first + index);
  if (shape === "bar") return path;
  if (shape === "doughnut") return [...path, first];
  return [...path, first, ...path.slice(1).map((vertex) => vertex + size - 1), first];
}

export default defineProblem({
  title: "도넛과 막대 그래프",
  level: 2,
  samples: [
    {
      input: [
        [
          [2, 3],
          [4, 3],
          [1, 1],
          [2, 1],
        ],
      ],
      answer: [2, 1, 1, 0],
    },
    {
      input: [
        [
          [4, 11],
          [1, 12],
          [8, 3],
          [12, 7],
          [4, 2],
          [7, 11],
          [4, 8],
          [9, 6],
          [10, 11],
          [6, 10],
          [3, 5],
          [11, 1],
          [5, 3],
          [11, 9],
          [3, 8],
        ],
      ],
      answer: [4, 0, 1, 2],
    },
  ],
  input(io) {
    const edges = io.json(() => io.rows([2, 1_000_000], () => io.ints(2, 1, 1_000_000)));
    io.require(
      census(edges).every((count) => count >= 0),
      "these are not such shapes and one added vertex",
    );
    return { edges };
  },
  // It stops at 200,000 edges, which is enough to break a recursion or a slow search, and much quicker to make.
  random(random) {
    const shapes = random.size(2, 50_000, 4);
    const longest = Math.max(2, Math.min(random.size(2, 48_000, 3), Math.floor(98_000 / shapes)));
    const edges: number[][] = [];
    let vertices = 1;
    for (let count = 0; count < shapes && edges.length + 2 * longest < 199_999; count++) {
      const shape = random.pick(["bar", "doughnut", "eight"]);
      const walk = walkOf(shape, vertices, random.int(shape === "eight" ? 2 : 1, longest));
      edges.push([0, random.pick(walk)]);
      for (let step = 1; step < walk.length; step++) edges.push([walk[step - 1], walk[step]]);
      vertices = largest(walk) + 1;
    }
    // Some numbers may go unused.
    const numbers = random.permutation(vertices + random.int(0, 1));
    return [shuffled(random, edges).map((edge) => edge.map((vertex) => numbers[vertex]))];
  },
  // Only the added vertex has two ways out and none in. A bar has one dead end, and an eight has one fork.
  answer: ({ edges }) => census(edges),
});
