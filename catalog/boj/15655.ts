import { defineProblem } from "tsjudge";
import { combinations } from "../shared/choices.ts";
import { ascending } from "../shared/lists.ts";

export default defineProblem({
  title: "N과 M (6)",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  examples: [{ input: "3 2\n10 2 7", answer: "2 7\n2 10\n7 10" }],
  input(io) {
    const n = io.size(1, 8, { name: "N" });
    const m = io.size(1, n, { name: "M" });
    io.endLine();
    return { m, values: io.distinct(n, 1, 10_000) };
  },
  // Combinations of a sorted list come in dictionary order.
  answer: ({ m, values }) => [...combinations(ascending(values), m)],
});
