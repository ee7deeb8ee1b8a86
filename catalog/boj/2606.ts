import { defineProblem } from "tsjudge";
import { neighboursOf, hopsFrom } from "../shared/graphs.ts";

export default defineProblem({
  title: "바이러스",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 128,
  samples: [{ input: "7\n6\n1 2\n2 3\n1 5\n5 2\n5 6\n4 7", answer: "4" }],
  input(io) {
    const computers = io.size(1, 100, { name: "computers" });
    io.endLine();
    const pairs = io.size(0, (computers * (computers - 1)) / 2, { name: "pairs" });
    return { computers, links: io.graph(computers, pairs) };
  },
  // Counts what a search from computer 1 reaches, besides itself.
  answer: ({ computers, links }) =>
    hopsFrom(neighboursOf(computers, links), 1).filter(Number.isFinite).length - 1,
});
