import { defineProblem } from "tsjudge";
import { costsFrom } from "../shared/graphs.ts";

export default defineProblem({
  title: "최단경로",
  level: "Gold",
  timeLimitMs: 1000,
  memoryLimitMb: 256,
  examples: [{ input: "4 4\n2\n2 3 9\n2 1 2\n1 3 4\n4 2 1", answer: "2\n0\n6\nINF" }],
  input(io) {
    // An edge needs two nodes.
    const nodes = io.size(2, 20_000, { name: "V", small: 7 });
    const count = io.size(1, 300_000, { name: "E", small: 14 });
    io.endLine();
    const start = io.int(1, nodes);
    return {
      nodes,
      start,
      edges: io.graph(nodes, count, { directed: true, repeats: true }, () => io.int(1, 10)),
    };
  },
  // Dijkstra's algorithm.
  answer: ({ nodes, start, edges }) =>
    costsFrom(nodes, edges, start, { directed: true })
      .slice(1)
      .map((cost) => (cost < Infinity ? cost : "INF")),
  cases: [
    {
      en: "two edges join the same nodes",
      ko: "같은 두 정점 사이에 간선이 여러 개",
      make: () => ["2 3", 1, "1 2 5", "1 2 2", "1 2 7"],
    },
  ],
});
