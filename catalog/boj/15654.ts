import { defineProblem } from "tsjudge";
import { permutations } from "../shared/choices.ts";
import { ascending } from "../shared/lists.ts";

export default defineProblem({
  title: "N과 M (5)",
  level: "Silver",
  timeLimitMs: 1000,
  memoryLimitMb: 512,
  examples: [{ input: "3 2\n10 9 2", answer: "2 9\n2 10\n9 2\n9 10\n10 2\n10 9" }],
  input(io) {
    const n = io.size(1, 8, { name: "N", small: 5 });
    const m = io.size(1, n, { name: "M" });
    io.endLine();
    return { m, values: io.distinct(n, 1, 10_000) };
  },
  // Permutations of a sorted list come in dictionary order.
  answer: ({ m, values }) => [...permutations(ascending(values), m)],
});
