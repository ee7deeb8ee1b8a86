import { defineProblem } from "tsjudge";
import { UnionFind } from "../../problems/lib/union-find.ts";
import { smallest } from "../shared/lists.ts";

export default defineProblem({
  title: "전력망을 둘로 나누기",
  level: 2,
  samples: [
    {
      input: [
        9,
        [
          [1, 3],
          [2, 3],
          [3, 4],
          [4, 5],
          [4, 6],
          [4, 7],
          [7, 8],
          [7, 9],
        ],
      ],
      answer: 3,
    },
    {
      input: [
        4,
        [
          [1, 2],
          [2, 3],
          [3, 4],
        ],
      ],
      answer: 0,
    },
    {
      input: [
        7,
        [
          [1, 2],
          [2, 7],
          [3, 7],
          [3, 4],
          [4, 5],
          [6, 7],
        ],
      ],
      answer: 1,
    },
  ],
  input(io) {
    const n = io.json(() => io.size(2, 100, { name: "n" }));
    const wires = io.json(() => io.tree(n, { ordered: true }));
    return { n, wires };
  },
  // Tries every cut, and counts the side that holds tower 1.
  answer({ n, wires }) {
    const gaps = wires.map((cut) => {
      const sides = new UnionFind(n + 1);
      for (const wire of wires) if (wire !== cut) sides.union(wire[0], wire[1]);
      return Math.abs(n - 2 * sides.sizeOf(1));
    });
    return smallest(gaps);
  },
});
