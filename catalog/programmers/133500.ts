import { defineProblem } from "tsjudge";
import { edgesUpwards } from "../shared/trees.ts";

export default defineProblem({
  title: "등대",
  level: 3,
  samples: [
    {
      input: [
        8,
        [
          [1, 2],
          [1, 3],
          [1, 4],
          [1, 5],
          [5, 6],
          [5, 7],
          [5, 8],
        ],
      ],
      answer: 2,
    },
    {
      input: [
        10,
        [
          [4, 1],
          [5, 1],
          [5, 6],
          [7, 6],
          [1, 2],
          [1, 3],
          [6, 8],
          [2, 9],
          [9, 10],
        ],
      ],
      answer: 3,
    },
  ],
  input(io) {
    const n = io.json(() => io.size(2, 100_000, { small: 14 }));
    const lighthouse = io.json(() => io.tree(n));
    return { n, lighthouse };
  },
  // From the leaves up, a child that is still dark lights its parent.
  answer({ n, lighthouse }) {
    const lit = new Set<number>();
    for (const [child, parent] of edgesUpwards(n, lighthouse, 1)) if (!lit.has(child)) lit.add(parent);
    return lit.size;
  },
});
