import { defineProblem } from "tsjudge";
import { hopsFrom, neighboursOf } from "../shared/graphs.ts";
import { largest, tally } from "../shared/lists.ts";

export default defineProblem({
  title: "가장 먼 노드",
  level: 3,
  samples: [
    {
      input: [
        6,
        [
          [3, 6],
          [4, 3],
          [3, 2],
          [1, 3],
          [1, 2],
          [2, 4],
          [5, 2],
        ],
      ],
      answer: 3,
    },
  ],
  input(io) {
    const n = io.json(() => io.size(2, 20_000));
    // The statement gives no distance to a node that cannot be reached, so there is none.
    return { n, edge: io.json(() => io.graph(n, [1, 50_000], { connected: true })) };
  },
  // Breadth-first search from node 1.
  answer({ n, edge }) {
    const hops = hopsFrom(neighboursOf(n, edge), 1).slice(1);
    return tally(hops).get(largest(hops));
  },
});
