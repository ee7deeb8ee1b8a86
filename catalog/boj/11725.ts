import { defineProblem } from "tsjudge";
import { hopsFrom, neighboursOf } from "../shared/graphs.ts";

export default defineProblem({
  title: "트리의 부모 찾기",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "4\n2 4\n4 1\n3 2", answer: "4\n2\n1" }],
  input(io) {
    const n = io.size(2, 100_000, { name: "N" });
    return { n, edges: io.tree(n) };
  },
  // A node's parent is its one neighbour that is nearer to the root.
  answer({ n, edges }) {
    const neighbours = neighboursOf(n, edges);
    const depths = hopsFrom(neighbours, 1);
    return neighbours.map((others, node) => others.find((other) => depths[other] < depths[node])).slice(2);
  },
});
