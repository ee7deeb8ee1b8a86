import { defineProblem } from "tsjudge";
import { hopsFrom, neighboursOf } from "../shared/graphs.ts";

export default defineProblem({
  title: "부대복귀",
  level: 3,
  samples: [
    {
      input: [
        3,
        [
          [1, 2],
          [2, 3],
        ],
        [2, 3],
        1,
      ],
      answer: [1, 2],
    },
    {
      input: [
        5,
        [
          [1, 2],
          [1, 4],
          [2, 4],
          [2, 5],
          [4, 5],
        ],
        [1, 3, 5],
        5,
      ],
      answer: [2, -1, 0],
    },
  ],
  input(io) {
    const n = io.json(() => io.size(3, 100_000, { name: "n" }));
    const roads = io.json(() => io.graph(n, [2, Math.min(500_000, (n * (n - 1)) / 2)]));
    const sources = io.json(() => io.distinct([1, Math.min(n, 500)], 1, n));
    return { n, roads, sources, destination: io.json(() => io.int(1, n)) };
  },
  // One search, from the destination.
  answer({ n, roads, sources, destination }) {
    const hops = hopsFrom(neighboursOf(n, roads), destination);
    return sources.map((source) => (hops[source] < Infinity ? hops[source] : -1));
  },
});
